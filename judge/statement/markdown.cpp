#include "statement/markdown.hpp"

#include "support/bounds.hpp"
#include "support/diagnostic.hpp"
#include "support/pattern.hpp"

namespace judge::statement {
namespace {

std::string text_of_attribute(const MD_ATTRIBUTE& attribute) {
    std::string text;
    for (std::size_t i = 0; attribute.size > 0 && attribute.substr_offsets[i] < attribute.size;
         ++i) {
        const std::string_view part(attribute.text + attribute.substr_offsets[i],
                                    attribute.text + attribute.substr_offsets[i + 1]);
        text += attribute.substr_types[i] == MD_TEXT_ENTITY ? text_of_entity(part) : part;
    }
    return text;
}

Node node_of_block(MD_BLOCKTYPE type, const void* detail) {
    using enum Node::Kind;
    switch (type) {
        case MD_BLOCK_P:
            return {paragraph};
        case MD_BLOCK_H:  // level 1 is the title's
            return {heading,
                    "",
                    {},
                    std::max(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level, 2U) - 1};
        case MD_BLOCK_QUOTE:
            return {quote};
        case MD_BLOCK_UL:
            return {bullets};
        case MD_BLOCK_OL:
            return {numbers, "1", {}, static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start};
        case MD_BLOCK_LI:
            return {item};
        case MD_BLOCK_HR:
            return {rule};
        case MD_BLOCK_CODE: {
            const std::string language =
                text_of_attribute(static_cast<const MD_BLOCK_CODE_DETAIL*>(detail)->lang);
            return {language == "math" ? display_formula : code_block};
        }
        case MD_BLOCK_TABLE:
            return {table};
        case MD_BLOCK_TR:
            return {row};
        case MD_BLOCK_TH:
        case MD_BLOCK_TD: {
            const MD_ALIGN align = static_cast<const MD_BLOCK_TD_DETAIL*>(detail)->align;
            return {.kind = cell,
                    .layout = {.side = align == MD_ALIGN_RIGHT    ? Node::Side::right
                                       : align == MD_ALIGN_CENTER ? Node::Side::centre
                                                                  : Node::Side::left,
                               .is_heading = type == MD_BLOCK_TH}};
        }
        default:
            return {group};
    }
}

Node node_of_span(MD_SPANTYPE type, const void* detail) {
    using enum Node::Kind;
    switch (type) {
        case MD_SPAN_EM:
            return {emphasis};
        case MD_SPAN_STRONG:
            return {strong};
        case MD_SPAN_DEL:
            return {struck};
        case MD_SPAN_CODE:
            return {code};
        case MD_SPAN_A:
            return {link, text_of_attribute(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href)};
        case MD_SPAN_IMG:
            return {picture,
                    text_of_attribute(static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src)};
        case MD_SPAN_LATEXMATH:
            return {formula};
        case MD_SPAN_LATEXMATH_DISPLAY:
            return {display_formula};
        default:
            return {group};
    }
}

/// Builds the nodes from what md4c tells as it reads.
class TreeBuilder {
public:
    /// False if the text nests too deeply.
    bool read(std::string_view text) {
        MD_PARSER parser{};
        parser.flags = markdown_flags | MD_FLAG_NOHTMLBLOCKS;
        parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* own) {
            self(own).note_title(type, detail);
            return self(own).enter(node_of_block(type, detail));
        };
        parser.enter_span = [](MD_SPANTYPE type, void* detail, void* own) {
            return self(own).enter(node_of_span(type, detail));
        };
        parser.leave_block = [](MD_BLOCKTYPE, void*, void* own) { return self(own).leave(); };
        parser.leave_span = [](MD_SPANTYPE, void*, void* own) { return self(own).leave(); };
        parser.text = [](MD_TEXTTYPE type, const MD_CHAR* start, MD_SIZE size, void* own) {
            return self(own).take(type, {start, size});
        };
        return md_parse(text.data(), text.size(), &parser, this) == 0 && !is_too_deep_;
    }

    Node& body() { return open_.front().node; }
    bool starts_with_title() const { return starts_with_title_; }

private:
    struct Open {
        Node node;
        bool is_by_tag = false;
    };

    static TreeBuilder& self(void* own) { return *static_cast<TreeBuilder*>(own); }

    void note_title(MD_BLOCKTYPE type, const void* detail) {
        if (++blocks_ == 2)  // the first is the document
            starts_with_title_ =
                type == MD_BLOCK_H && static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level == 1;
    }

    int enter(Node node, bool is_by_tag = false) {
        open_.push_back({std::move(node), is_by_tag});
        is_too_deep_ |= open_.size() > max_statement_depth;
        return is_too_deep_ ? -1 : 0;
    }

    /// A tag that is still open ends with its paragraph.
    int leave() {
        while (open_.back().is_by_tag) close();
        if (open_.size() > 1) close();
        return 0;
    }

    void close() {
        using enum Node::Kind;
        Node node = std::move(open_.back().node);
        open_.pop_back();
        if (node.kind == link) node = link_to(node.text, std::move(node.children));
        if (node.kind == paragraph) {
            const std::string words(trim(words_in(node)));
            if (words == "{{nextsample}}") node = {sample};
            if (words == "{{remainingsamples}}") node = {all_samples};
        }
        std::vector<Node>& siblings = open_.back().node.children;
        if (node.kind != group) return siblings.push_back(std::move(node));
        std::ranges::move(node.children, std::back_inserter(siblings));
    }

    int take(MD_TEXTTYPE type, std::string_view piece) {
        using enum Node::Kind;
        Node& top = open_.back().node;
        if (top.kind == code_block || top.kind == formula || top.kind == display_formula) {
            top.text += piece;
        } else if (type == MD_TEXT_HTML) {
            return take_tag(piece);
        } else if (type == MD_TEXT_BR) {
            top.children.push_back({line_break});
        } else {
            top.children.push_back(
                {text, type == MD_TEXT_ENTITY ? text_of_entity(piece) : std::string(piece)});
        }
        return 0;
    }

    /// One that spans lines comes in pieces.
    int take_tag(std::string_view piece) {
        tag_ += piece;
        if (!tag_.ends_with('>')) return 0;
        const std::string whole = std::exchange(tag_, {});
        auto [role, node] = read_tag(whole);
        if (role == Tag::Role::opens) return enter(std::move(node), true);
        if (role == Tag::Role::closes) {
            if (open_.back().is_by_tag) close();
        } else {
            open_.back().node.children.push_back(
                role == Tag::Role::is_text ? Node{Node::Kind::text, whole} : std::move(node));
        }
        return 0;
    }

    std::vector<Open> open_ = {{}};
    std::string tag_;
    std::size_t blocks_ = 0;
    bool starts_with_title_ = false;
    bool is_too_deep_ = false;
};

/// A title is a line that starts with #, or lines with = under them.
std::string_view after_title(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
    static const Pattern underline("^ *=+ *$");
    const auto ends =
        text.starts_with('#') ? std::vector{first_line(text)} : underline.matches(text);
    if (!ends.empty()) text.remove_prefix(ends.front().end() - text.begin());
    return text.substr(std::min(text.find_first_not_of('\n'), text.size()));
}

}  // namespace

Document read_markdown(const std::string& text, const fs::path& file) {
    const std::string plain = as_plain_markdown(text);
    TreeBuilder builder;
    if (!builder.read(plain)) refuse_deep_nesting(file);
    Document document{std::move(builder.body()), {}, plain};
    if (builder.starts_with_title()) {
        std::vector<Node>& blocks = document.body.children;
        document.title.children = std::move(blocks.front().children);
        blocks.erase(blocks.begin());
        document.portable_text = after_title(plain);
    }
    return document;
}

}  // namespace judge::statement
