// A task.md is Markdown with marks such as @{lang.en} and @{param.N_MAX}, and with formulas inside
// its code.
#include "formats/library_checker/task.hpp"

#include "support/bounds.hpp"
#include "support/pattern.hpp"

namespace judge::library_checker {
namespace {

std::string meaning_of_mark(const std::string& mark, const std::string& language,
                            const JsonValue& info) {
    static const std::map<std::string, std::pair<const char*, const char*>> keywords = {
        {"statement", {"Problem statement", "問題文"}},
        {"constraints", {"Constraints", "制約"}},
        {"input", {"Input", "入力"}},
        {"output", {"Output", "出力"}},
        {"sample", {"Samples", "サンプル"}}};
    const std::size_t dot = mark.find('.');
    const std::string kind = mark.substr(2, dot - 2);
    const std::string name = mark.substr(dot + 1, mark.size() - dot - 2);
    if (kind == "example") return "{{nextsample}}";
    if (kind == "keyword" && keywords.contains(name))
        return language == "ja" ? keywords.at(name).second : keywords.at(name).first;
    const auto params = info.find("params");
    if (kind != "param" || !params || !params->find(name)) return mark;
    return (*params)[name].is_text() ? (*params)[name].text() : (*params)[name].dump();
}

std::string markdown_in(const std::string& task, const std::string& language,
                        const JsonValue& info) {
    static const Pattern mark(R"(@\{[a-z]+\.[A-Za-z0-9_]+\})");
    static const Pattern code(R"(`[^`]*`)");
    const auto freed = [](const std::string& span) {
        return contains(span, '$') ? span.substr(1, span.size() - 2) : span;
    };
    std::string markdown;
    bool is_wanted = true;
    bool is_in_layout = false;
    for (const std::string_view line : split_lines(task)) {
        if (line.starts_with("@{lang.")) {
            is_wanted = trim(line) == "@{lang.end}" || trim(line) == "@{lang." + language + "}";
        } else if (is_wanted && (line.starts_with("~~~") || line.starts_with("```"))) {
            is_in_layout = !is_in_layout;
            markdown += "\n";
        } else if (is_wanted) {
            const std::string text = mark.convert_groups(line, [&](const std::string& found) {
                return meaning_of_mark(found, language, info);
            });
            markdown +=
                is_in_layout ? "> " + text + "  \n" : code.convert_groups(text, freed) + "\n";
        }
    }
    return markdown;
}

}  // namespace

std::vector<StatementSource> statements_in(const fs::path& task, const JsonValue& info) {
    if (!disk::exists(task)) return {};
    return converted(Strings{"en", "ja"}, [&](const std::string& language) {
        return StatementSource{.language = language, .file = task, .compose = [=] {
                                   return markdown_in(read_text(task, max_statement_bytes),
                                                      language, info);
                               }};
    });
}

}  // namespace judge::library_checker
