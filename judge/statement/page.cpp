#include "statement/html.hpp"

#include "support/base64.hpp"
#include "support/pattern.hpp"

namespace judge::statement {
namespace {

constexpr std::string_view page_frame = R"(<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
</head>
<body>
{body}</body>
</html>
)";

/// With each font in it, in the one form that every browser takes.
std::string style_of_formulas() {
    static const Pattern sources(R"(src:(url\(fonts/[^;}]*))");
    static const Pattern woff2(R"(fonts/[A-Za-z0-9_-]+\.woff2)");
    const std::string style =
        sources.convert_groups(installed_file("katex/katex.min.css"), [](const std::string& list) {
            const std::string font =
                installed_file("katex/" + std::string(woff2.matches(list).at(0)));
            return "url(data:font/woff2;base64," + base64(font) + ")";
        });
    return "/* KaTeX and its fonts: Khan Academy and other contributors, MIT licence */\n" + style;
}

std::string heading_of(const Chapter& chapter) {
    const std::string label = "<span class=\"label\">" + escaped(chapter.label) + "</span> ";
    return (chapter.label.empty() ? "" : label) + html_of_title(chapter.statement);
}

}  // namespace

std::string page_of(const std::string& title, const std::vector<Chapter>& chapters) {
    std::string contents;
    std::string body;
    bool has_formulas = false;
    for (const Chapter& chapter : chapters) {
        const Statement& statement = chapter.statement;
        const std::size_t number = &chapter - chapters.data() + 1;
        contents +=
            fmt::format("<li><a href=\"#problem-{}\">{}</a></li>\n", number, heading_of(chapter));
        body += fmt::format(
            "<article class=\"statement\" id=\"problem-{}\" "
            "lang=\"{}\">\n<h1>{}</h1>\n{}{}{}</article>\n",
            number, escaped(statement.language), heading_of(chapter), html_of_limits(statement),
            html_of_body(statement), html_of_other_samples(statement));
        has_formulas |= !statement.formulas.empty();
    }
    if (chapters.size() > 1)
        body.insert(0, fmt::format("<nav>\n<h1>{}</h1>\n<ul>\n{}</ul>\n</nav>\n", escaped(title),
                                   contents));
    return fmt::format(page_frame, fmt::arg("language", escaped(chapters.at(0).statement.language)),
                       fmt::arg("title", escaped(title)),
                       fmt::arg("style", (has_formulas ? style_of_formulas() : "") +
                                             installed_file("report/booklet.css")),
                       fmt::arg("body", body));
}

}  // namespace judge::statement
