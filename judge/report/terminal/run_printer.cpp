#include "report/terminal/run_printer.hpp"

#include "report/terminal/failure_text.hpp"
#include "report/terminal/score_text.hpp"
#include "report/terminal/table.hpp"
#include "report/terminal/tolerance_text.hpp"
#include "results/run_index.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

std::string headline(std::string_view message) {
    constexpr std::size_t longest = 300;
    return visible_line(abridged(message, longest, " …"));
}

std::string seeds_text(const ProblemSummary& problem, std::uint64_t first) {
    Strings seeds = {seed_text(first)};
    for (const CaseSummary& test : problem.cases) {
        if (!contains(seeds, seed_text(test.seed))) seeds.push_back(seed_text(test.seed));
    }
    return (seeds.size() == 1 ? "seed " : "seeds ") + join(seeds, " and ");
}

/// `if_passed` stands for the verdict AC.
std::string case_line(const CaseResult& test, std::string_view if_passed) {
    const std::string line = fmt::format(
        "{}  {}  {}  {}  {}", visible_line(test.id),
        test.verdict == Verdict::AC ? if_passed : name_of(test.verdict),
        duration_text(test.time_ms), memory_text(test.memory_kib), headline(test.message));
    return std::string(trim_end(line));
}

/// All but the one that gave the verdict, which has a place of its own.
std::string other_cases(const SubmissionResult& result) {
    const CaseResult* failing = result.as_expected ? nullptr : result.failing_case();
    std::string text;
    for (const CaseResult& test : result.cases) {
        if (&test == failing || !test.evidence) continue;
        text += case_line(test, "AC") + "\n" + indented(evidence_text(*test.evidence), "  ");
    }
    return failing && !text.empty() ? text + case_line(*failing, "") + "\n" : text;
}

std::string other_failures(const SubmissionResult& result) {
    constexpr std::size_t most = 20;
    const CaseResult* first = result.failing_case();
    Table table("lll");
    std::size_t count = 0;
    for (const CaseResult& test : result.cases) {
        if (test.verdict == Verdict::AC || &test == first || ++count > most) continue;
        table.add({test.id, std::string(name_of(test.verdict)), headline(test.message)});
    }
    if (count == 0) return "";
    return "also failed\n" + indented(table.text(), "  ") +
           (count > most ? fmt::format("  and {} more; --json lists them all\n", count - most)
                         : "");
}

}  // namespace

std::string refused_problems_text(const std::vector<RefusedProblem>& problems) {
    std::string text;
    for (const auto& [name, errors] : problems) {
        text += "\n" + visible_line(name) + "  refused\n" +
                indented(visible(FileError(errors).what()), "  ");
    }
    return text;
}

std::string short_name(const std::string& problem, const std::string& solution) {
    for (const std::string& folder : {"solutions/" + problem + "/", std::string("submissions/")}) {
        if (solution.starts_with(folder)) return visible_line(solution.substr(folder.size()));
    }
    return visible_line(solution);
}

std::string settings_text(const Strings& files) {
    return files.empty() ? "" : "  with " + visible_line(join(files, ", "));
}

std::string end_of_header(const ProblemSummary& problem) {
    return settings_text(problem.settings_files) + end_of_header(problem.tolerances);
}

std::string isolation_text(Isolation level) {
    return level == Isolation::full ? "isolated" : fmt::format("isolation {}", name_of(level));
}

void ProgressPrinter::deriving_time_limit(const std::string& problem, std::size_t submissions) {
    const std::string line =
        fmt::format("deriving the time limit of {} from {}; --time-limit saves these runs",
                    visible_line(problem), counted(submissions, "submission"));
    console_.print(console_.paint(Tone::quiet, line) + "\n");
}

void ProgressPrinter::seeking_crash(const SubmissionResult& result) {
    const std::string line = fmt::format("{} runs that input again, as a debug build",
                                         short_name(result.problem, result.solution));
    console_.print("  " + console_.paint(Tone::quiet, line) + "\n");
}

void ProgressPrinter::sought_crash(const Crash* crash) {
    console_.print(crash ? indented(crash_text(*crash), "    ")
                         : "    " + console_.paint(Tone::quiet, "that found no fault") + "\n");
}

void RunPrinter::ran_unanswered(const SubmissionResult& result, const CaseResult& test) {
    console_.print(fmt::format("  {} on {}\n{}", short_name(result.problem, result.solution),
                               case_line(test, "not judged"),
                               indented(unanswered_text(*test.evidence), "    ")));
}

void RunPrinter::deriving_time_limit(const std::string& problem, std::size_t submissions) {
    if (std::exchange(has_printed_, false)) console_.print("\n");
    ProgressPrinter::deriving_time_limit(problem, submissions);
}

void RunPrinter::problem_started(const ProblemSummary& problem, const Strings& solutions) {
    name_width_ = 0;
    for (const std::string& name : solutions) {
        name_width_ = std::max(name_width_, display_width(short_name(problem.name, name)));
    }
    const std::string isolation = isolation_text(run_.isolation);
    console_.print(fmt::format(
        "{}{}  {}  {}  {:g} s  {}{}{}", std::exchange(has_printed_, true) ? "\n" : "",
        console_.paint(Tone::strong, visible_line(problem.name)),
        counted(problem.cases.size(), "case"), seeds_text(problem, run_.seed), problem.limits.cpu_s,
        run_.isolation == Isolation::full ? isolation : console_.paint(Tone::warning, isolation),
        run_.shard ? fmt::format("  shard {}/{}", run_.shard->index, run_.shard->count) : "",
        end_of_header(problem)));
    for (const std::string& note : problem.notes) {
        console_.print("  " + console_.paint(Tone::quiet, "note: " + visible_line(note)) + "\n");
    }
}

void RunPrinter::submission_finished(const SubmissionResult& result) {
    std::string line =
        "  " + padded(short_name(result.problem, result.solution), name_width_) + "  ";
    if (!result.verdict) {
        const Tone tone = result.is_refused() ? Tone::bad : Tone::warning;
        console_.print(
            line + console_.paint(tone, verdict_text(result) + ": " + headline(result.message)) +
            "\n");
        return console_.print(indented(failure_text(result, hints_), "    "));
    }
    const std::string total = std::to_string(result.cases_total);
    const bool has_run = !result.cases.empty();
    line += console_.paint(result.as_expected ? Tone::good : Tone::bad,
                           padded(std::string(name_of(*result.verdict)), 3));
    if (result.scorecard)
        line += "  " + console_.paint(Tone::strong, fmt::format("{:>9}", total_text(result))) +
                (result.score() ? " points" : "       ");
    line += fmt::format("  {:>{}}/{}  {:>7} B  {:>8}  {:>9}", result.cases_passed(), total.size(),
                        total, with_commas(result.bytes),
                        has_run ? duration_text(result.slowest_ms()) : "",
                        has_run ? memory_text(result.peak_memory_kib()) : "");
    if (!result.as_expected) {
        line += "  " + headline(result.message);
    } else if (result.verdict != Verdict::AC) {
        const CaseResult* failing = result.failing_case();
        line += "  " +
                console_.paint(Tone::quiet,
                               (failing ? visible_line(failing->id) + ", " : "") + "as expected");
    }
    if (const std::size_t reused = result.cases_reused(); reused > 0) {
        line += "  " + console_.paint(Tone::quiet, reused == result.cases.size()
                                                       ? "reused"
                                                       : counted(reused, "case") + " reused");
    }
    console_.print(std::string(trim_end(line)) + "\n");
    if (const std::string notes(trim_end(notes_text(result))); !notes.empty()) {
        console_.print("    " + console_.paint(Tone::quiet, notes) + "\n");
    }
    print_groups(result);
    if (shows_all_) console_.print(indented(other_cases(result), "    "));
    if (!result.as_expected) print_detail(result);
}

void RunPrinter::print_groups(const SubmissionResult& result) {
    if (!result.scorecard || result.verdict == Verdict::JE) return;
    const Scorecard& card = *result.scorecard;
    if (!result.as_expected || shows_all_)
        return console_.print(indented(group_scores_text(result), "    "));
    const bool is_perfect =
        result.verdict == Verdict::AC && card.best_score && card.score && !card.has_lost_points();
    if (const std::string line = group_scores_line(result); !is_perfect && !line.empty())
        console_.print("    " + console_.paint(Tone::quiet, line) + "\n");
    if (!result.expectation.is_accepted()) return;
    if (const std::string reason = why_points_were_lost(result); !reason.empty())
        console_.print("    " + reason + "\n");
}

void RunPrinter::print_detail(const SubmissionResult& result) {
    // A fault of the problem is the same for all its solutions.
    if (result.verdict == Verdict::JE &&
        std::exchange(last_fault_, result.message) == result.message)
        return;
    std::string text;
    const Expectation& expectation = result.expectation;
    if (!expectation.is_accepted() && result.verdict != Verdict::AC &&
        result.verdict != Verdict::JE &&
        !(result.scorecard && contains(expectation.verdicts, result.verdict))) {
        text = fmt::format("its folder expects {}\n", verdicts_text(expectation.verdicts));
    }
    const bool lists_others = !shows_all_ && (!result.scorecard || result.on_every_case);
    console_.print(
        indented(text + failure_text(result, hints_) + (lists_others ? other_failures(result) : ""),
                 "    "));
}

void RunPrinter::print_summary() {
    console_.print(refused_problems_text(run_.refused_problems));
    std::size_t judged = 0;
    std::size_t surprises = 0;
    std::size_t refused = 0;
    for (const SubmissionResult& result : run_.results) {
        judged += result.verdict ? 1 : 0;
        surprises += result.verdict && !result.as_expected ? 1 : 0;
        refused += result.is_refused() ? 1 : 0;
    }
    std::size_t unanswered = 0;
    for (const ProblemSummary& problem : run_.problems) unanswered += problem.unanswered.size();
    const std::size_t skipped = run_.results.size() - judged - refused;
    const std::size_t refused_problems = run_.refused_problems.size();
    if (judged == 1 && skipped + refused + refused_problems + unanswered == 0) return;

    std::string summary =
        surprises == 0
            ? console_.paint(Tone::good, counted(judged, "solution") + " as expected")
            : console_.paint(Tone::bad, fmt::format("{} of {} not as expected", surprises,
                                                    counted(judged, "solution")));
    if (skipped > 0) summary += console_.paint(Tone::warning, fmt::format(", {} skipped", skipped));
    if (refused > 0) summary += console_.paint(Tone::bad, fmt::format(", {} refused", refused));
    if (refused_problems > 0) {
        summary +=
            console_.paint(Tone::bad, ", " + counted(refused_problems, "problem") + " refused");
    }
    if (unanswered > 0)
        summary +=
            console_.paint(Tone::bad, ", " + counted(unanswered, "input") + " with no answer");
    console_.print("\n" + summary + "\n");
}

void RunPrinter::print_all() {
    const RunIndex index(run_);
    for (const ProblemSummary& problem : run_.problems) {
        const auto& results = index.results_of(problem);
        problem_started(problem, converted(results, [](const SubmissionResult* result) {
                            return result->solution;
                        }));
        for (const SubmissionResult* result : results) submission_finished(*result);
    }
    print_summary();
}

}  // namespace judge
