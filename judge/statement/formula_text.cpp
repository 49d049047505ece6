#include "statement/formulas.hpp"

#include <pugixml.hpp>

#include "support/encoding.hpp"
#include "support/pattern.hpp"

namespace judge::statement {
namespace {

std::string text_of_element(pugi::xml_node element, bool is_tight);

std::string text_of_children(pugi::xml_node element, bool is_tight, std::string_view between = "") {
    Strings parts;
    for (const pugi::xml_node child : element.children())
        parts.push_back(text_of_element(child, is_tight));
    return join(parts, between);
}

/// A script or half a fraction, in brackets unless it is one word or number.
std::string as_operand(pugi::xml_node element) {
    static const Pattern word("^([0-9.]+|[A-Za-z]+)$");
    const std::string text(trim(text_of_element(element, true)));
    return count_chars(text) <= 1 || word.found_in(text) ? text : "(" + text + ")";
}

std::string text_of_operator(pugi::xml_node element, bool is_tight) {
    static const Strings signs = split_words("+ − ±");
    static const Strings unspaced =
        split_words("( ) [ ] { } ⌊ ⌋ ⌈ ⌉ ⟨ ⟩ | ∣ ∥ ! ′ … ⋯ ¬ ∑ ∏ ∫ ^ ˉ ‾");
    static const Strings ends_of_operands = split_words(") ] } ⌋ ⌉ ∣ ! … ⋯");
    std::string sign = text_of_children(element, is_tight);
    if (sign == "\u2061") return " ";  // it stands between a function and its argument
    if (is_tight || contains(unspaced, sign)) return sign;
    if (sign == "," || sign == ";") return sign + " ";
    const pugi::xml_node before = element.previous_sibling();
    const bool follows_operand = before && (std::string_view(before.name()) != "mo" ||
                                            contains(ends_of_operands, before.child_value()));
    return contains(signs, sign) && !follows_operand ? sign : " " + sign + " ";
}

std::string text_of_element(pugi::xml_node element, bool is_tight) {
    if (element.type() == pugi::node_pcdata) return element.value();
    const std::string_view name = element.name();
    const pugi::xml_node first = element.first_child();
    const pugi::xml_node second = first.next_sibling();
    const auto base = [&] { return text_of_element(first, is_tight); };
    if (name == "mo") return text_of_operator(element, is_tight);
    if (name == "mspace") return " ";
    if (name == "mphantom") return "";
    if (name == "msup") {
        const std::string power = as_operand(second);
        return base() + (power == "′" ? "" : "^") + power;
    }
    if (name == "msub" || name == "munder") return base() + "_" + as_operand(second);
    if (name == "msubsup" || name == "munderover")
        return base() + "_" + as_operand(second) + "^" + as_operand(second.next_sibling()) + " ";
    if (name == "mfrac" && element.attribute("linethickness").as_double(1) == 0)
        return as_operand(first) + " choose " + as_operand(second);
    if (name == "mfrac") return as_operand(first) + "/" + as_operand(second);
    if (name == "msqrt") return "√" + as_operand(first);
    if (name == "mroot") return as_operand(first) + "^(1/" + as_operand(second) + ")";
    return text_of_children(element, is_tight, name == "mtable" ? "\n" : name == "mtr" ? " " : "");
}

}  // namespace

std::string text_of_mathml(std::string_view markup) {
    const std::size_t start = std::min(markup.find("<math"), markup.size());
    markup = markup.substr(start, markup.find("</math>") + std::size("</math>") - 1 - start);
    pugi::xml_document document;
    document.load_buffer(markup.data(), markup.size(), pugi::parse_default | pugi::parse_ws_pcdata);
    const std::string text = replace_all(text_of_children(document, false), "\u00a0", " ");
    return join(converted(split_lines(text),
                          [](std::string_view line) { return join(split_words(line), " "); }),
                "\n");
}

}  // namespace judge::statement
