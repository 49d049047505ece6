#include "statement/tex.hpp"

#include <nlohmann/json.hpp>

#include "support/bounds.hpp"
#include "support/pattern.hpp"

namespace judge::statement {
namespace {

using Element = nlohmann::json;

/// `\vspace` or `tikzpicture`, and the first argument.
std::pair<std::string, std::string> name_and_argument(const std::string& raw) {
    static const Pattern command(R"(^\\[A-Za-z@]+)");
    const std::size_t open = raw.find('{');
    const std::string argument =
        open == std::string::npos ? "" : raw.substr(open + 1, raw.find('}') - open - 1);
    const auto names = command.matches(first_line(raw));
    const std::string name(names.empty() ? std::string_view(raw).substr(0, 2) : names.front());
    return {name == "\\begin" ? argument : name, argument};
}

std::string value_among(const Element& attributes, const std::string& key) {
    for (const Element& pair : attributes.at(2)) {
        if (pair.at(0) == key) return pair.at(1);
    }
    return "";
}

Node::Side side_of(const Element& alignment) {
    return alignment.at("t") == "AlignRight"    ? Node::Side::right
           : alignment.at("t") == "AlignCenter" ? Node::Side::centre
                                                : Node::Side::left;
}

class TreeReader {
public:
    TreeReader(const fs::path& file, const Words& words) : file_(file), words_(words) {}

    Document read(const Element& blocks) && {
        document_.body.children = nodes_of(blocks);
        for_each_node(document_.body, [&](Node& node) {
            if (node.kind != Kind::gap || !node.text.starts_with(reference)) return;
            const auto number = numbers_.find(node.text.substr(reference.size()));
            if (number != numbers_.end()) node = {Kind::text, number->second};
        });
        return std::move(document_);
    }

private:
    using Kind = Node::Kind;
    static constexpr std::string_view reference = "a reference to ";

    std::vector<Node> nodes_of(const Element& list) {
        if (++depth_ > max_statement_depth) refuse_deep_nesting(file_);
        std::vector<Node> nodes;
        std::optional<Node> coloured;  // \color holds to the end of its group
        for (const Element& element : list) {
            Node node = node_of(element);
            if (node.kind == Kind::coloured && node.children.empty()) {
                if (coloured) nodes.push_back(std::move(*coloured));
                coloured = std::move(node);
            } else if (node.kind != Kind::group || !node.children.empty()) {
                (coloured ? coloured->children : nodes).push_back(std::move(node));
            }
        }
        if (coloured) nodes.push_back(std::move(*coloured));
        --depth_;
        return nodes;
    }

    Node around(Kind kind, const Element& list) { return {kind, "", nodes_of(list)}; }

    Node node_of(const Element& element) {
        static const std::map<std::string, Kind> wrappers = {{"Plain", Kind::group},
                                                             {"BlockQuote", Kind::quote},
                                                             {"Emph", Kind::emphasis},
                                                             {"Strong", Kind::strong},
                                                             {"Underline", Kind::underlined},
                                                             {"Strikeout", Kind::struck},
                                                             {"Superscript", Kind::superscript},
                                                             {"Subscript", Kind::subscript},
                                                             {"SmallCaps", Kind::small_capitals},
                                                             {"Note", Kind::footnote}};
        const std::string type = element.at("t");
        if (type == "Space" || type == "SoftBreak") return {Kind::text, " "};
        if (type == "LineBreak") return {Kind::line_break};
        if (type == "HorizontalRule") return {Kind::rule};
        if (type == "Null") return {};
        const Element& content = element.at("c");
        if (wrappers.contains(type)) return around(wrappers.at(type), content);
        if (type == "Str")
            return {Kind::text,
                    replace_all(replace_all(content.get<std::string>(), "<<", "«"), ">>", "»")};
        if (type == "Para") return paragraph_of(content);
        if (type == "Header") return {Kind::heading, "", nodes_of(content.at(2)), content.at(0)};
        if (type == "CodeBlock") return {Kind::code_block, content.at(1)};
        if (type == "Code") return {Kind::code, "", {{Kind::text, content.at(1)}}};
        if (type == "Math")
            return {content.at(0).at("t") == "InlineMath" ? Kind::formula : Kind::display_formula,
                    content.at(1)};
        if (type == "Quoted") return quotation_of(content);
        if (type == "Link") return link_to(content.at(2).at(0), nodes_of(content.at(1)));
        if (type == "Image") return picture_of(content);
        if (type == "Div" || type == "Span") return marked(content.at(0), content.at(1));
        if (type == "RawBlock" || type == "RawInline") return meaning_of_raw(content.at(1));
        if (type == "Cite") return {Kind::gap, "a citation"};
        if (type == "Table") return table_of(content);
        return list_of(type, content);
    }

    Node paragraph_of(const Element& content) {
        Node paragraph = around(Kind::paragraph, content);
        const auto is_blank = [](const Node& node) {
            return node.kind == Kind::line_break ||
                   (node.kind == Kind::text && trim(node.text).empty());
        };
        return std::ranges::all_of(paragraph.children, is_blank) ? Node() : paragraph;
    }

    Node quotation_of(const Element& content) {
        const bool is_double = content.at(0).at("t") == "DoubleQuote";
        return {Kind::group,
                "",
                {{Kind::text, is_double ? "“" : "‘"},
                 around(Kind::group, content.at(1)),
                 {Kind::text, is_double ? "”" : "’"}}};
    }

    static Node picture_of(const Element& content) {
        Node picture{Kind::picture, content.at(2).at(0)};
        std::string width = value_among(content.at(0), "width");
        if (const std::size_t unit = width.find('\\'); unit != std::string::npos)
            width =
                fmt::format("{:g}%", 100 * parse_number(trim(width.substr(0, unit))).value_or(1));
        picture.layout.width = checked_width(replace_all(width, " ", ""));
        picture.layout.scale = parse_number(value_among(content.at(0), "scale")).value_or(0);
        return picture;
    }

    Node list_of(const std::string& type, const Element& content) {
        static const std::map<std::string, std::string> styles = {
            {"LowerAlpha", "a"}, {"UpperAlpha", "A"}, {"LowerRoman", "i"}, {"UpperRoman", "I"}};
        Node list{Kind::bullets};
        if (type == "OrderedList") {
            const std::string style = content.at(0).at(1).at("t");
            list = {Kind::numbers,
                    styles.contains(style) ? styles.at(style) : "1",
                    {},
                    content.at(0).at(0)};
        } else if (type != "BulletList") {
            return {Kind::gap, "what pandoc calls a " + type};
        }
        for (const Element& item : type == "OrderedList" ? content.at(1) : content)
            list.children.push_back(around(Kind::item, item));
        return list;
    }

    Node table_of(const Element& content) {
        Node table{Kind::table};
        std::vector<std::size_t> taken_until(content.at(2).size());  // by column, the row
        const auto add_rows = [&](const Element& rows) {
            for (const Element& row : rows) {
                const std::size_t number = table.children.size();
                std::vector<Node> cells;
                std::size_t column = 0;
                for (const Element& cell : row.at(1)) {
                    while (taken_until.at(column) > number) ++column;
                    const bool has_own_side = cell.at(1).at("t") != "AlignDefault";
                    cells.push_back(around(Kind::cell, cell.at(4)));
                    cells.back().layout = {
                        .side = side_of(has_own_side ? cell.at(1) : content.at(2).at(column).at(0)),
                        .columns = cell.at(3),
                        .rows = cell.at(2)};
                    for (std::size_t i = 0; i < cells.back().layout.columns; ++i)
                        taken_until.at(column++) = number + cells.back().layout.rows;
                }
                table.children.push_back({Kind::row, "", std::move(cells)});
            }
        };
        // pandoc calls a row a heading if a line follows it, but in TeX it is like the others.
        add_rows(content.at(3).at(1));
        for (const Element& body : content.at(4)) {
            add_rows(body.at(2));
            add_rows(body.at(3));
        }
        add_rows(content.at(5).at(1));
        return table;
    }

    /// By the marks of macros.tex, or by what pandoc notes itself.
    Node marked(const Element& attributes, const Element& content) {
        const std::string id = attributes.at(0);
        if (id == "judge-aside" || id == "judge-table" || id == "judge-subfigure") {
            setting_ = id;
            return {};
        }
        if (contains(attributes.at(1), "center")) return centred(content);
        Node node = around(Kind::group, content);
        if (id == "judge-title" || id == "judge-caption" || id == "judge-credit") {
            for (Node& child : node.children) {
                if (child.kind == Kind::paragraph) child.kind = Kind::group;
            }
            if (id == "judge-title") document_.title = std::exchange(node, {});
            if (id == "judge-caption") number(node);
            if (!node.children.empty()) node.kind = Kind::caption;
        }
        if (contains(attributes.at(1), "epigraph")) node.kind = Kind::quote;
        if (const std::string style = value_among(attributes, "style");
            style.starts_with("color: ") && !node.children.empty())
            node = {Kind::coloured, style.substr(style.find(' ') + 1), std::move(node.children)};
        return node;
    }

    Node centred(const Element& content) {
        const std::string outer = setting_;
        Node node = around(Kind::centred, content);
        if (setting_ == "judge-aside" && outer != setting_) node.kind = Kind::aside;
        setting_ = outer;
        last_number_.clear();
        return node;
    }

    void number(Node& caption) {
        if (setting_ == "judge-subfigure") return;
        const bool is_table = setting_ == "judge-table";
        last_number_ = std::to_string(++(is_table ? tables_ : figures_));
        caption.children.insert(
            caption.children.begin(),
            {Kind::text,
             fmt::format("{} {}: ", is_table ? words_.table : words_.figure, last_number_)});
    }

    Node meaning_of_raw(const std::string& raw) {
        static const Strings harmless = split_words(
            R"(\vspace \vfill \vskip \newpage \clearpage \pagebreak \nopagebreak \enlargethispage )"
            R"(\setlength \addtolength \setcounter \tikzset \usetikzlibrary \usepackage \lstset )"
            R"(\definecolor \relax \protect \hline \cline \toprule \midrule \bottomrule )"
            R"(\selectlanguage \thispagestyle \sloppy \xspace \nobreak \allowbreak \phantom \- \/ )"
            R"(\newcommand \renewcommand \providecommand \newenvironment \def \let \bgroup \egroup)");
        const auto [name, argument] = name_and_argument(raw);
        if (name == "\\label" && !last_number_.empty()) numbers_[argument] = last_number_;
        if (name == "\\label" || contains(harmless, name)) return {};
        if (name == "\\ref" || name == "\\autoref" || name == "\\cref")
            return {Kind::gap, std::string(reference) + argument};
        if (name == "\\nextsample") return {Kind::sample};
        if (name == "\\remainingsamples" || name == "example") return {Kind::all_samples};
        if (name == "\\color") return {Kind::coloured, argument};
        if (contains(Strings{"\\newline", "\\linebreak", "\\par"}, name)) return {Kind::line_break};
        if (contains(Strings{"\\hspace", "\\hfill", "\\quad", "\\qquad"}, name))
            return {Kind::text, " "};
        if (name == "tikzpicture") return {Kind::gap, "a TikZ picture"};
        if (contains(Strings{"\\input", "\\include", "\\verbatiminput", "\\lstinputlisting"},
                     name) &&
            !argument.empty())
            return {Kind::gap, "the file " + argument + ", which is not in the statement's folder"};
        if (name == "\\constant") return {Kind::gap, "the unknown constant " + argument};
        return {Kind::gap, name.starts_with('\\') ? "the TeX command " + name.substr(1)
                                                  : "the TeX environment " + name};
    }

    const fs::path& file_;
    const Words& words_;
    Document document_;
    std::size_t depth_ = 0;
    std::string setting_;  ///< the mark of the figure or table that is being read
    std::size_t figures_ = 0;
    std::size_t tables_ = 0;
    std::string last_number_;                     ///< of its caption
    std::map<std::string, std::string> numbers_;  ///< by label
};

}  // namespace

Document read_pandoc_tree(const std::string& json, const fs::path& file, const Words& words) try {
    return TreeReader(file, words).read(Element::parse(json).at("blocks"));
} catch (const Element::exception& misfit) {
    throw FileError(file, std::string("cannot be read in this pandoc's form: ") + misfit.what(),
                    "");
} catch (const std::out_of_range&) {
    throw FileError(file, "has a table with more cells in a row than it has columns", "mend it");
}

}  // namespace judge::statement
