// The HTML that Markdown statements hold.
#include <md4c-html.h>

#include <map>

#include "statement/markdown.hpp"
#include "support/pattern.hpp"

namespace judge::statement {
namespace {

std::string attribute_of(std::string_view tag, const std::string& name) {
    const Strings values =
        Pattern("[[:space:]]" + name + R"(=("[^"]*"|'[^']*'|[^[:space:]>"']+))").captures(tag);
    if (values.empty()) return "";
    const std::string& value = values.front();
    return value[0] == '"' || value[0] == '\'' ? value.substr(1, value.size() - 2) : value;
}

Node picture_of(std::string_view tag) {
    Node picture{Node::Kind::picture,
                 attribute_of(tag, "src"),
                 {{Node::Kind::text, attribute_of(tag, "alt")}}};
    const std::string width = attribute_of(tag, "width");
    picture.layout.width = checked_width(parse_number(width) ? width + "px" : width);
    return picture;
}

}  // namespace

std::string text_of_entity(std::string_view entity) {
    // md4c knows them all, but tells only by way of HTML.
    std::string html;
    const auto add = [](const MD_CHAR* text, MD_SIZE size, void* target) {
        static_cast<std::string*>(target)->append(text, size);
    };
    if (md_html(entity.data(), entity.size(), add, &html, 0, 0) != 0) throw std::bad_alloc();
    for (const auto& [markup, text] : {std::pair("<p>", ""),
                                       {"</p>\n", ""},
                                       {"&lt;", "<"},
                                       {"&gt;", ">"},
                                       {"&quot;", "\""},
                                       {"&amp;", "&"}})
        html = replace_all(html, markup, text);
    return html;
}

Tag read_tag(std::string_view tag) {
    using enum Node::Kind;
    static const std::map<std::string, Node::Kind> kinds = {
        {"b", strong},        {"strong", strong}, {"i", emphasis},     {"em", emphasis},
        {"var", emphasis},    {"u", underlined},  {"s", struck},       {"del", struck},
        {"sup", superscript}, {"sub", subscript}, {"code", code},      {"tt", code},
        {"kbd", code},        {"span", group},    {"center", centred}, {"div", group},
        {"p", group}};
    const bool closes = tag.starts_with("</");
    const std::string_view rest = tag.substr(std::min<std::size_t>(closes ? 2 : 1, tag.size()));
    const std::string name = lower_case(rest.substr(0, rest.find_first_of(" \t\n/>")));
    if (name == "br") return {Tag::Role::stands_alone, {line_break}};
    if (name == "img" && !closes) return {Tag::Role::stands_alone, picture_of(tag)};
    // Not a<b and c=d>e, which has an attribute with no value.
    static const Pattern form(R"(^</?[A-Za-z]+( +[A-Za-z-]+ *= *("[^"]*"|'[^']*'|[^ "'>]+))* *>$)");
    const bool is_tag = form.found_in(replace_all(tag, "\n", " "));
    if (!kinds.contains(name) || !is_tag) return {};
    return {closes ? Tag::Role::closes : Tag::Role::opens,
            {attribute_of(tag, "align") == "center" ? centred : kinds.at(name)}};
}

}  // namespace judge::statement
