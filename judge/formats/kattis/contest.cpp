// The files in which DOMjudge and BAPCtools describe a contest.
#include "formats/formats.hpp"
#include "formats/kattis/yaml.hpp"

namespace judge {

ContestPlan read_contest_plan(const fs::path& folder) {
    Draft remarks(folder);
    ContestPlan plan;
    const JsonValue contest = kattis::read_yaml(folder / "contest.yaml", remarks);
    for (const char* key : {"title", "name", "formal_name"}) contest.read_into(key, plan.title);

    const JsonValue list = kattis::read_yaml(folder / "problems.yaml", remarks);
    // An older form has the list under a key.
    for (const JsonValue& entry : list.is_object() ? list.items_of("problems") : list.items()) {
        ContestPlan::Entry& problem = plan.problems.emplace_back();
        problem.name = (entry.find("short-name") ? entry["short-name"] : entry["id"]).text();
        for (const char* key : {"letter", "label"}) entry.read_into(key, problem.label);
        problem.time_limit_s = kattis::find_number(entry, "time_limit", 0.001, 3600);
    }
    return plan;
}

}  // namespace judge
