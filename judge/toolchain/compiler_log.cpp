#include "toolchain/builder.hpp"

#include "support/pattern.hpp"
#include "support/text.hpp"

namespace judge {

std::string first_error(const std::string& log) {
    const auto lines = split_lines(log);
    const auto first_with = [&](const char* expression) {
        const Pattern sign(expression);
        return std::find_if(lines.begin(), lines.end(),
                            [&](std::string_view line) { return sign.found_in(lower_case(line)); });
    };
    auto line = first_with("error( [a-z0-9]+|\\[[a-z0-9]+\\])?:|undefined");
    if (line == lines.end()) line = first_with("error");
    if (line == lines.end()) line = first_with("(:| line )[0-9]+:");
    if (line == lines.end()) return "does not compile";
    std::string summary(trim(*line));
    const bool goes_on = summary.ends_with(':') && ++line != lines.end();
    return goes_on ? summary.append(" ").append(trim(*line)) : summary;
}

}  // namespace judge
