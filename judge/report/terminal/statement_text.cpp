#include "report/terminal/statement_text.hpp"

#include "report/terminal/table.hpp"
#include "results/excerpt.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

using statement::Node;
using statement::Statement;

std::string sample_text(const Statement& statement, const statement::Sample& sample) {
    const auto block = [](const std::string& heading, std::string_view whole) {
        const Excerpt excerpt = excerpt_of(whole);
        return heading + ":\n" + indented(visible(excerpt.text), "    ") +
               (excerpt.is_cut() ? "    [cut short; judge case prints it all]\n" : "");
    };
    if (!sample.dialogue.empty())
        return block("Example dialogue (< is read, and > is written)", sample.dialogue);
    if (!statement.takes_input)
        return sample.answer.empty() ? "" : block("The answer", sample.answer);
    return block("Example input (" + visible_line(sample.name) + ")", sample.input) + "\n" +
           block("Its answer", sample.answer);
}

/// It breaks lines only at spaces, and keeps those that are broken already.
std::string wrapped(std::string_view text, std::size_t width) {
    std::string lines;
    for (const std::string_view line : split_lines(text)) {
        std::size_t used = 0;
        for (const std::string& word : split_words(line)) {
            const std::size_t columns = display_width(word);
            if (used > 0) lines += used + 1 + columns > width ? '\n' : ' ';
            used = lines.ends_with(' ') ? used + 1 + columns : columns;
            lines += word;
        }
        if (used > 0) lines += '\n';
    }
    return lines;
}

class TextWriter {
public:
    explicit TextWriter(const Statement& statement) : statement_(statement) {}

    std::string write(std::size_t width) && {
        const std::string title = wrapped(line_of(statement_.document.title), width);
        std::string text = title + std::string(display_width(first_line(title)), '=') + "\n";
        if (const std::string body = blocks_of(statement_.document.body, width); !body.empty())
            text += "\n" + body;
        for (std::size_t index = 0; index < notes_.size(); ++index)  // a note may have notes
            text += "\n" + hung(fmt::format("[{}] ", index + 1), *notes_[index], width);
        return readable(replace_all(text, hard_space, " "));
    }

private:
    using Kind = Node::Kind;
    static constexpr std::string_view hard_space = "\u00a0";

    static bool holds_blocks(const Node& node) {
        return node.is_block() ||
               (node.kind != Kind::footnote && std::ranges::any_of(node.children, holds_blocks));
    }

    std::string line_of(const Node& node) {
        if (node.kind == Kind::footnote) {
            notes_.push_back(&node);
            return fmt::format("[{}]", notes_.size());
        }
        std::string inside;
        for (const Node& child : node.children)
            inside += line_of(child) + (child.is_block() ? " " : "");
        switch (node.kind) {
            case Kind::text:
            case Kind::code_block:
                return replace_all(node.text, "\n", " ");
            case Kind::line_break:
                return "\n";
            case Kind::code:
                return "`" + replace_all(inside, " ", hard_space) + "`";
            case Kind::superscript:
                return "^" + inside;
            case Kind::subscript:
                return "_" + inside;
            case Kind::link:
                return inside == node.text ? inside : inside + " (" + node.text + ")";
            case Kind::picture:
                return "[picture: " + (inside.empty() ? node.text : inside) + "] ";
            case Kind::formula:
                return statement_.formulas.at(key_of_formula(node)).text;
            case Kind::display_formula:
                return "\n" + indented(statement_.formulas.at(key_of_formula(node)).text,
                                       replace_all("    ", " ", hard_space));
            case Kind::gap:
                return "[not drawn: " + node.text + "]";
            default:
                return inside;
        }
    }

    /// Its children, with a blank line between any two blocks.
    std::string blocks_of(const Node& node, std::size_t width, const char* gap = "\n") {
        Strings blocks;
        std::string line;
        const auto add = [&](std::string block) {
            if (!block.empty()) blocks.push_back(std::move(block));
        };
        for (const Node& child : node.children) {
            if (holds_blocks(child)) {
                add(wrapped(std::exchange(line, {}), width));
                add(block_of(child, width));
            } else {
                line += line_of(child);
            }
        }
        add(wrapped(line, width));
        return join(blocks, gap);
    }

    std::string hung(const std::string& mark, const Node& node, std::size_t width) {
        constexpr std::size_t narrowest = 20;
        const std::string text =
            blocks_of(node, std::max(width, narrowest + mark.size()) - mark.size(), "");
        return text.empty()
                   ? mark + "\n"
                   : mark + indented(text, std::string(mark.size(), ' ')).substr(mark.size());
    }

    std::string list_of(const Node& list, std::size_t width) {
        std::string text;
        std::size_t number = list.number;
        for (const Node& item : list.children) {
            const bool has_letter = (list.text == "a" || list.text == "A") && number - 1 < 26;
            const std::string count =
                has_letter ? std::string(1, list.text[0] + number - 1) : std::to_string(number);
            text += hung(list.kind == Kind::bullets ? "- " : count + ". ", item, width);
            ++number;
        }
        return text;
    }

    std::string table_of(const Node& table) {
        std::vector<Strings> rows;
        std::string sides;
        for (const Node& row : table.children) {
            Strings& cells = rows.emplace_back();
            for (const Node& cell : row.children) {
                if (sides.size() <= cells.size())
                    sides += cell.layout.side == Node::Side::right ? 'r' : 'l';
                cells.push_back(
                    join(split_words(replace_all(line_of(cell), hard_space, " ")), " "));
                cells.resize(cells.size() + cell.layout.columns - 1);
                sides.resize(std::max(sides.size(), cells.size()), 'l');
            }
        }
        Table columns(sides, "   ");
        for (Strings& cells : rows) columns.add(std::move(cells));
        return indented(columns.text(), "    ");
    }

    std::string block_of(const Node& node, std::size_t width) {
        switch (node.kind) {
            case Kind::heading: {
                const std::string words = wrapped(line_of(node), width);
                return words + (node.number > 1
                                    ? ""
                                    : std::string(display_width(first_line(words)), '-') + "\n");
            }
            case Kind::quote:
                return hung("    ", node, width);
            case Kind::bullets:
            case Kind::numbers:
                return list_of(node, width);
            case Kind::table:
                return table_of(node);
            case Kind::rule:
                return "* * *\n";
            case Kind::code_block:
                return indented(node.text, "    ");
            case Kind::page:
                return indented(trim_end(words_in(node)), "");
            case Kind::sample:
                return sample_text(statement_, statement_.samples.at(node.number - 1));
            default:
                return blocks_of(node, width);
        }
    }

    const Statement& statement_;
    std::vector<const Node*> notes_;
};

}  // namespace

std::string statement_text(const Statement& statement, std::size_t width) {
    return TextWriter(statement).write(width);
}

std::string other_samples_text(const Statement& statement) {
    std::string text;
    for (const auto& sample : std::span(statement.samples).subspan(statement.samples_placed)) {
        if (const std::string own = sample_text(statement, sample); !own.empty())
            text += "\n" + own;
    }
    return text;
}

}  // namespace judge
