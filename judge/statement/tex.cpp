#include "statement/tex.hpp"

#include "support/pattern.hpp"

namespace judge::statement {
namespace {

/// A word joiner. pandoc takes it for a letter, and it is taken out of all that pandoc gives.
const std::string stopper = "\u2060";

/// Rewrites what pandoc would drop or change without a word.
std::string as_pandoc_needs(const std::string& code) {
    // It gives a command that it does not know all the groups that follow.
    static const Pattern whole_command(
        R"((\\(par|newline|[hv]fill|q?quad|(new|clear)page|relax|protect|sloppy|xspace|nobreak|)"
        R"(allowbreak|hline|(top|mid|bottom)rule|nextsample|remainingsamples|)"
        R"(([hv]space\*?|label|(auto|c)?ref|color|cline|phantom)\{[^{}]*\})[[:space:]]*[{[]))");
    static const Pattern typewritten(R"((\{\\tt [^{}]*|\\texttt\{[^{}]*|\\t\{[^{}]*))");
    static const Pattern labelled_item(R"((\\item *\[))");
    std::string text = whole_command.convert_groups(
        code, [](std::string call) { return call.insert(call.size() - 1, stopper); });
    text = typewritten.convert_groups(
        text, [](const std::string& words) { return replace_all(words, "-", "-" + stopper); });
    text = replace_all(labelled_item.replace_groups(text, "\\item\\judgelabel["), "{description}",
                       "{itemize}");
    // As a command it takes the picture, and as an environment a width.
    return replace_all(replace_all(text, "\\subfigure[", "\\subfloat["), "\\subfigure{",
                       "\\subfloat{");
}

/// On one line, so that pandoc's messages count lines as the statement does.
std::string preamble_in(const Words& words) {
    std::string preamble;
    for (const auto& [name, word] : {std::pair("input", words.input),
                                     {"output", words.output},
                                     {"interaction", words.interaction},
                                     {"scoring", words.scoring},
                                     {"notes", words.notes}})
        preamble += fmt::format("\\newcommand{{\\judge{}}}{{{}}}", name, word);
    const std::string macros = installed_file("statement/macros.tex");
    for (const std::string_view line : split_lines(macros)) {
        if (!line.starts_with('%')) preamble += line;
    }
    return preamble;
}

}  // namespace

Document read_tex(const std::string& text, const fs::path& file, const Constants& constants,
                  const Words& words, Converters& converters) {
    const std::string whole = as_whole_tex(text, file, constants);
    const std::string json =
        converters.run({"pandoc", "pandoc"}, {"--sandbox", "--from=latex+raw_tex", "--to=json"},
                       preamble_in(words) + with_tex_converted(whole, as_pandoc_needs), file);
    Document document = read_pandoc_tree(replace_all(json, stopper, ""), file, words);
    document.portable_text = whole;
    return document;
}

}  // namespace judge::statement
