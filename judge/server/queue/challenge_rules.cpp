#include "server/queue/challenge_rules.hpp"

namespace judge::club {

const CaseSettings& challenge_settings(const Problem& problem) {
    for (const Case& test : problem.cases) {
        if (!problem.is_sample(test)) return problem.settings_of(test);
    }
    return problem.settings;
}

std::string why_no_challenges(const Problem& problem) {
    if (problem.input_route == InputRoute::none) return "it takes no input";
    if (problem.kind != Problem::Kind::batch || !problem.checks_one_output())
        return "it is not judged on one output of a program";
    if (problem.is_scored()) return "it is scored, and a new case would belong to no group";
    if (problem.validators.empty()) return "it has no validator";
    if (!problem.reference) return "it has no reference";
    const CaseSettings& usual = challenge_settings(problem);
    const auto differs = [&](const Case& test) {
        const CaseSettings& own = problem.settings_of(test);
        return &own != &usual && !problem.is_sample(test) && own != usual;
    };
    return std::ranges::any_of(problem.cases, differs) ? "its cases are not all judged alike" : "";
}

}  // namespace judge::club
