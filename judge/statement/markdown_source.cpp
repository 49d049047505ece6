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

/// Whether a span of code that a comment starts in ends within that comment, and so is none.
bool starts_before_stray_backtick(std::string_view text, std::size_t start,
                                  const std::vector<Part>& parts) {
    constexpr std::size_t longest_line = 200;
    const std::string_view line = first_line(text.substr(start, longest_line));
    const std::size_t end = line.find("-->");
    return end != std::string_view::npos &&
           contains(std::span(parts).subspan(start, end), Part::prose);
}

/// Wherever one starts, unless all of it is in a fence or a span of code. CommonMark would show
/// some as text. One that never ends takes the rest with it.
std::string without_comments(const std::string& text) {
    // Between two prices, a comment would pass for part of a formula.
    const std::vector<Part> parts =
        parts_of(text, (markdown_flags & ~MD_FLAG_LATEXMATHSPANS) | MD_FLAG_NOINDENTEDCODEBLOCKS);
    std::string rest;
    std::size_t copied = 0;
    for (std::size_t start = text.find("<!--"); start != std::string::npos;
         start = text.find("<!--", std::max(start + 1, copied))) {
        const bool is_code =
            parts[start] == Part::literal && !starts_before_stray_backtick(text, start, parts);
        if (is_code || (start > 0 && text[start - 1] == '\\')) continue;
        rest.append(text, copied, start - copied);
        copied = std::min(text.find("-->", start + 2), text.size() - 3) + 3;
        // A line that held nothing else must not part a paragraph.
        if ((rest.empty() || rest.ends_with('\n')) && text[copied] == '\n') ++copied;
    }
    // The other way to write one is a link's definition that nothing uses.
    static const Pattern unused_link(R"((^\[(//|comment)\]: *(#|<>).*))");
    return unused_link.replace_groups(rest.append(text, copied), "");
}

/// CommonMark settles blocks first, and would take a formula's bars for the ends of cells, and its
/// lines for a list.
std::string with_blocks_mended(const std::string& text) {
    static const Pattern formula(R"((\$[^$ `]([^$`]*[^$ `])?\$))");
    static const Pattern under_heads(R"(^ *\|? *:?-+:? *\|[-|: ]*$)");
    const std::vector<Part> parts =
        parts_of(text, (markdown_flags & ~MD_FLAG_LATEXMATHSPANS) | MD_FLAG_NOHTMLBLOCKS);
    const auto with_bars_named = [](const std::string& tex) {
        return replace_all(replace_all(tex, "\\|", "\\Vert "), "|", "\\vert ");
    };
    const std::vector<std::string_view> lines = split_lines(text);
    std::string whole;
    bool is_in_table = false;
    bool is_in_formula = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string_view words = trim(lines[i]);
        const std::string_view next = i + 1 < lines.size() ? trim(lines[i + 1]) : "";
        const bool is_prose = !words.empty() && parts[words.data() - text.data()] == Part::prose;
        if (is_prose && !is_in_table && under_heads.found_in(next)) {
            is_in_table = true;
            if (!lines[i].starts_with(' ') && i > 0 && !trim(lines[i - 1]).empty()) whole += '\n';
        }
        if (is_in_formula ? words.find("$$") != std::string_view::npos
                          : is_prose && words.starts_with("$$") && words.rfind("$$") == 0)
            is_in_formula = !is_in_formula;
        whole.append(is_in_table ? formula.convert_groups(lines[i], with_bars_named) : lines[i]);
        if (next.empty()) is_in_table = is_in_formula = false;
        whole += is_in_formula && !contains(words, '%') ? ' ' : '\n';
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
            } else if (c == '~' && before(at_) != '~' && after(at_) != '~') {
                plain_ += '\\';  // md4c would strike out from 1~5 to 6~9
                copy(1);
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

    /// Between operands, stars never start emphasis. They end it, as in *i*th, unless a digit
    /// follows. One in quotes is a character.
    void take_stars() {
        const std::size_t count = std::min(text_.find_first_not_of('*', at_), text_.size()) - at_;
        const char left = before(at_);
        const char right = after(at_ + count - 1);
        const auto is_operand = [](char c, std::string_view signs) {
            return is_letter_or_digit(c) || contains(signs, c);
        };
        const bool is_product = (is_operand(left, count == 1 ? ")]!$" : ")]") &&
                                 is_operand(right, count == 1 ? "(|$" : "(")) ||
                                (count == 1 && left == '|' && right == '|');
        const bool is_quoted = count == 1 && left == right && (left == '\'' || left == '"');
        if (is_quoted || (is_product && (!is_emphasised_ || is_digit(right)))) {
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
    return Clarifier(with_blocks_mended(without_comments(text))).rewrite();
}

}  // namespace judge::statement
