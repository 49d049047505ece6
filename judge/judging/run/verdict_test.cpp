#include "judging/run/verdict.hpp"

#include <doctest/doctest.h>

#include <csignal>

namespace judge {
namespace {

using Finding = Check::Finding;

const Check accepted{Finding::accepted};
const Check rejected{Finding::rejected, "not so"};
const Check broken{Finding::jury_failed, "the checker crashed"};

Run ended(const RunStatus& status) {
    return {status, "output", ""};
}

const Run clean = ended({});
const Run crashed = ended({.signal = SIGSEGV});
const Run cancelled = ended({.breach = Breach::cancelled});

std::string verdict(const Run& run, const Check& check, const VerdictRules& rules = {}) {
    return std::string(name_of(decide(run, check, rules).verdict));
}

std::string verdict(const Dialogue& dialogue, const Check& check) {
    return verdict(dialogue.submission, weigh_dialogue(dialogue, check));
}

}  // namespace

TEST_CASE("after a clean exit, the check decides") {
    CHECK(verdict(clean, accepted) == "AC");
    CHECK(verdict(clean, rejected) == "WA");
    CHECK(verdict(clean, broken) == "JE");
    CHECK(decide(clean, rejected, {}).message == "not so");
    CHECK_MESSAGE(verdict(clean, Check()) == "JE",
                  "an output that nothing checked is not accepted");
}

TEST_CASE("a broken limit decides before the exit status and the output") {
    const std::vector<std::pair<Breach, std::string>> breaches = {{Breach::time, "TLE"},
                                                                  {Breach::memory, "MLE"},
                                                                  {Breach::output, "OLE"},
                                                                  {Breach::folder, "OLE"},
                                                                  {Breach::threads, "RE"}};
    for (const auto& breach : breaches) {
        for (const ExitRule rule : {ExitRule::must_be_zero, ExitRule::ignored}) {
            const Run run = ended({.breach = breach.first, .signal = SIGKILL});
            CHECK(verdict(run, accepted, {.exit_rule = rule}) == breach.second);
        }
    }
}

TEST_CASE("a crash is RE whatever the check says, unless the exit is ignored") {
    for (const Run& run : {crashed, ended({.exit_code = 1})}) {
        for (const Check& check : {accepted, rejected, broken}) CHECK(verdict(run, check) == "RE");
        CHECK(decide(run, accepted, {}).advice == Advice::ignore_exit);
        CHECK(decide(run, rejected, {}).advice == Advice::none);

        const VerdictRules golf{.exit_rule = ExitRule::ignored};
        CHECK(verdict(run, accepted, golf) == "AC");
        CHECK(verdict(run, rejected, golf) == "WA");
        CHECK(verdict(run, broken, golf) == "JE");
    }
}

TEST_CASE("what a submission writes to stderr changes only the message") {
    Run run = clean;
    run.errors = "out of memory";
    CHECK(verdict(run, accepted) == "AC");
    run.exit_code = 1;
    CHECK(verdict(run, rejected) == "RE");
    CHECK(decide(run, rejected, {}).message.ends_with("ask for less memory at once"));
}

TEST_CASE("a function with no result is told to return one") {
    const VerdictRules function{.style = Style::function};
    CHECK(decide(Run(), rejected, function).message.starts_with("the function returned nothing"));
    CHECK(decide(clean, rejected, function).message == "not so");
}

TEST_CASE("in a dialogue, the failure that came first decides") {
    CHECK(verdict(Dialogue{cancelled, clean, true}, rejected) == "WA");
    CHECK(verdict(Dialogue{crashed, clean, true}, rejected) == "WA");
    CHECK(verdict(Dialogue{crashed, clean, false}, rejected) == "RE");
    CHECK(verdict(Dialogue{crashed, clean, true}, accepted) == "RE");
    CHECK(verdict(Dialogue{clean, clean, false}, accepted) == "AC");
    CHECK(verdict(Dialogue{crashed, crashed, false}, broken) == "JE");
}

TEST_CASE("an interactor out of time is the submission's fault only if it was kept busy") {
    const Run out_of_time = ended({.breach = Breach::time, .wall_ms = 5000});
    const auto after_silence = [&](const Run& submission, double silence_ms) {
        return verdict(Dialogue{submission, out_of_time, true, silence_ms, false,
                                submission.breach == Breach::cancelled},
                       broken);
    };
    CHECK(after_silence(cancelled, 20) == "TLE");
    CHECK(after_silence(ended({.breach = Breach::memory}), 20) == "MLE");
    CHECK(after_silence(cancelled, 4900) == "JE");
    CHECK(after_silence(clean, 20) == "JE");

    // The submission ended only because its input did.
    CHECK(verdict(Dialogue{clean, out_of_time, false, 20, false, true}, broken) == "TLE");
    CHECK(verdict(Dialogue{crashed, out_of_time, true, 20, false, true}, broken) == "TLE");

    // The submission has ended, and left a backlog.
    CHECK(verdict(Dialogue{clean, out_of_time, false, 20, true}, broken) == "TLE");
    CHECK(verdict(Dialogue{crashed, out_of_time, false, 20, true}, broken) == "RE");
    CHECK(verdict(Dialogue{clean, out_of_time, false, 4900, true}, broken) == "JE");
}

TEST_CASE("a run that used up its CPU time was not kept waiting") {
    const Limits one_second{1, 1};
    CHECK(ran_out_of_wall_time({.breach = Breach::time, .cpu_ms = 5}, one_second));
    CHECK_FALSE(ran_out_of_wall_time({.breach = Breach::time, .cpu_ms = 1001}, one_second));
    CHECK_FALSE(ran_out_of_wall_time({.cpu_ms = 5}, one_second));
}

}  // namespace judge
