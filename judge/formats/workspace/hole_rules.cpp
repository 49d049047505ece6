#include "formats/workspace/problem_json.hpp"

namespace judge {
namespace {

void read_input_route(const JsonValue& json, Problem& problem) {
    const auto input = json.find("input");
    if (input)
        problem.input_route =
            static_cast<InputRoute>(input->index_in({"stdin", "arguments", "none"}));

    Strings misfits;
    if (problem.input_route != InputRoute::standard_input) misfits = {"interactor", "functions"};
    if (problem.input_route == InputRoute::none) misfits.emplace_back("generated");
    for (const std::string& key : misfits) {
        if (json.find(key))
            input->fail(fmt::format("cannot go with \"{}\"", key), "keep one or the other");
    }

    const auto separator = json.find("argument_separator");
    if (!separator) return;
    if (problem.input_route != InputRoute::arguments)
        separator->fail("has no arguments to separate",
                        R"(add "input": "arguments", or remove it)");
    problem.argument_separator = separator->text();
    if (problem.argument_separator.empty())
        separator->fail("is empty", "give a text, or remove it");
}

void read_source_access(const JsonValue& json, Problem& problem) {
    const auto gets_source = json.find("checker_gets_source");
    if (!gets_source || !gets_source->flag()) return;
    if (!json.find("checker")) gets_source->fail("needs a checker", "name one in \"checker\"");
    problem.source_access = SourceAccess::by_argument;
}

void read_languages(const JsonValue& json, const LanguageTable& languages, Problem& problem) {
    const auto listed = json.find("languages");
    if (!listed) return;
    const Strings known =
        converted(languages.all(), [](const Language& language) { return language.id; });
    for (const JsonValue& id : listed->items())
        problem.allowed_languages.push_back(known[id.index_in(known)]);
    if (problem.allowed_languages.empty())
        listed->fail("lets no language enter", "name one, or remove the key");
}

}  // namespace

void read_hole_rules(const JsonValue& json, const LanguageTable& languages, Draft& draft) {
    Problem& problem = draft.problem;
    draft.diagnostics.attempt([&] {
        const auto ignores = json.find("ignore_exit");
        if (ignores && ignores->flag()) problem.exit_rule = ExitRule::ignored;
    });
    draft.diagnostics.attempt([&] { read_input_route(json, problem); });
    draft.diagnostics.attempt([&] { read_source_access(json, problem); });
    draft.diagnostics.attempt([&] { read_languages(json, languages, problem); });
}

}  // namespace judge
