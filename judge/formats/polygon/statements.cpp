// Polygon keeps a statement in parts, which its own templates put together.
#include "formats/polygon/package.hpp"
#include "support/bounds.hpp"
#include "support/json.hpp"

namespace judge::polygon {
namespace {

/// One that is not listed keeps Polygon's name.
std::string code_of_language(const std::string& name) {
    static const std::map<std::string, std::string> codes = {
        {"arabic", "ar"},     {"armenian", "hy"},  {"azerbaijani", "az"}, {"bulgarian", "bg"},
        {"chinese", "zh"},    {"english", "en"},   {"french", "fr"},      {"georgian", "ka"},
        {"german", "de"},     {"hebrew", "he"},    {"hungarian", "hu"},   {"italian", "it"},
        {"japanese", "ja"},   {"kazakh", "kk"},    {"korean", "ko"},      {"polish", "pl"},
        {"portuguese", "pt"}, {"romanian", "ro"},  {"russian", "ru"},     {"spanish", "es"},
        {"turkish", "tr"},    {"ukrainian", "uk"}, {"uzbek", "uz"},       {"vietnamese", "vi"}};
    return codes.contains(name) ? codes.at(name) : name;
}

/// Never with the tutorial, which is a part too.
std::string joined_parts(const std::function<std::string(const std::string&)>& part) {
    std::string text = part("legend");
    const auto add = [&](const char* name, std::string_view environment) {
        if (const std::string own = part(name); !trim(own).empty())
            text += fmt::format("\n\n\\begin{{{0}}}\n{1}\n\\end{{{0}}}", environment, own);
    };
    add("input", "Input");
    add("output", "Output");
    add("interaction", "Interaction");
    add("scoring", "Scoring");
    text += "\n\n\\remainingsamples";
    add("notes", "Notes");
    return text + "\n";
}

StatementSource statement_in(const SharedReach& reach, const std::string& language) {
    StatementSource source{code_of_language(language), StatementSource::Form::tex, {}};
    const std::string sections = "statement-sections/" + language + "/";
    const std::string whole = "statements/" + language + "/";
    if (source.file = reach->file(sections + "legend.tex"); disk::exists(source.file)) {
        source.compose = [reach, sections] {
            return joined_parts([&](const std::string& name) {
                const fs::path file = reach->file(sections + name + ".tex");
                return disk::exists(file) ? read_text(file, max_statement_bytes) : "";
            });
        };
    } else if (source.file = reach->file(whole + "problem-properties.json");
               disk::exists(source.file)) {
        source.compose = [reach, whole] {
            const JsonValue parts =
                JsonValue::read(reach->file(whole + "problem-properties.json"), max_settings_bytes,
                                JsonValue::Null::is_absence);
            return joined_parts([&](const std::string& name) {
                return parts.find(name) ? replace_all(parts[name].text(), "\r\n", "\n") : "";
            });
        };
    } else {
        source.file.clear();
    }
    return source;
}

/// An interactive problem's own data is the jury's, so the statement has its samples written out.
void take_written_samples(const Reach& reach, const fs::path& folder, Problem& problem) {
    std::size_t number = 0;
    for (Case& test : problem.cases) {
        if (!test.is_sample) continue;
        const std::string input = folder / fmt::format("example.{:02}", ++number);
        if (!disk::exists(input) || !disk::exists(input + ".a")) continue;
        reach.require(input);
        reach.require(input + ".a");
        test.stand_ins = std::make_shared<const StandIns>(StandIns{input, input + ".a"});
    }
}

}  // namespace

void read_title_and_statements(const Package& package, Problem& problem) {
    std::map<std::string, std::string> titles;
    const pugi::xml_node names = package.problem.child("names");
    for (const pugi::xml_node name : names.children("name")) {
        const std::string language = name.attribute("language").value();
        titles[language] = name.attribute("value").value();
        if (name == names.child("name") || language == "english") problem.title = titles[language];
    }
    const pugi::xml_node statements = package.problem.child("statements");
    for (const pugi::xml_node statement : statements.children())
        titles.try_emplace(statement.attribute("language").value());

    for (const auto& [language, title] : titles) {
        StatementSource source = statement_in(package.reach, language);
        // With no parts, it is what the templates made of them.
        for (const pugi::xml_node statement : statements.children()) {
            const std::string path = statement.attribute("path").value();
            if (source.file.empty() && statement.attribute("language").value() == language &&
                path.ends_with(".tex"))
                source.file = package.reach->file(path);
        }
        if (source.file.empty() || !disk::exists(source.file)) continue;
        source.title = title;
        if (problem.interactor)
            take_written_samples(*package.reach, source.file.parent_path(), problem);
        problem.statements.push_back(std::move(source));
    }
}

}  // namespace judge::polygon
