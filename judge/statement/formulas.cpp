#include "statement/formulas.hpp"

#include <nlohmann/json.hpp>

#include "support/encoding.hpp"
#include "support/json.hpp"

namespace judge::statement {
namespace {

/// What KaTeX gave for each, in order.
std::vector<JsonValue> run_katex(const Formulas& formulas, const fs::path& file,
                                 Converters& converters) {
    nlohmann::json wanted = nlohmann::json::array();
    for (const auto& [key, formula] : formulas) wanted.push_back({readable(key.first), key.second});
    const Converters::Tool node_js{"node", "nodejs", "\"$0\" -p process.execPath"};
    const FileSet files = {{"formulas.js", installed_file("statement/formulas.js")},
                           {"katex.js", installed_file("katex/katex.min.js")}};
    return JsonValue::parse(converters.run(node_js, {"formulas.js"}, wanted.dump(), file, files),
                            "KaTeX's output")
        .items();
}

}  // namespace

Formulas typeset_formulas(Document& document, const fs::path& file, Converters& converters) {
    const auto for_each_formula = [&](const std::function<void(Node&)>& visit) {
        for_each_node(document, [&](Node& node) {
            if (node.kind == Node::Kind::formula || node.kind == Node::Kind::display_formula)
                visit(node);
        });
    };
    Formulas formulas;
    for_each_formula([&](Node& node) { formulas[key_of_formula(node)]; });
    if (formulas.empty()) return formulas;

    std::map<Formulas::key_type, std::string> errors;
    try {
        const std::vector<JsonValue> results = run_katex(formulas, file, converters);
        std::size_t index = 0;
        for (auto& [key, formula] : formulas) {
            const JsonValue& result = results.at(index++);
            result.read_into("html", formula.html);
            formula.text = text_of_mathml(formula.html);
            if (formula.html.empty()) errors[key] = result["error"].text();
        }
    } catch (const MissingToolchain&) {
        for (const auto& [key, formula] : formulas) errors[key] = "it needs the package nodejs";
    }
    for_each_formula([&](Node& node) {
        const auto error = errors.find(key_of_formula(node));
        if (error == errors.end()) return;
        node = {Node::Kind::gap,
                fmt::format("the formula {} ({})", trim(node.text), error->second)};
    });
    return formulas;
}

}  // namespace judge::statement
