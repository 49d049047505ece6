#include <atomic>

#include "analysis/audit/checks.hpp"
#include "judging/explain/evidence.hpp"
#include "judging/run/dialogue_runner.hpp"
#include "toolchain/work_files.hpp"

namespace judge {
namespace {

bool is_interactive(const Audit& audit) {
    return audit.problem().kind == Problem::Kind::interactive;
}

/// An interactor gets it from a program that prints it and ends.
Check check_of(const Audit& audit, Worker& worker, const TextOnCase& output) {
    const Checker& checker = audit.prepared.checker();
    const auto data = audit.prepared.data(output.test);
    const CaseSettings& settings = audit.prepared.settings_at(output.test);
    if (!is_interactive(audit))
        return checker.check(worker, *data, settings, output.text, audit.stop);

    const Command printer{.argv = {"/bin/cat", "junk"}, .limits = audit.prepared.limits()};
    put_files(worker.for_submissions(), printer.limits, {{"junk", output.text}});
    return check_of_dialogue(printer, *data, audit.prepared.terms(settings), worker, audit.stop);
}

Finding finding_on(const Audit& audit, Finding::Weight weight, const std::string& what,
                   const TextOnCase& output, const Check& check) {
    const auto data = audit.prepared.data(output.test);
    return {weight,
            fmt::format("the {} {} {}{}{}", is_interactive(audit) ? "interactor" : "checker", what,
                        audit.prepared.case_at(output.test).id, check.message.empty() ? "" : ": ",
                        check.message),
            evidence_of(audit.prepared.checker(), *data, output.text, check), data};
}

/// Returns the cases whose answers it accepts. An empty answer is one that it does not need.
std::vector<char> try_answers(const Audit& audit, std::string& summary) {
    const std::size_t count = audit.prepared.case_count();
    std::vector<char> is_accepted(count);
    std::atomic<std::size_t> rejections = 0;
    const auto try_answer = [&](Worker& worker, std::size_t test) -> std::optional<Finding> {
        const TextOnCase answer{test, audit.prepared.data(test)->answer};
        if (trim(answer.text).empty()) return std::nullopt;
        const Check check = check_of(audit, worker, answer);
        is_accepted[test] = check.is_accepted() ? 1 : 0;
        if (check.is_accepted()) return std::nullopt;
        const bool rejects = check.finding == Check::Finding::rejected;
        rejections += rejects ? 1 : 0;
        Finding finding = finding_on(audit, Finding::Weight::fault,
                                     rejects ? "rejects the answer of" : "crashes on the answer of",
                                     answer, check);
        if (rejects) finding.message.insert(0, "a wrong answer or a wrong checker: ");
        return finding;
    };
    const std::size_t failures = audit.inspect("trying the checker", count, try_answer);
    const std::size_t accepted = std::count(is_accepted.begin(), is_accepted.end(), 1);
    summary = fmt::format("accepts {} of {}", with_commas(accepted),
                          counted(accepted + failures, "answer"));

    const auto passes = [](const Submission& solution) {
        return solution.result.verdict == Verdict::AC;
    };
    if (accepted == 0 && rejections == failures && failures > 1 &&
        std::any_of(audit.solutions.begin(), audit.solutions.end(), passes)) {
        audit.findings.clear();
        audit.warn(
            "the checker rejects every answer, though a solution passes, so the answers "
            "seem to be notes for the checker and not outputs");
    }
    return is_accepted;
}

struct JunkFindings {
    std::optional<Finding> crash;
    std::optional<Finding> acceptance;
};

/// A damaged output may happen to be right, so accepting it proves a fault only if it says
/// nothing at all, and passes on every case that is tried.
JunkFindings try_junk_of_kind(const Audit& audit, Worker& worker, JunkKind kind,
                              const std::vector<TextOnCase>& outputs, bool may_be_right) {
    JunkFindings found;
    bool accepts_all = true;
    for (const TextOnCase& output : outputs) {
        const Check check = check_of(audit, worker, output);
        const std::string what = fmt::format("an output that {}, on", describe(kind));
        accepts_all &= check.is_accepted();
        if (check.is_accepted() && !may_be_right && !found.acceptance)
            found.acceptance =
                finding_on(audit, Finding::Weight::warning, "accepts " + what, output, {});
        if (check.finding != Check::Finding::jury_failed) continue;
        // A checker that indexes a list crashes on one negative number, and takes another.
        if (!found.crash)
            found.crash =
                finding_on(audit, Finding::Weight::fault, "crashes on " + what, output, check);
        if (kind != JunkKind::negative) break;
    }
    if (found.acceptance && accepts_all && kind <= JunkKind::not_text)
        found.acceptance->weight = Finding::Weight::fault;
    return found;
}

/// Junk is made from the answer where that is a right output, and otherwise from a number.
std::string try_junk_outputs(const Audit& audit, const std::vector<char>& has_right_answer) {
    const bool has_any = contains(has_right_answer, 1);
    const Audit::JunkByKind kinds = audit.junk_on_samples(
        [&](std::size_t test) { return !has_any || has_right_answer[test]; },
        [&](const CaseData& data) {
            return junk_from_output(has_any ? data.answer : "1\n", data.input);
        });
    NumberRange usual;
    for (std::size_t test = 0; test < audit.prepared.case_count(); ++test) {
        usual.add(audit.prepared.data(test)->answer);
    }

    std::vector<JunkFindings> found(kinds.size());
    const auto try_kind = [&](Worker& worker, std::size_t index, const std::stop_token&) {
        audit.observer.working("trying the checker", index, kinds.size());
        const JunkKind kind = kinds[index].first;
        // A lone -1 is the usual way to say that there is no solution.
        const bool may_be_right = kind == JunkKind::negative && usual.lowest < -1;
        found[index] = try_junk_of_kind(audit, worker, kind, kinds[index].second, may_be_right);
    };
    audit.pool().for_each(kinds.size(), try_kind, audit.stop);

    // One unguarded line crashes on many kinds, so only the first crash is shown in full.
    Strings other_crashes;
    const auto first_crash =
        std::ranges::find_if(found, [](const JunkFindings& one) { return one.crash.has_value(); });
    std::size_t missed = 0;
    for (auto one = found.begin(); one != found.end(); ++one) {
        missed += one->crash || one->acceptance ? 1 : 0;
        if (one->acceptance) audit.findings.push_back(*one->acceptance);
        if (one->crash && one != first_crash)
            other_crashes.emplace_back(describe(kinds[one - found.begin()].first));
    }
    if (first_crash != found.end()) {
        Finding& crash = audit.findings.emplace_back(first_crash->crash.value());
        if (!other_crashes.empty())
            crash.message = fmt::format("{}\nIt also crashes on one that {}.", trim(crash.message),
                                        join(other_crashes, ", or "));
    }
    return fmt::format("rejects {} of {} of junk", kinds.size() - missed,
                       counted(kinds.size(), "kind"));
}

}  // namespace

std::string check_checker(const Audit& audit) {
    if (is_interactive(audit) && audit.problem().most_passes == 1)
        return "the interactor " + try_junk_outputs(audit, {});
    // What the first pass must print is no stored answer, and any text may do until the last.
    if (audit.problem().most_passes > 1) return "is not tried, as it decides over several passes";
    if (audit.problem().checkers.empty()) return "there is none, as outputs are compared";
    if (audit.problem().source_access == SourceAccess::by_argument && !audit.problem().reference)
        return "is not tried, as it needs a source, and there is no reference";
    std::string answers;
    const std::vector<char> has_right_answer = try_answers(audit, answers);
    return answers + ", and " + try_junk_outputs(audit, has_right_answer);
}

}  // namespace judge
