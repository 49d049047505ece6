#include "statement/markdown.hpp"

#include <map>

#include "support/pattern.hpp"

namespace judge::statement {
namespace {

/// Whether a byte is in code or in a formula.
enum class Part : char { prose, literal };

struct Survey {
    std::string_view text;
    std::vector<Part> parts = std::vector<Part>(text.size());
};

std::vector<Part> parts_of(std::string_view text, unsigned flags) {
    Survey survey{text};
    MD_PARSER parser{};
    parser.flags = flags;
    parser.enter_block = parser.leave_block = [](MD_BLOCKTYPE, void*, void*) { return 0; };
    parser.enter_span = parser.leave_span = [](MD_SPANTYPE, void*, void*) { return 0; };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR* start, MD_SIZE size, void* own) {
        auto& [whole, parts] = *static_cast<Survey*>(own);
        // md4c also gives line ends and indents of its own.
        const bool is_in_text =
            !std::less()(start, whole.begin()) && std::less()(start, whole.end());
        if (is_in_text && (type == MD_TEXT_CODE || type == MD_TEXT_LATEXMATH))
            std::fill_n(parts.begin() + (start - whole.data()), size, Part::literal);
        return 0;
    };
    if (md_parse(text.data(), text.size(), &parser, &survey) != 0) throw std::bad_alloc();
    return std::move(survey.parts);
}

/// Wherever one starts outside code, since CommonMark would show some as text. One
/// that never ends takes the rest with it.
std::string without_comments(const std::string& text) {
    // Between two prices, a comment would pass for part of a formula.
    const std::vector<Part> parts = parts_of(text, markdown_flags & ~MD_FLAG_LATEXMATHSPANS);
    std::string rest;
    std::size_t copied = 0;
    for (std::size_t start = text.find("<!--"); start != std::string::npos;
         start = text.find("<!--", std::max(start + 1, copied))) {
        if (parts[start] == Part::literal || (start > 0 && text[start - 1] == '\\')) continue;
        rest.append(text, copied, start - copied);
        copied = std::min(text.find("-->", start + 2), text.size() - 3) + 3;
        // A line that held nothing else must not part a paragraph.
        if ((rest.empty() || rest.ends_with('\n')) && text[copied] == '\n') ++copied;
    }
    return rest.append(text, copied);
}

/// Or the bars of $|s| < 9$ would end a cell.
std::string with_bars_named_in_tables(const std::string& text) {
    static const Pattern formula(R"((\$[^$ `][^$`]*[^$ `]\$))");
    const std::vector<Part> parts = parts_of(text, markdown_flags | MD_FLAG_NOHTMLBLOCKS);
    const auto with_names = [](const std::string& tex) {
        return replace_all(replace_all(tex, "\\|", "|"), "|", "\\vert ");
    };
    std::string whole;
    for (const std::string_view line : split_lines(text)) {
        const bool is_row =
            line.starts_with('|') && parts[line.data() - text.data()] == Part::prose;
        whole.append(is_row ? formula.convert_groups(line, with_names) : line).push_back('\n');
    }
    return whole;
}

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_letter_or_digit(char c) {
    return is_digit(c) || (lower_case(c) >= 'a' && lower_case(c) <= 'z');
}

class Clarifier {
public:
    explicit Clarifier(const std::string& text)
        : text_(text), parts_(parts_of(text, markdown_flags | MD_FLAG_NOHTMLBLOCKS)) {}

    std::string rewrite() && {
        while (at_ < text_.size()) {
            const char c = text_[at_];
            if (c == '\n' && after(at_) == '\n') is_emphasised_ = false;
            if (parts_[at_] == Part::literal) {
                copy(1);
            } else if (c == '*') {
                take_stars();
            } else if (c == '$') {
                take_dollar();
            } else if (c != '[' || !take_footnote_mark()) {
                copy(c == '\\' ? 2 : 1);
            }
        }
        return std::move(plain_);
    }

private:
    char after(std::size_t place) const {
        return place + 1 < text_.size() ? text_[place + 1] : '\n';
    }
    char before(std::size_t place) const { return place > 0 ? text_[place - 1] : '\n'; }

    void copy(std::size_t count) {
        plain_.append(text_, at_, count);
        at_ += count;
    }

    /// Within a word, stars never start emphasis. They end it, as in *i*th, unless a digit follows.
    void take_stars() {
        const std::size_t count = std::min(text_.find_first_not_of('*', at_), text_.size()) - at_;
        const char left = before(at_);
        const char right = after(at_ + count - 1);
        const bool is_in_word =
            (is_letter_or_digit(left) || contains(std::string_view(")]"), left)) &&
            (is_letter_or_digit(right) || right == '(');
        if (is_in_word && (!is_emphasised_ || is_digit(right))) {
            plain_ += replace_all(text_.substr(at_, count), "*", "\\*");
            at_ += count;
            return;
        }
        if (!is_space(left) || !is_space(right))
            is_emphasised_ = is_space(left) || (!is_emphasised_ && is_letter_or_digit(right));
        copy(count);
    }

    /// A dollar sign before a digit ends no formula, so the one before it started none.
    void take_dollar() {
        const std::size_t next = text_.find('$', at_ + 1);
        const bool opens = next != std::string::npos && next > at_ + 1 && before(at_) != '$' &&
                           parts_[at_ + 1] == Part::literal;
        if (opens && is_digit(after(next))) price_ = next;
        if (at_ <= price_ && price_ != std::string::npos) plain_ += '\\';
        copy(1);
    }

    /// A note's own line becomes a paragraph that starts with its number.
    bool take_footnote_mark() {
        constexpr std::size_t longest_mark = 40;
        const std::string_view rest = std::string_view(text_).substr(at_, longest_mark);
        const std::string mark(rest.substr(0, rest.find(']') + 1));
        if (!mark.starts_with("[^") || !notes_.contains(mark)) return false;
        const bool is_note = before(at_) == '\n' && after(at_ + mark.size() - 1) == ':';
        plain_.append(is_note ? "\n<sup>" : "<sup>").append(notes_.at(mark)).append("</sup>");
        at_ += mark.size() + (is_note ? 1 : 0);
        return true;
    }

    static std::map<std::string, std::string> numbers_of_notes(std::string_view text) {
        std::map<std::string, std::string> numbers;
        for (const std::string_view line : split_lines(text)) {
            const std::size_t end = line.find("]:");
            if (line.starts_with("[^") && end != std::string_view::npos)
                numbers.emplace(line.substr(0, end + 1), std::to_string(numbers.size() + 1));
        }
        return numbers;
    }

    const std::string& text_;
    const std::vector<Part> parts_;
    const std::map<std::string, std::string> notes_ = numbers_of_notes(text_);
    std::string plain_;
    std::size_t at_ = 0;
    bool is_emphasised_ = false;
    std::size_t price_ = std::string::npos;  ///< the last dollar sign that is known to be one
};

}  // namespace

std::string as_plain_markdown(const std::string& text) {
    return Clarifier(with_bars_named_in_tables(without_comments(text))).rewrite();
}

}  // namespace judge::statement
