#include "report/terminal/problem_text.hpp"

#include "judging/score/score_tree.hpp"
#include "report/terminal/table.hpp"
#include "report/terminal/tolerance_text.hpp"
#include "support/json.hpp"

namespace judge {
namespace {

std::string limits_text(const Problem& problem) {
    const Limits& limits = problem.limits;
    return fmt::format("Limits for each case: {}, {} MiB of memory, {} MiB of output\n",
                       problem.derived_limit ? "a time derived from the accepted submissions"
                                             : fmt::format("{:g} s", limits.cpu_s),
                       limits.memory_mib, limits.output_mib);
}

std::string rules_text(const Problem& problem, const LanguageTable& languages) {
    Strings rules;
    if (problem.input_route == InputRoute::none) rules.emplace_back("There is no input.");
    if (problem.input_route == InputRoute::arguments) {
        rules.push_back(problem.argument_separator == "\n"
                            ? "Each line of the input is one argument."
                            : fmt::format("The input comes as arguments, split at each {}.",
                                          json_string(problem.argument_separator)));
        Strings readers;
        for (const Language& language : languages.all()) {
            if (!language.takes_arguments) readers.push_back(language.name);
        }
        if (!readers.empty())
            rules.push_back("These get it on standard input instead: " + join(readers, ", "));
    }
    if (!problem.input_file.empty())
        rules.push_back(fmt::format("The input is in the file {}.", problem.input_file));
    if (!problem.output_file.empty())
        rules.push_back(fmt::format("The output goes to the file {}.", problem.output_file));
    if (problem.exit_rule == ExitRule::ignored) rules.emplace_back("The exit status is ignored.");
    if (problem.source_access == SourceAccess::by_argument)
        rules.emplace_back("The checker also reads your source.");
    if (!problem.allowed_languages.empty())
        rules.push_back("Only these languages may enter: " + join(problem.allowed_languages, ", "));
    return rules.empty() ? "" : "Rules:\n" + indented(join(rules, "\n"), "  ");
}

std::string numbers_text(const Problem& problem) {
    const Tolerances tolerances = tolerances_of(problem);
    return tolerance_text(tolerances).empty() ? "" : "Numbers:" + end_of_header(tolerances);
}

std::string groups_text(const Problem& problem) {
    Strings groups;
    std::size_t count = 0;
    for (const Case& test : problem.cases) {
        ++count;
        if (&test != &problem.cases.back() && (&test + 1)->group == test.group) continue;
        groups.push_back(std::string(
            trim(fmt::format("{} {}", std::exchange(count, 0), problem.group_id(test)))));
    }
    return "Cases: " + join(groups, ", ") + "\n";
}

std::string points_text(const Problem& problem) {
    if (!problem.is_scored()) return "";
    const Scorecard card = ScoreTree(problem, problem.select_cases()).full_card();
    Table table("lrl");
    for (const GroupScore& group : card.groups) {
        if (group.max_score == 0) continue;
        const auto is_it = [&](const Group& other) { return other.id == group.id; };
        const Strings needs = converted(std::ranges::find_if(problem.groups, is_it)->grading->needs,
                                        [&](std::size_t need) { return problem.groups[need].id; });
        table.add({group.id, group.max_score ? score_text(*group.max_score) : "unbounded",
                   needs.empty() ? "" : "needs " + join(needs, ", ")});
    }
    return fmt::format("Points: {}{}\n{}",
                       card.max_score ? score_text(*card.max_score) : "unbounded",
                       card.objective == Objective::fewest_points ? ", and fewer are better" : "",
                       indented(table.text(), "  "));
}

std::string functions_text(const Problem& problem, const LanguageTable& languages) {
    Table table("ll");
    for (const auto& [id, form] : problem.functions)
        table.add({languages.named(id).name, form.name});
    return problem.functions.empty() ? "" : "As a function:\n" + indented(table.text(), "  ");
}

}  // namespace

std::string terms_text(const Problem& problem, const LanguageTable& languages) {
    return limits_text(problem) + rules_text(problem, languages) + numbers_text(problem) +
           groups_text(problem) + points_text(problem) + functions_text(problem, languages);
}

}  // namespace judge
