#include "statement/tex.hpp"

#include "support/pattern.hpp"

namespace judge::statement {
namespace {

std::string escaped_for_tex(std::string_view text) {
    static const std::map<char, std::string> commands = {{'\\', "\\textbackslash{}"},
                                                         {'^', "\\textasciicircum{}"},
                                                         {'~', "\\textasciitilde{}"},
                                                         {'<', "\\textless{}"},
                                                         {'>', "\\textgreater{}"},
                                                         {'|', "\\textbar{}"},
                                                         {'[', "{[}"},
                                                         {']', "{]}"},
                                                         {'`', "\\textasciigrave{}"},
                                                         {'"', "\\textquotedbl{}"}};
    std::string escaped;
    for (const char c : text) {
        if (contains(std::string_view("#$%&_{}"), c)) escaped += '\\';
        if (c == '-' && escaped.ends_with('-')) escaped += "{}";  // or TeX makes a dash of them
        escaped += commands.contains(c) ? commands.at(c) : std::string(1, c);
    }
    // The format's fonts lack these in a text.
    static const Strings signs = split_words(
        R"(≤ \le ≥ \ge ≠ \ne ≈ \approx − - ⋅ \cdot → \to ← \gets ∈ \in ∞ \infty ⊕ \oplus π \pi)");
    for (std::size_t i = 0; i < signs.size(); i += 2)
        escaped = replace_all(escaped, signs[i], "\\(" + signs[i + 1] + "\\)");
    return escaped;
}

/// KaTeX has \lt and \gt, and lets a displayed environment stand between dollar signs.
std::string tex_of_formula(const Node& formula) {
    static const Pattern short_signs(R"((\\[lg]t)([^A-Za-z]|$))");
    static const Pattern displayed(R"(^\\begin\{(align|gather|equation|eqnarray)\*?\})");
    const std::string tex = short_signs.convert_groups(
        trim(formula.text), [](const std::string& name) { return name == "\\lt" ? "<" : ">"; });
    if (formula.kind == Node::Kind::formula) return "\\(" + tex + "\\)";
    return displayed.found_in(first_line(tex)) ? tex : "\\[" + tex + "\\]";
}

std::string tex_of_table(const Node& table) {
    constexpr std::size_t long_cell = 40;  // its column is given a width, so that it wraps
    std::string rows;
    std::set<std::size_t> wrapping;
    for (const Node& row : table.children) {
        for (const Node& cell : row.children) {
            if (words_in(cell).size() > long_cell) wrapping.insert(&cell - row.children.data());
        }
        rows += join(converted(row.children, as_tex), " & ") + " \\\\ \\hline\n";
    }
    std::string sides = "|";
    const std::vector<Node>& heads = table.children.at(0).children;
    for (std::size_t column = 0; column < heads.size(); ++column) {
        sides +=
            wrapping.contains(column)
                ? fmt::format("p{{{:.2f}\\textwidth}}|", 0.6 / static_cast<double>(wrapping.size()))
                : std::string{"lcr"[static_cast<int>(heads[column].layout.side)], '|'};
    }
    return fmt::format("\\begin{{tabular}}{{{}}}\n\\hline\n{}\\end{{tabular}}\n\\medskip\n\n",
                       sides, rows);
}

std::string tex_of_picture(const Node& picture) {
    const std::string& width = picture.layout.width;
    const std::string option =
        width.empty() ? "width=0.6\\textwidth"
        : width.ends_with('%')
            ? fmt::format("width={:g}\\textwidth",
                          parse_number(width.substr(0, width.size() - 1)).value_or(100) / 100)
            : "width=" + replace_all(width, "px", "pt");
    return fmt::format("\\includegraphics[{}]{{{}}}", option, picture.text);
}

}  // namespace

std::string as_tex(const Node& node) {
    using enum Node::Kind;
    static const std::map<Node::Kind, std::string> commands = {{emphasis, "emph"},
                                                               {strong, "textbf"},
                                                               {underlined, "underline"},
                                                               {struck, "sout"},
                                                               {superscript, "textsuperscript"},
                                                               {subscript, "textsubscript"},
                                                               {code, "texttt"}};
    static const std::map<Node::Kind, std::string> environments = {
        {quote, "quote"}, {centred, "center"}, {bullets, "itemize"}, {numbers, "enumerate"}};
    if (node.kind == table) return tex_of_table(node);
    if (node.kind == picture) return tex_of_picture(node);
    std::string inside = join(converted(node.children, as_tex), "");
    if (node.kind == numbers && node.number != 1)
        inside.insert(
            0, fmt::format("\\setcounter{{enumi}}{{{}}}\n", static_cast<long>(node.number) - 1));
    if (commands.contains(node.kind))
        return fmt::format("\\{}{{{}}}", commands.at(node.kind), inside);
    if (environments.contains(node.kind))
        return fmt::format("\n\\begin{{{0}}}\n{1}\n\\end{{{0}}}\n\n", environments.at(node.kind),
                           trim(inside));
    switch (node.kind) {
        case text:
            return escaped_for_tex(node.text);
        case paragraph:
            return inside + "\n\n";
        case heading:
            return fmt::format("\\{}section*{{{}}}\n\n", node.number > 1 ? "sub" : "", inside);
        case item:
            return fmt::format("\\item {}\n", trim(inside));
        case cell:
            return node.layout.is_heading ? "\\textbf{" + inside + "}" : inside;
        case rule:
            return "\\bigskip\n\n";
        case code_block:
            return "\\begin{verbatim}\n" + node.text + "\\end{verbatim}\n\n";
        case link:
            return fmt::format("\\href{{{}}}{{{}}}",
                               replace_all(replace_all(node.text, "%", "\\%"), "#", "\\#"), inside);
        case line_break:
            return "\\newline\n";
        case formula:
        case display_formula:
            return tex_of_formula(node);
        default:
            return inside;
    }
}

}  // namespace judge::statement
