#include "formats/workspace/problem_json.hpp"
#include "formats/workspace/workspace.hpp"
#include "problem/regression.hpp"

namespace judge {
namespace {

/// Only a group at the top has settings of its own, which hold for all below it.
std::size_t top_group_named(const std::string& name, const JsonValue& where, Draft& draft) {
    if (!name.empty() && name.find('/') == std::string::npos && draft.has_group(name))
        return draft.group(name);
    Strings known;
    for (const Group& group : draft.problem.groups) {
        if (group.parent == 0) known.push_back(group.id);
    }
    where.fail(fmt::format("names \"{}\", which is no group with cases", name),
               suggest(name, known));
}

std::size_t count_cases(std::size_t group, const Problem& problem) {
    const std::string start = problem.groups[group].id + "/";
    return std::ranges::count_if(problem.cases,
                                 [&](const Case& test) { return test.id.starts_with(start); });
}

/// Just past its last case, or past all if it has none.
std::vector<Case>::iterator end_of_group(const std::string& name, std::vector<Case>& cases) {
    const auto last = std::find_if(cases.rbegin(), cases.rend(),
                                   [&](const Case& test) { return is_named_by(test, name); });
    return last == cases.rend() ? cases.end() : last.base();
}

/// Makes the cases in regression/GROUP/ the last of that group.
void join_found_cases(const std::string& name, Draft& draft) {
    const std::string folder = regression_group + "/" + name;
    if (name == regression_group || !draft.has_group(folder)) return;
    std::vector<Case>& cases = draft.problem.cases;
    const std::size_t from = draft.group(folder);
    std::vector<Case> found;
    std::ranges::copy_if(cases, std::back_inserter(found),
                         [&](const Case& test) { return test.group == from; });
    std::erase_if(cases, [&](const Case& test) { return test.group == from; });
    for (Case& test : found) {
        test.id = joined_case_id(name, test.id.substr(folder.size() + 1));
        test.group = draft.group(name);
        if (std::ranges::count(cases, test.id, &Case::id) > 0)
            throw FileError(draft.problem.folder, "has two cases called " + test.id, "rename one");
    }
    cases.insert(end_of_group(name, cases), found.begin(), found.end());
}

/// The groups whose cases this one has too, directly or by way of others.
std::set<std::string> groups_included_by(const std::string& name, const JsonValue& groups,
                                         Draft& draft) {
    std::set<std::string> included;
    for (Strings open = {name}; !open.empty();) {
        const auto entry = groups.find(open.back());
        open.pop_back();
        for (const JsonValue& other :
             entry ? entry->items_of("includes") : std::vector<JsonValue>()) {
            top_group_named(other.text(), other, draft);
            if (other.text() == name)
                other.fail("makes \"" + name + "\" include itself", "remove one of the includes");
            if (included.insert(other.text()).second) open.push_back(other.text());
        }
    }
    return included;
}

/// A case GROUP/NAME becomes OTHER/GROUP-NAME, after the other's own.
void include_cases(const JsonValue& groups, Draft& draft) {
    std::vector<Case>& cases = draft.problem.cases;
    const std::vector<Case> own = cases;
    std::set<std::string> ids;
    for (const Case& test : own) ids.insert(test.id);
    for (const std::string& name : groups.keys()) {
        const std::set<std::string> included = groups_included_by(name, groups, draft);
        if (included.empty()) continue;
        std::vector<Case> copies;
        for (Case test : own) {
            if (!included.contains(test.id.substr(0, test.id.find('/')))) continue;
            test.id = name + "/" + replace_all(test.id, "/", "-");
            test.group = draft.group(name);
            test.is_included = true;
            if (!ids.insert(test.id).second)
                throw FileError(draft.problem.folder, "has two cases called " + test.id,
                                "rename one");
            copies.push_back(std::move(test));
        }
        draft.make_room_for(copies.size());
        cases.insert(end_of_group(name, cases), copies.begin(), copies.end());
    }
}

/// Their cases would be judged, and count for nothing.
void warn_of_misspelt_folders(const Strings& names, Draft& draft) {
    for (const Group& group : draft.problem.groups) {
        const fs::path folder = draft.problem.folder / group.id;
        if (group.parent != 0 || contains(names, group.id) || !disk::is_directory(folder)) continue;
        if (const std::string nearest = suggest(group.id, names); nearest.ends_with('?'))
            draft.diagnostics.warn(folder, "is a group with no points", nearest);
    }
}

Grading read_grading(const JsonValue& entry, std::size_t group, Draft& draft) {
    Grading grading{.total = Grading::Total::least, .stops_at_failure = true};
    if (const auto points = entry.find("points")) grading.accept_score = points->number(0, 1e9);
    const auto scoring = entry.find("scoring");
    if (scoring && scoring->index_in({"min", "sum"}) == 1) {
        grading = {.accept_score = grading.accept_score /
                                   static_cast<double>(count_cases(group, draft.problem))};
    }
    if (grading.accept_score == 0) grading.checker_points = Grading::CheckerPoints::ignored;
    for (const JsonValue& name : entry.items_of("needs"))
        grading.needs.push_back(top_group_named(name.text(), name, draft));
    return grading;
}

void read_gradings(const JsonValue& groups, const fs::path& file, Draft& draft) {
    std::vector<Group>& all = draft.problem.groups;
    all.front().grading = std::make_shared<const Grading>();
    const JsonValue nothing = JsonValue::parse("{}", "");
    for (std::size_t index = 1; index < all.size(); ++index) {
        const std::size_t parent = all[index].parent.value();
        Grading grading =
            parent == 0 ? read_grading(groups.find(all[index].id).value_or(nothing), index, draft)
                        : *all[parent].grading;
        if (parent != 0) grading.needs.clear();
        all[index].grading = std::make_shared<const Grading>(std::move(grading));
    }
    draft.refuse_circular_needs(file);
}

}  // namespace

void read_group_settings(const JsonValue& groups, const fs::path& file, Draft& draft) {
    Problem& problem = draft.problem;
    const Strings names = groups.keys();
    const bool is_scored = std::ranges::any_of(
        names, [&](const std::string& name) { return groups[name].find("points").has_value(); });
    for (const std::string& name : names) {  // a group may have no cases but those of others
        if (!groups[name].items_of("includes").empty() && is_plain_name(name)) draft.group(name);
    }
    for (const std::string& name : names) {
        const JsonValue entry = groups[name];
        entry.allow_only({"points", "scoring", "needs", "includes", "validator_args"});
        Group& group = problem.groups[top_group_named(name, groups, draft)];
        if (!is_scored && (entry.find("scoring") || entry.find("needs")))
            entry.fail("speaks of scoring, but no group has points", "give some group \"points\"");
        if (entry.find("points")) join_found_cases(name, draft);
        if (const auto args = entry.find("validator_args")) {
            CaseSettings settings = problem.settings;
            settings.validator_args = {{"", args->texts()}};
            group.settings = std::make_shared<const CaseSettings>(std::move(settings));
        }
    }
    include_cases(groups, draft);
    if (is_scored) warn_of_misspelt_folders(names, draft);
    if (is_scored) read_gradings(groups, file, draft);
}

}  // namespace judge
