// A Polygon package's solutions, and what their tags demand of them.
#include "formats/polygon/package.hpp"

namespace judge::polygon {
namespace {

/// Nothing for a tag that demands no verdict of ours, such as `do-not-run`.
std::optional<Rule> rule_of_tag(const std::string& tag) {
    using enum Verdict;
    static const std::map<std::string, Rule> rules = {
        {"main", {"*", {AC}}},
        {"accepted", {"*", {AC}}},
        {"rejected", {"*", {}, {WA, TLE, MLE, OLE, RE}}},
        {"wrong-answer", {"*", {AC, WA}, {WA}}},
        {"presentation-error", {"*", {AC, WA}, {WA}}},
        {"runtime-error", {"*", {AC, RE}, {RE}}},
        {"time-limit-exceeded", {"*", {AC, TLE}, {TLE}}},
        {"memory-limit-exceeded", {"*", {AC, MLE}, {MLE}}},
        {"time-limit-exceeded-or-accepted", {"*", {AC, TLE}}},
        {"time-limit-exceeded-or-memory-limit-exceeded", {"*", {AC, TLE, MLE}, {TLE, MLE}}}};
    return rules.contains(tag) ? std::optional(rules.at(tag)) : std::nullopt;
}

Expectation expectation_by(const Package& package, const Rule& rule, pugi::xml_node extra_tags,
                           Draft& draft) {
    Expectation expectation{rule.required.empty() ? rule.permitted : rule.required};
    if (rule.permitted.empty()) expectation.lost_points = Expectation::LostPoints::are_failure;
    std::set<std::string> tagged;
    for (const pugi::xml_node extra : extra_tags.children("extra-tag")) {
        const std::string group = extra.attribute("group").value();
        std::optional<Rule> own = rule_of_tag(extra.attribute("tag").value());
        if (!own || group.empty() || !draft.has_group(group)) {
            draft.name_unused(package.xml_file(), fmt::format("extra-tag: {} for group {}",
                                                              extra.attribute("tag").value(),
                                                              group.empty() ? "none" : group));
            continue;
        }
        own->cases = group;
        tagged.insert(group);
        if (expectation.is_accepted() && !own->required.empty())
            expectation.verdicts = own->required;
        expectation.rules.push_back(*own);
    }
    if (tagged.empty()) {
        // The first failure settles `accepted` and `rejected`.
        if (rule.permitted.size() > 1) expectation.rules = {rule};
        return expectation;
    }
    for (const Group& group : draft.problem.groups) {
        if (group.parent && !tagged.contains(group.id))
            expectation.rules.push_back({group.id, rule.permitted});
    }
    expectation.rules.push_back({"*", {}, rule.required});
    return expectation;
}

/// Files that Polygon builds with every solution. Ours can be only those of C and C++: in other
/// languages a grader knows the solution by a name that Polygon gives it.
void read_graders(const Package& package, Draft& draft) {
    Problem& problem = draft.problem;
    bool has_grader = false;
    for (const pugi::xml_node file : package.problem.child("files").child("resources").children()) {
        if (!file.child("assets").find_child_by_attribute("asset", "name", "solution")) continue;
        const fs::path path = package.reach->file(file.attribute("path").value());
        has_grader |= package.languages.find_for_file(path) != nullptr;
        const std::string types = file.attribute("for-types").value();  // such as "cpp.*;c.*"
        for (const Language& language : package.languages.all()) {
            const auto is_meant = [&](const std::string& type) {
                return (";" + types).find(";" + type) != std::string::npos;
            };
            if (!language.includes.empty() && std::ranges::any_of(language.polygon_types, is_meant))
                problem.included[language.id].push_back(path);
        }
    }
    if (!has_grader) return;
    for (const auto& [language, files] : problem.included)
        problem.allowed_languages.push_back(language);
    if (problem.included.empty()) {
        package.refuse("has graders only in languages for which this judge does not build them",
                       "its verdicts would be wrong without them");
    }
}

/// Its language is left empty unless the judge can build it.
SourceRef source_of_solution(const Package& package, pugi::xml_node node, const Problem& problem) {
    SourceRef source = package.program(node);
    const Strings& allowed = problem.allowed_languages;
    if (!allowed.empty() && !contains(allowed, source.language)) source.language.clear();
    return source;
}

void choose_reference(const Package& package, Draft& draft) {
    Problem& problem = draft.problem;
    const pugi::xml_node solutions = package.problem.child("assets").child("solutions");
    const pugi::xml_node main = solutions.find_child_by_attribute("solution", "tag", "main");
    SourceRef source = main ? source_of_solution(package, main, problem) : SourceRef();
    if (!source.language.empty()) {
        if (problem.included.contains(source.language))
            source.overlays = problem.included.at(source.language);
        problem.reference = JurySource{std::move(source)};
        return;
    }
    for (Case& test : problem.cases) {
        if (!std::holds_alternative<ReferenceAnswer>(test.answer)) continue;
        test.answer = no_answer(
            package.xml_file(),
            "has no answer to " + test.id + ", and no main solution in one of our languages",
            "download the full package");
    }
}

}  // namespace

void read_solutions(const Package& package, Draft& draft) {
    Problem& problem = draft.problem;
    read_graders(package, draft);
    choose_reference(package, draft);
    for (const pugi::xml_node node :
         package.problem.child("assets").child("solutions").children()) {
        const SourceRef source = source_of_solution(package, node, problem);
        SubmissionRef& solution = problem.submissions.emplace_back(
            SubmissionRef{source, source.path.lexically_relative(problem.folder), {}, true});
        const std::string tag = node.attribute("tag").value();
        if (const std::optional<Rule> rule = rule_of_tag(tag)) {
            solution.expectation = expectation_by(package, *rule, node.child("extra-tags"), draft);
        } else {
            solution.skip_reason = fmt::format("its tag is \"{}\"", tag);
        }
        if (source.language.empty()) {
            solution.skip_reason = fmt::format("this judge cannot build its type, \"{}\"",
                                               node.child("source").attribute("type").value());
        }
    }
}

}  // namespace judge::polygon
