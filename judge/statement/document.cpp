#include "statement/document.hpp"

#include "support/bounds.hpp"
#include "support/pattern.hpp"

namespace judge::statement {

void for_each_node(Node& node, const std::function<void(Node&)>& visit) {
    visit(node);
    for (Node& child : node.children) for_each_node(child, visit);
}

void for_each_node(Document& document, const std::function<void(Node&)>& visit) {
    for_each_node(document.title, visit);
    for_each_node(document.body, visit);
}

void refuse_deep_nesting(const fs::path& file) {
    throw FileError(file, fmt::format("nests more than {} deep", max_statement_depth),
                    "flatten it");
}

std::string words_in(const Node& node) {
    using enum Node::Kind;
    std::string words = node.kind == text || node.kind == formula ? node.text : "";
    for (const Node& child : node.children) words += words_in(child);
    return words;
}

Node link_to(const std::string& address, std::vector<Node> children) {
    for (const char* scheme : {"https://", "http://", "mailto:"}) {
        if (lower_case(address).starts_with(scheme))
            return {Node::Kind::link, address, std::move(children)};
    }
    if (!address.starts_with('#'))
        children.push_back({Node::Kind::gap, "a link that leads to no web page"});
    return {Node::Kind::group, "", std::move(children)};
}

std::string checked_width(const std::string& width) {
    static const Pattern length(R"(^([0-9]+\.?[0-9]*|\.[0-9]+)(%|cm|mm|in|pt|px|em)$)");
    return !contains(width, '\n') && length.found_in(width) ? width : "";
}

}  // namespace judge::statement
