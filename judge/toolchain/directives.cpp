#include "toolchain/directives.hpp"

#include "support/pattern.hpp"

namespace judge {
namespace {

bool is_word_char(unsigned char c) {
    return std::isalnum(c) || c == '_';
}

std::size_t length_through(std::string_view text, std::string_view closer, std::size_t from) {
    const std::size_t at = text.find(closer, from);
    return at == std::string_view::npos ? text.size() : at + closer.size();
}

/// Up to the closer, or to the end of the line. A backslash takes the next character along.
std::size_t length_in_line(std::string_view text, char closer) {
    std::size_t at = 1;
    while (at < text.size() && text[at] != closer && text[at] != '\n') {
        at += text.substr(at).starts_with("\\\r\n") ? 3 : text[at] == '\\' ? 2 : 1;
    }
    const bool is_closed = at < text.size() && text[at] != '\n';
    return std::min(text.size(), is_closed ? at + 1 : at);
}

/// A name, or a number with its separators: 1'000 opens no character.
std::size_t length_of_word(std::string_view text) {
    const bool is_number = std::isdigit(static_cast<unsigned char>(text.front()));
    const auto goes_on = [&](char c) { return is_word_char(c) || (is_number && c == '\''); };
    return std::ranges::find_if_not(text, goes_on) - text.begin();
}

/// The text with spaces in place of comments, raw strings and joined line ends. Offsets stay.
std::string without_comments(std::string_view source) {
    std::string code(source);
    for (std::size_t at = 0; at < source.size();) {
        const std::string_view rest = source.substr(at);
        const auto blank = [&](std::size_t length) {
            code.replace(at, length, length, ' ');
            return length;
        };
        if (rest.starts_with("//")) {
            at += blank(length_in_line(rest, '\n'));
        } else if (rest.starts_with("/*")) {
            at += blank(length_through(rest, "*/", 2));
        } else if (rest.starts_with("\\\n") || rest.starts_with("\\\r\n")) {
            at += blank(length_through(rest, "\n", 0));
        } else if (rest.front() == '"' && at > 0 && source[at - 1] == 'R') {
            const std::string delimiter(rest.substr(1, rest.find('(') - 1));
            at += blank(length_through(rest, ")" + delimiter + "\"", 1));
        } else if (rest.front() == '"' || rest.front() == '\'') {
            at += length_in_line(rest, rest.front());
        } else {
            at += std::max<std::size_t>(1, length_of_word(rest));
        }
    }
    return code;
}

HeaderName header_in(std::string_view words, std::size_t begin, std::size_t end) {
    const std::size_t open = words.find_first_of("\"<");
    const std::size_t close = words.find_first_of("\">", open + 1);
    return {std::string(words.substr(open + 1, close - open - 1)), words[open] == '"', begin, end};
}

/// `line` starts with the hash sign, and is a part of `code`.
Directive read_directive(std::string_view line, std::string_view code) {
    static const Pattern header("^[\"<][^\">]+[\">]");
    static const Pattern question("__has_include[ \t]*\\([ \t]*[\"<][^\">]+[\">][ \t]*\\)");
    const std::string_view words = trim(line.substr(1));
    const std::size_t name_length = words.empty() ? 0 : length_of_word(words);
    const std::size_t begin = line.data() - code.data();
    Directive directive{std::string(words.substr(0, name_length)),
                        std::string(trim(words.substr(name_length))), begin, begin + line.size()};
    if ((directive.name == "include" || directive.name == "import") &&
        header.found_in(directive.rest)) {
        directive.headers = {header_in(directive.rest, directive.begin, directive.end)};
    } else if (directive.opens_condition() || directive.starts_branch()) {
        for (const std::string_view asked : question.matches(line)) {
            const std::size_t at = asked.data() - code.data();
            directive.headers.push_back(header_in(asked, at, at + asked.size()));
        }
    }
    return directive;
}

/// Whether the first condition ends only with the last directive, and defines what it tests.
bool is_one_guard(const std::vector<Directive>& all) {
    if (all.size() < 3 || all[0].name != "ifndef" || all[1].name != "define") return false;
    if (!(all[1].rest + " ").starts_with(all[0].rest + " ")) return false;
    int depth = 0;
    for (const Directive& directive : all) {
        depth += directive.opens_condition() ? 1 : directive.name == "endif" ? -1 : 0;
        if (depth == 0) return &directive == &all.back();
        if (depth == 1 && directive.starts_branch()) return false;
    }
    return false;
}

}  // namespace

Directives directives_in(std::string_view source) {
    // For the compiler a lone CR ends a line too.
    std::string text(source);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\r' && text[at + 1] != '\n') text[at] = '\n';
    }
    const std::string code = without_comments(text);
    Directives found;
    static const Pattern use(
        R"~("([^"\]|\\.)*"|(\<(ifn?def|defined)[ \t(]*)?\<__INCLUDE_LEVEL__\>)~");
    for (const std::string_view match : code.find(include_level) == std::string::npos
                                            ? std::vector<std::string_view>()
                                            : use.matches(code)) {
        if (match == include_level)
            found.uses_of_include_level.push_back(match.data() - code.data());
    }
    for (const std::string_view line : split_lines(code)) {
        const std::size_t start = line.find_first_not_of(" \t");
        if (start != std::string_view::npos && line[start] == '#')
            found.all.push_back(read_directive(line.substr(start), code));
    }
    if (found.all.empty()) return found;
    const std::string_view whole = code;
    found.starts_with_one = trim(whole.substr(0, found.all.front().begin)).empty();
    found.has_guard = found.starts_with_one && trim(whole.substr(found.all.back().end)).empty() &&
                      is_one_guard(found.all);
    return found;
}

std::string include_line(std::string_view path) {
    return "#include \"" + std::string(path) + "\"\n";
}

}  // namespace judge
