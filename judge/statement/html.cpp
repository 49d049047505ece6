#include "statement/html.hpp"

#include "statement/words.hpp"
#include "support/base64.hpp"
#include "support/bounds.hpp"
#include "support/encoding.hpp"

namespace judge::statement {
namespace {

constexpr std::size_t most_sample_chars = 16 * kib;

std::string mark_of_cut(std::string_view start, std::string_view whole) {
    return start.size() < whole.size()
               ? "<p class=\"cut\">… " + counted(whole.size(), "byte") + " in all</p>"
               : "";
}

/// The parser drops a line end that follows <pre>, so one is put there to be dropped.
std::string listing_of(std::string_view text, const std::string& name, const char* kind = "") {
    const std::string_view start = first_chars(text, most_sample_chars);
    const bool is_exact = !name.empty() && visible(start) == text;
    return fmt::format("<pre tabindex=\"0\" class=\"{}\"{}>\n{}</pre>{}", kind,
                       is_exact ? " data-name=\"" + escaped(name) + "\"" : "",
                       escaped(visible(start)), mark_of_cut(start, text));
}

std::string html_of_dialogue(std::string_view dialogue, const Words& words) {
    std::string html = fmt::format("<p class=\"sides\"><span>{}</span><span>{}</span></p>",
                                   words.read, words.write);
    const std::string_view start = first_chars(dialogue, most_sample_chars);
    const std::vector<std::string_view> lines = split_lines(start);
    for (auto line = lines.begin(); line != lines.end();) {
        const std::string_view side = line->substr(0, 1);
        const bool has_side = side == "<" || side == ">";
        std::string turn;
        for (; line != lines.end() && line->substr(0, 1) == side; ++line)
            turn.append(line->substr(has_side ? 1 : 0)).push_back('\n');
        html += listing_of(turn, "", side == "<" ? "read" : side == ">" ? "written" : "pause");
    }
    return html + mark_of_cut(start, dialogue);
}

std::string html_of_sample(const Statement& statement, std::size_t number) {
    const Sample& sample = statement.samples.at(number - 1);
    const Words& words = words_for(statement.language);
    const auto half = [&](std::string_view title, const std::string& text) {
        const std::string name = fmt::format("{} {}", title, number);
        return fmt::format(
            "<div><h3>{}</h3>{}</div>", name,
            sample.dialogue.empty() ? listing_of(text, name) : html_of_dialogue(text, words));
    };
    if (!statement.takes_input && sample.answer.empty()) return "";
    const std::string halves =
        !sample.dialogue.empty()
            ? half(words.sample_interaction, sample.dialogue)
            : (statement.takes_input ? half(words.sample_input, sample.input) : "") +
                  half(words.sample_output, sample.answer);
    return "<div class=\"sample\">" + halves + "</div>\n";
}

class HtmlWriter {
public:
    explicit HtmlWriter(const Statement& statement) : statement_(statement) {}

    std::string write(const Node& node) && {
        add(node);
        for (std::size_t index = 0; index < notes_.size(); ++index) {  // a note may have notes
            html_ += index == 0 ? "<ol class=\"footnotes\">" : "";
            add_inside("li", *notes_[index]);
        }
        return std::move(html_) + (notes_.empty() ? "" : "</ol>\n");
    }

private:
    using Kind = Node::Kind;

    void add_inside(std::string_view tag, const Node& node, std::string_view attributes = "") {
        html_ += fmt::format("<{}{}>", tag, attributes);
        for (const Node& child : node.children) add(child);
        html_ += fmt::format("</{}>{}", tag.substr(0, tag.find(' ')), node.is_block() ? "\n" : "");
    }

    void add(const Node& node) {
        static const std::map<Kind, std::string_view> tags = {
            {Kind::paragraph, "p"},
            {Kind::quote, "blockquote"},
            {Kind::centred, "div class=\"centred\""},
            {Kind::caption, "span class=\"caption\""},
            {Kind::bullets, "ul"},
            {Kind::item, "li"},
            {Kind::row, "tr"},
            {Kind::emphasis, "em"},
            {Kind::strong, "strong"},
            {Kind::underlined, "u"},
            {Kind::struck, "s"},
            {Kind::superscript, "sup"},
            {Kind::subscript, "sub"},
            {Kind::code, "code"},
            {Kind::small_capitals, "span class=\"small-capitals\""}};
        if (tags.contains(node.kind)) return add_inside(tags.at(node.kind), node);
        switch (node.kind) {
            case Kind::heading:
                return add_inside(node.number > 1 ? "h3" : "h2", node);
            case Kind::aside:
                return add_aside(node);
            case Kind::numbers:
                return add_inside("ol", node,
                                  fmt::format(R"( type="{}" start="{}")", node.text, node.number));
            case Kind::table:
                html_ += R"(<div class="wide" tabindex="0">)";
                add_inside("table", node);
                html_ += "</div>\n";
                return;
            case Kind::cell:
                return add_cell(node);
            case Kind::coloured:
                return add_inside("span", node,
                                  is_colour(node.text) ? " style=\"color:" + node.text + "\"" : "");
            case Kind::link:
                return add_inside("a", node,
                                  " href=\"" + escaped(node.text) + R"(" rel="noreferrer")");
            case Kind::group:
                for (const Node& child : node.children) add(child);
                return;
            default:
                html_ += html_of_leaf(node);
        }
    }

    std::string html_of_leaf(const Node& node) {
        switch (node.kind) {
            case Kind::rule:
                return "<hr>\n";
            case Kind::line_break:
                return "<br>";
            case Kind::code_block:
                return "<pre tabindex=\"0\">\n" + escaped(node.text) + "</pre>\n";
            case Kind::sample:
                return html_of_sample(statement_, node.number);
            case Kind::page:
            case Kind::picture:
                return html_of_picture(node);
            case Kind::formula:
            case Kind::display_formula:
                return statement_.formulas.at(key_of_formula(node)).html;
            case Kind::footnote:
                notes_.push_back(&node);
                return fmt::format("<sup>{}</sup>", notes_.size());
            case Kind::gap:
                return "<mark class=\"gap\">Not drawn: " + escaped(node.text) + "</mark>";
            default:
                return escaped(node.text);
        }
    }

    static bool is_colour(const std::string& name) {
        return std::ranges::all_of(
            name, [](char c) { return lower_case(c) >= 'a' && lower_case(c) <= 'z'; });
    }

    void add_cell(const Node& cell) {
        const Node::Layout& layout = cell.layout;
        std::string attributes = layout.side == Node::Side::left    ? ""
                                 : layout.side == Node::Side::right ? " class=\"right\""
                                                                    : " class=\"centred\"";
        if (layout.columns > 1) attributes += fmt::format(" colspan=\"{}\"", layout.columns);
        if (layout.rows > 1) attributes += fmt::format(" rowspan=\"{}\"", layout.rows);
        add_inside(layout.is_heading ? "th" : "td", cell, attributes);
    }

    /// It is as wide as its picture says, which then fills it.
    void add_aside(const Node& aside) {
        std::string width = "35%";
        for (const Node* node = &aside; !node->children.empty();) {
            node = node->children.data();
            if (!node->layout.width.empty()) width = node->layout.width;
        }
        add_inside("div class=\"aside\"", aside, " style=\"width:" + width + "\"");
    }

    std::string html_of_picture(const Node& node) const {
        const Picture& picture = statement_.pictures.at(node.text);
        const Node::Layout& layout = node.layout;
        const std::string style = !layout.width.empty() ? " style=\"width:" + layout.width + "\""
                                  : layout.scale > 0
                                      ? fmt::format(" style=\"zoom:{:.3f}\"", layout.scale)
                                      : "";
        return fmt::format(R"(<img{} alt="{}"{} src="data:{};base64,{}">)",
                           node.kind == Kind::page ? " class=\"page\"" : "",
                           escaped(words_in(node)), style, picture.type, base64(picture.bytes));
    }

    const Statement& statement_;
    std::string html_;
    std::vector<const Node*> notes_;
};

}  // namespace

std::string escaped(std::string_view text) {
    std::string html = readable(text);
    for (const auto& [sign, entity] :
         {std::pair("&", "&amp;"), {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}})
        html = replace_all(html, sign, entity);
    return html;
}

std::string html_of_title(const Statement& statement) {
    return HtmlWriter(statement).write(statement.document.title);
}

std::string html_of_limits(const Statement& statement) {
    const Words& words = words_for(statement.language);
    const auto& seconds = statement.time_limit_s;
    return fmt::format("<p class=\"limits\">{}{}: {} MiB</p>\n",
                       seconds ? fmt::format("{}: {:g} s · ", words.time_limit, *seconds) : "",
                       words.memory_limit, statement.memory_limit_mib);
}

std::string html_of_body(const Statement& statement) {
    return HtmlWriter(statement).write(statement.document.body);
}

std::string html_of_other_samples(const Statement& statement) {
    std::string html;
    for (std::size_t index = statement.samples_placed; index < statement.samples.size(); ++index)
        html += html_of_sample(statement, index + 1);
    return html;
}

}  // namespace judge::statement
