// What a problem.xml says that could bear on judging, and that the judge does not follow.

#include "formats/polygon/package.hpp"

namespace judge::polygon {

namespace {

/// By element: its attributes and children that are followed, or only descriptive. An element that
/// is not listed is not looked into.
const std::map<std::string, Strings> heeded_within = {
    {"judging",
     {"testset", "input-file", "output-file", "run-count", "cpu-name", "cpu-speed",
      "treat-points-from-checker-as-percent"}},
    {"testset",
     {"name", "time-limit", "memory-limit", "test-count", "input-path-pattern",
      "output-path-pattern", "answer-path-pattern", "tests", "groups"}},
    {"tests", {"test"}},
    {"test", {"method", "cmd", "from-file", "sample", "points", "group", "description", "verdict"}},
    {"groups", {"group"}},
    {"group", {"name", "points", "points-policy", "feedback-policy", "dependencies"}},
    {"assets", {"checker", "interactor", "scorer", "validator", "validators", "solutions"}},
    {"checker", {"name", "type", "source", "binary", "copy", "testset"}},
    {"interactor", {"source", "binary", "copy"}},
    {"solutions", {"solution"}},
    {"solution", {"tag", "note", "source", "binary", "extra-tags"}},
    {"extra-tags", {"extra-tag"}},
    {"extra-tag", {"group", "tag"}}};

void name_unused_within(const Package& package, pugi::xml_node element, Draft& draft) {
    const std::string name = element.name();
    const auto heeded = heeded_within.find(name);
    if (heeded == heeded_within.end()) return;
    Strings keys;
    for (const pugi::xml_attribute attribute : element.attributes())
        keys.emplace_back(attribute.name());
    for (const pugi::xml_node child : element.children()) {
        if (child.type() != pugi::node_element) continue;
        keys.emplace_back(child.name());
        if (contains(heeded->second, keys.back())) name_unused_within(package, child, draft);
    }
    draft.name_unused(package.xml_file(), name + ".", keys, heeded->second);
}

}  // namespace

void name_unused_keys(const Package& package, Draft& draft) {
    const pugi::xml_node assets = package.problem.child("assets");
    name_unused_within(package, package.problem.child("judging"), draft);
    name_unused_within(package, assets, draft);
    const std::string type = assets.child("checker").attribute("type").as_string("testlib");
    if (type != "testlib")
        draft.name_unused(package.xml_file(), "checker.type: " + type,
                          "it is called as in testlib");
    for (const pugi::xml_node property : package.problem.child("properties").children("property")) {
        draft.name_unused(package.xml_file(), "properties.", {property.attribute("name").value()},
                          {"tests-wellformed"});
    }
}

}  // namespace judge::polygon
