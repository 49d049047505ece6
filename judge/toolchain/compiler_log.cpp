#include "support/pattern.hpp"
#include "support/text.hpp"
#include "toolchain/builder.hpp"

namespace judge {
namespace {

/// How surely a line of a log states an error.
enum class Sign { none, text, mention, label };

class LogReader {
public:
    Sign sign_of(std::string_view line, std::string_view next) const {
        if (trim(line).empty() || is_space(line.front()) || caret_.found_in(next))
            return Sign::none;
        const std::string text = lower_case(line);
        if (context_.found_in(text)) return Sign::none;
        // What stands in quotes is the user's, and may look like anything.
        const std::size_t quote = std::min(text.find_first_of("\"'`"), text.find("‘"));
        const Strings labels = label_.captures(text.substr(0, quote));
        if (labels.empty() && of_linker_.found_in(text)) return Sign::label;
        if (labels.empty()) return mention_.found_in(text) ? Sign::mention : Sign::text;
        return contains(Strings{"warning", "note", "hint"}, labels.front()) ? Sign::none
                                                                            : Sign::label;
    }

private:
    /// It points into the line above, which therefore quotes the source.
    Pattern caret_{"^([^ ]+: [^ ]+:[0-9]+:)?[[:space:]]*\\^"};
    /// Quoted source, the way to an error, and the summing up after it.
    Pattern context_{
        "^([0-9]+ \\||------>|# |===sorry|in file included from |collect2: )|"
        "^[^ ]+: (in |  +)|: in function "};
    Pattern label_{"(error|fatal|warning|note|hint)( [a-z0-9]+|\\[[a-z0-9]+\\])?:( |$)"};
    Pattern of_linker_{": (undefined reference to|multiple definition of) "};
    Pattern mention_{"error|:[0-9]+:| line [0-9]+"};
};

/// Whether the sentence is finished only on the next line.
bool goes_on(std::string_view line, std::string_view next) {
    return Pattern(":( \\[GHC-[0-9]+\\])?$").found_in(line) ||
           (line.starts_with("Error: ") && next.starts_with("       "));
}

}  // namespace

std::string first_error(const std::string& log) {
    auto lines = split_lines(log);
    lines.emplace_back("");
    const LogReader reader;
    Sign best = Sign::none;
    std::size_t index = 0;
    for (std::size_t i = 0; i + 1 < lines.size() && best != Sign::label; ++i) {
        const Sign sign = reader.sign_of(lines[i], lines[i + 1]);
        if (sign <= best) continue;
        best = sign;
        index = i;
    }
    if (best == Sign::none) return "does not compile";
    std::string summary(trim(lines[index]));
    if (goes_on(summary, lines[index + 1])) summary.append(" ").append(trim(lines[index + 1]));
    return std::string(trim(summary));
}

}  // namespace judge
