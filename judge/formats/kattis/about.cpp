// What a package says to people: its title, its statements and its credits.
#include "formats/kattis/package.hpp"
#include "formats/statement_files.hpp"
#include "support/bounds.hpp"
#include "support/pattern.hpp"

namespace judge::kattis {
namespace {

/// The legacy version may keep it there alone. Empty unless it is plain text.
std::string title_in(const StatementSource& statement) try {
    static const Pattern stated("^%% *plainproblemname:(.*)");
    static const Pattern plain(R"(^[^%]*\\problemname\{([^\\${}~]*)\})");
    if (statement.form != StatementSource::Form::tex) return "";
    const std::string text = read_text(statement.file, max_statement_bytes);
    Strings titles = stated.captures(text);
    append(titles, plain.captures(text));
    return titles.empty() ? "" : std::string(trim(titles.front()));
} catch (const FileError&) {
    return "";  // judging needs no statement, and whoever shows it is told
}

/// People and sources are each a text, a map with a `name`, or a list of those.
Strings names_under(const JsonValue& map, const char* key) try {
    const auto value = map.find(key);
    if (!value) return {};
    const bool is_one = value->is_text() || value->is_object();
    return converted(is_one ? std::vector{*value} : value->items(), [](const JsonValue& one) {
        return (one.is_object() ? one["name"] : one).text();
    });
} catch (const FileError&) {
    return {};  // they bear on no verdict, so no slip in them costs the package
}

}  // namespace

void read_title_and_statements(const Package& package, const JsonValue& yaml, Problem& problem) {
    std::vector<fs::path> files = package.list("statement");
    append(files, package.list("problem_statement"));
    problem.statements = statements_among(files, "problem");

    const auto name = yaml.find("name");
    std::map<std::string, std::string> titles;
    for (const std::string& language : name && !name->is_text() ? name->keys() : Strings()) {
        if (const auto title = name->find(language)) titles[language] = title->text();
    }
    for (StatementSource& statement : problem.statements) {
        package.reach->require(statement.file);
        const auto stated = titles.find(statement.language);
        statement.title = stated != titles.end() ? stated->second : name ? "" : title_in(statement);
        if (!statement.title.empty()) titles[statement.language] = statement.title;
    }
    if (name && name->is_text()) titles["en"] = name->text();
    if (!titles.empty())
        problem.title = titles.contains("en") ? titles["en"] : titles.begin()->second;
}

Credits read_credits(const JsonValue& yaml) {
    const auto text_under = [&](const char* key) { return join(names_under(yaml, key), ", "); };
    const auto map = yaml.find("credits");
    Credits credits;
    credits.authors = map && map->is_object() ? names_under(*map, "authors")
                                              : names_under(yaml, map ? "credits" : "author");
    credits.source = text_under("source");
    credits.rights_owner = text_under("rights_owner");
    credits.uuid = text_under("uuid");
    if (const std::string license = lower_case(text_under("license"));
        contains(Credits::licenses, license))
        credits.license = license;
    return credits;
}

}  // namespace judge::kattis
