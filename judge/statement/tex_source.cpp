// Changes to a TeX text as text, which must leave alone what it shows verbatim.
#include "statement/tex.hpp"

#include "statement/own_folder.hpp"
#include "support/bounds.hpp"
#include "support/pattern.hpp"

namespace judge::statement {
namespace {

/// Up to and including the mark, or else all of the text.
std::string_view through(std::string_view text, std::string_view mark, std::size_t from = 0) {
    const std::size_t place = text.find(mark, from);
    return text.substr(0, place == std::string_view::npos ? place : place + mark.size());
}

/// What this starts with, if that is taken character by character.
std::string_view verbatim_start(std::string_view text) {
    for (const std::string name : {"verbatim", "verbatim*", "Verbatim", "lstlisting", "minted"}) {
        if (text.starts_with("\\begin{" + name + "}")) return through(text, "\\end{" + name + "}");
    }
    if (text.starts_with("\\url{") || text.starts_with("\\href{")) return through(text, "}");
    for (const std::string_view command : {"\\verb*", "\\verb", "\\lstinline"}) {
        if (!text.starts_with(command) || text.size() == command.size()) continue;
        const std::string_view mark = text.substr(command.size(), 1);
        if (std::ispunct(static_cast<unsigned char>(mark[0])) && mark != "[")
            return through(text, mark == "{" ? "}" : mark, command.size() + 1);
    }
    return {};
}

/// The same for a comment of several lines. pandoc deals with an \iffalse that is not so plain.
std::string_view comment_start(std::string_view text) {
    if (text.starts_with("\\begin{comment}")) return through(text, "\\end{comment}");
    if (!text.starts_with("\\iffalse")) return {};
    for (std::size_t at = 0; (at = text.find('\\', at + 2)) != std::string_view::npos;) {
        const std::string_view rest = text.substr(at);
        if (rest.starts_with("\\if") || rest.starts_with("\\else")) break;
        if (rest.starts_with("\\fi") &&
            !std::isalpha(static_cast<unsigned char>(rest.size() > 3 ? rest[3] : ' ')))
            return text.substr(0, at + 3);
    }
    return {};
}

/// pandoc is let read no file, so the judge brings them in. What is not the statement's own stays a
/// command, and so becomes a gap.
class Includer {
public:
    Includer(const fs::path& file, const Constants& constants)
        : file_(file), constants_(constants) {}

    std::string expanded(const std::string& text, std::size_t depth) {
        static const Pattern command(
            R"((\\(input|include|verbatiminput|lstinputlisting|constant)(\[[^][]*\])?\{[^{}]*\}))");
        spend(text.size(), depth);
        return with_tex_converted(text, [&](const std::string& code) {
            return command.convert_groups(
                code, [&](const std::string& call) { return meaning_of(call, depth); });
        });
    }

private:
    std::string meaning_of(std::string_view call, std::size_t depth) {
        const std::string_view argument = call.substr(call.rfind('{') + 1);
        const std::string name(trim(argument.substr(0, argument.size() - 1)));
        if (call.starts_with("\\constant")) {
            const std::string mark = "{{" + name + "}}";
            const std::string value = constants_.fill_in(mark, file_, max_statement_bytes);
            spend(value.size(), depth);
            return value == mark ? std::string(call) : value;
        }
        const auto file = own_file(file_, name, {".tex"});
        if (!file) return std::string(call);
        const std::string text = read_text(*file, max_statement_bytes);
        if (call.starts_with("\\in")) return expanded(text, depth + 1);
        spend(text.size(), depth);
        return "\\begin{verbatim}\n" + text + "\\end{verbatim}";
    }

    void spend(std::size_t bytes, std::size_t depth) {
        spent_ += bytes;
        if (depth > max_statement_depth)
            throw FileError(file_, "has a file that includes itself", "remove that line");
        if (spent_ > max_statement_bytes) {
            throw FileError(file_,
                            fmt::format("is over the limit of {} MiB with all that it includes",
                                        max_statement_bytes / mib),
                            "shorten it");
        }
    }

    const fs::path& file_;
    const Constants& constants_;
    std::size_t spent_ = 0;
};

}  // namespace

std::string with_tex_converted(std::string_view text,
                               const std::function<std::string(const std::string&)>& convert) {
    std::string whole;
    std::string code;
    while (!text.empty()) {
        const bool is_command = text.starts_with('\\');
        std::string_view piece = text.substr(0, is_command ? 2 : 1);
        if (piece == "%") {
            piece = first_line(text);
            code += '%';  // it still joins its line to the next
        } else if (const auto comment = is_command ? comment_start(text) : ""; !comment.empty()) {
            piece = comment;
            for (auto lines = std::ranges::count(comment, '\n'); lines > 0; --lines) code += "%\n";
        } else if (const auto verbatim = is_command ? verbatim_start(text) : "";
                   !verbatim.empty()) {
            piece = verbatim;
            whole.append(convert(std::exchange(code, {}))).append(verbatim);
        } else {
            code += piece;
        }
        text.remove_prefix(piece.size());
    }
    return whole + convert(code);
}

std::string as_whole_tex(const std::string& text, const fs::path& file,
                         const Constants& constants) {
    return Includer(file, constants).expanded(text, 0);
}

}  // namespace judge::statement
