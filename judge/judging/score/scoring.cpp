#include "judging/score/scoring.hpp"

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

    std::vector<CaseResult> needed;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        if (by_index[index] && is_needed[index]) needed.push_back(*by_index[index]);
    }
    result.cases = std::move(needed);
}

std::string key_of_scoring(const Problem& problem, const std::optional<JuryProgram>& grader) {
    Key key;
    key.add("problem", fmt::format("{} {}", static_cast<int>(problem.objective),
                                   problem.policies.points_are_percent));
    for (const Group& group : problem.groups) {
        const Grading& how = *group.grading;
        key.add(group.id,
                fmt::format("{} {} {} {} {} {} {} {} {} {} {} {}", static_cast<int>(how.total),
                            how.pays_once, static_cast<int>(how.ruling), how.accepts_if_any,
                            how.stops_at_failure, how.counts, how.accept_score, how.reject_score,
                            static_cast<int>(how.checker_points), how.lowest, how.highest,
                            how.max_score.value_or(HUGE_VAL)));
        if (how.grader_args) key.add("grader args", *how.grader_args);
        for (const std::size_t need : how.needs) key.add("needs", problem.groups[need].id);
    }
    for (const Case& test : problem.cases) {
        if (test.points) key.add(test.id, score_text(*test.points));
    }
    for (const auto& [name, text] : grader ? grader->program().files : FileSet())
        key.add("name", name).add("text", text);
    return key.hex();
}

}  // namespace judge
