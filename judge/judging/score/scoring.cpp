#include "judging/score/scoring.hpp"
#include "results/conclusion.hpp"

namespace judge {
namespace {

/// Graders know three ways to fail.
std::string_view code_for_grader(Verdict verdict) {
    const bool has_own = contains(Verdicts{Verdict::AC, Verdict::WA, Verdict::TLE}, verdict);
    return has_own ? name_of(verdict) : "RTE";
}

std::optional<Grade> read_grade(std::string_view output) {
    using enum Verdict;
    static const std::map<std::string, Verdict> verdicts = {
        {"AC", AC}, {"WA", WA}, {"TLE", TLE}, {"RTE", RE}, {"MLE", MLE}, {"OLE", OLE}};
    const Strings words = split_words(output);
    if (words.size() != 2 || !verdicts.contains(words[0])) return std::nullopt;
    const std::optional<double> score = parse_number(words[1]);
    return score ? std::optional(Grade{verdicts.at(words[0]), *score}) : std::nullopt;
}

/// It reads one line such as `AC 20` for each member of a group, and prints one for the group.
Grade ask_grader(const JuryProgram& grader, Worker& worker, const Limits& limits,
                 const Strings& args, const std::vector<Grade>& members) {
    std::string lines;
    for (const Grade& member : members)
        lines += fmt::format("{} {}\n", code_for_grader(member.verdict), member.score);

    Run run;
    grader.despite_cache_loss(worker, [&] {
        run = worker.for_jury().run(grader.command(worker, limits, args), lines);
        if (!run.exited_with(0)) throw JuryError("{}", grader.failure(run, limits, ""));
    });
    if (const std::optional<Grade> grade = read_grade(run.output)) return *grade;
    throw JuryError("{} must print a verdict and a score, such as \"AC 20\"\nit printed: {}",
                    grader.title(), run.output.substr(0, 200));
}

}  // namespace

void add_up_score(const PreparedProblem& prepared, Worker& worker, SubmissionResult& result) {
    const std::vector<CaseSummary>& cases = prepared.summary().cases;
    std::vector<const CaseResult*> by_index(cases.size());
    auto judged = result.cases.begin();
    for (std::size_t index = 0; index < cases.size() && judged != result.cases.end(); ++index) {
        if (judged->id == cases[index].id && judged->seed == cases[index].seed)
            by_index[index] = &*judged++;
    }
    auto [card, is_needed] = prepared.score_tree()->add_up(
        by_index, [&](const Strings& args, const std::vector<Grade>& members) {
            return ask_grader(prepared.grader().value(), worker, prepared.problem().checker_limits,
                              args, members);
        });
    result.scorecard = std::move(card);
    if (result.on_every_case) return;

    if (result.rules_need_every_case) {
        for (const std::size_t index : judging_order(prepared.summary())) {
            is_needed[index] = true;
            if (by_index[index] && settles(result.expectation, *by_index[index])) break;
        }
    }

    std::vector<CaseResult> needed;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        if (by_index[index] && is_needed[index]) needed.push_back(*by_index[index]);
    }
    result.cases = std::move(needed);
}

}  // namespace judge
