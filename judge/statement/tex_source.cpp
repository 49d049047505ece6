#include "statement/tex.hpp"

#include "statement/own_folder.hpp"
#include "support/bounds.hpp"
#include "support/pattern.hpp"

namespace judge::statement {
namespace {

/// The line up to its first % that no backslash protects.
std::string_view before_comment(std::string_view line) {
    for (std::size_t at = 0; at < line.size(); at += line[at] == '\\' ? 2 : 1) {
        if (line[at] == '%') return line.substr(0, at);
    }
    return line;
}

/// pandoc is let read no file, so the judge brings them in. What is not the statement's own stays a
/// command, and so becomes a gap.
class Includer {
public:
    Includer(const fs::path& file, const Constants& constants)
        : file_(file), constants_(constants) {}

    std::string expanded(const std::string& text, std::size_t depth) {
        static const Pattern command(
            R"(\\(input|include|verbatiminput|lstinputlisting|constant)(\[[^]]*\])?\{[^{}]*\})");
        spend(text.size(), depth);
        std::string whole;
        for (const std::string_view line : split_lines(text)) {
            const char* copied = line.begin();
            for (const std::string_view call : command.matches(before_comment(line))) {
                whole.append(copied, call.begin()).append(meaning_of(call, depth));
                copied = call.end();
            }
            whole.append(copied, line.end()).push_back('\n');
        }
        return whole;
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

std::string as_whole_tex(const std::string& text, const fs::path& file,
                         const Constants& constants) {
    return Includer(file, constants).expanded(text, 0);
}

}  // namespace judge::statement
