#include "judging/checker.hpp"

#include "sandbox/transcript.hpp"
#include "support/bounds.hpp"
#include "support/files.hpp"
#include "toolchain/work_files.hpp"

namespace judge {
namespace {

constexpr std::size_t longest_feedback = 16 * kib;
constexpr std::size_t largest_picture = 256 * kib;

void add_settings(Key& key, const CaseSettings& settings) {
    const Comparison& how = settings.comparison;
    key.add("comparison", fmt::format("{} {} {} {} {}", static_cast<int>(how.unit), how.ignore_case,
                                      how.spaces_matter, how.absolute_tolerance.value_or(-1),
                                      how.relative_tolerance.value_or(-1)));
    key.add("checker args", settings.checker_args).add("solution args", settings.submission_args);
    for (const auto& [name, bytes] : settings.files) key.add("file", name).add("", bytes);
}

std::string read_feedback(const fs::path& folder) {
    if (fs::is_symlink(folder / "feedback")) return "";
    for (const char* name : {"judgemessage.txt", "teammessage.txt"}) {
        const auto text = read_plain_file(folder / "feedback" / name, longest_feedback);
        if (text && !trim(*text).empty()) return std::string(trim(*text));
    }
    return "";
}

}  // namespace

Checker::Checker(Workshop& workshop, const Problem& problem)
    : workshop_(workshop), problem_(problem) {
    for (const JurySource& checker : problem.checkers)
        checkers_.emplace_back(workshop, "checker", checker.source);
    if (problem.interactor)
        checkers_.emplace_back(workshop, "interactor", problem.interactor->source);
}

std::vector<Helper*> Checker::helpers() {
    std::vector<Helper*> all;
    for (Helper& checker : checkers_) all.push_back(&checker);
    return all;
}

std::string Checker::key() const {
    // By source, not by build, so that machines with different compilers agree on it.
    Key key;
    key.add("protocol", fmt::format("{} {}", is_testlib() ? 1 : 0,
                                    (problem_.kind == Problem::Kind::interactive)));
    for (const Helper& checker : checkers_) {
        for (const auto& [name, text] : checker.files()) key.add("name", name).add("text", text);
    }
    add_settings(key, problem_.settings);
    const CaseSettings* last = &problem_.settings;
    for (const Case& test : problem_.cases) {
        if (&problem_.settings_of(test) == last) continue;
        last = &problem_.settings_of(test);
        add_settings(key.add("from", test.id), problem_.settings_of(test));
    }
    return key.hex();
}

Checker::Sitting Checker::prepare(Worker& worker, Helper& checker, const CaseData& data,
                                  const CaseSettings& settings, std::string_view output) const {
    const fs::path inside = worker.for_jury().folder_as_seen();
    FileSet files = {{"input", data.input}, {"answer", data.answer}};
    Strings arguments;
    if (is_testlib()) {
        files["output"] = output;
        arguments = {inside / "input", inside / "output", inside / "answer"};
    } else {
        files["feedback/"];
        arguments = {inside / "input", inside / "answer", inside / "feedback/"};
        append(arguments, settings.checker_args);
    }
    Command command = checker.command(worker, problem_.checker_limits, arguments);
    return {std::move(command), put_files(worker.for_jury(), problem_.checker_limits, files)};
}

Checker::Sitting Checker::prepare_to_talk(Worker& worker, const Command& solution,
                                          const CaseData& data, const CaseSettings& settings) {
    Sitting sitting = prepare(worker, checkers_.front(), data, settings, "");
    sitting.command.limits.wall_s += solution.limits.wall_s;
    return sitting;
}

Ruling Checker::ruling_of(const Helper& checker, const Sitting& sitting, const Run& outcome) const {
    const bool accepted = outcome.exited_with(is_testlib() ? 0 : kattis_accepted);
    const bool rejected = is_testlib() ? outcome.exited_with(1) || outcome.exited_with(2)
                                       : outcome.exited_with(kattis_rejected);
    if (!accepted && !rejected) {
        std::string rule =
            is_testlib() ? "; it must exit with 0, 1 or 2" : "; it must exit with 42 or 43";
        if (!is_testlib() && problem_.workspace.empty())
            rule += ", or be given --checker-protocol testlib";
        checker.fail(outcome, sitting.command.limits, rule);
    }
    std::string reason = read_feedback(sitting.folder);
    if (rejected && reason.empty()) reason = trim(outcome.errors);
    if (rejected && reason.empty()) reason = "the checker rejects the output and gives no reason";
    return {accepted, std::move(reason)};
}

/// Most runtimes end on an uncaught error with 1 or 2, which is also how a testlib checker rejects,
/// perhaps by a failed assertion. It has crashed if it does the same on the answer itself.
void Checker::rule_out_crash(Worker& worker, Helper& checker, const CaseData& data,
                             const CaseSettings& settings, const StopRequest& stop) const {
    const Sitting sitting = prepare(worker, checker, data, settings, data.answer);
    const Run outcome = worker.for_jury().run(sitting.command, data.answer, stop);
    if (outcome.exited_with(0) || !checker.cites_itself(outcome)) return;
    checker.fail(outcome, sitting.command.limits, " on an error, even for the case's own answer");
}

Ruling Checker::check(Worker& worker, const CaseData& data, const CaseSettings& settings,
                      std::string_view output, const StopRequest& stop) {
    if (checkers_.empty()) {
        const auto difference = compare(data.answer, output, settings.comparison);
        return {!difference, difference ? difference->reason : "", difference};
    }
    Ruling ruling;
    for (Helper& checker : checkers_) {
        const Sitting sitting = prepare(worker, checker, data, settings, output);
        const Run outcome = worker.for_jury().run(sitting.command, output, stop);
        ruling = ruling_of(checker, sitting, outcome);
        if (ruling.accepted) continue;
        if (is_testlib() && checker.cites_itself(outcome))
            rule_out_crash(worker, checker, data, settings, stop);
        break;
    }
    return ruling;
}

Interaction Checker::interact(Worker& worker, const Command& solution, const CaseData& data,
                              const CaseSettings& settings, const StopRequest& stop) {
    const Sitting sitting = prepare_to_talk(worker, solution, data, settings);
    Dialogue dialogue = run_dialogue({worker.for_submissions(), solution},
                                     {worker.for_jury(), sitting.command}, kattis_accepted, stop);
    return {std::move(dialogue.solution), ruling_of(checkers_.front(), sitting, dialogue.validator),
            dialogue.validator_ended_first,
            dialogue.validator.cpu_ms + dialogue.validator.queued_ms};
}

std::string Checker::transcribe(Worker& worker, const Command& solution, const CaseData& data,
                                const CaseSettings& settings, const StopRequest& stop) {
    const Sitting sitting = prepare_to_talk(worker, solution, data, settings);
    return record_dialogue({worker.for_submissions(), solution},
                           {worker.for_jury(), sitting.command}, stop);
}

std::string Checker::draw(Worker& worker, const CaseData& data, std::string_view output) {
    if (!problem_.visualizer) return "";
    {
        const std::lock_guard lock(mutex_);
        if (!visualizer_) visualizer_.emplace(workshop_, "visualizer", problem_.visualizer->source);
    }
    const Limits& limits = problem_.checker_limits;
    const Command command = visualizer_->command(worker, limits, {"input", "answer"});
    put_files(worker.for_jury(), limits, {{"input", data.input}, {"answer", data.answer}});
    Run outcome = worker.for_jury().run(command, output);
    if (!outcome.exited_with(0)) visualizer_->fail(outcome, limits, "");
    return outcome.output.size() <= largest_picture ? std::move(outcome.output) : "";
}

}  // namespace judge
