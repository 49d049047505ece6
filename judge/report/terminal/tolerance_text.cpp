#include "report/terminal/tolerance_text.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace judge {
namespace {

/// As people type it: 1e-6, not 1e-06.
std::string as_typed(std::string number) {
    for (const auto& [from, to] : {std::pair("e+", "e"), {"e0", "e"}, {"e-0", "e-"}}) {
        number = replace_all(number, from, to);
    }
    return number;
}

std::string range_text(const std::set<double>& values) {
    return as_typed(values.size() == 1
                        ? fmt::format("{:g}", *values.begin())
                        : fmt::format("{:g} to {:g}", *values.begin(), *values.rbegin()));
}

double largest_of(const std::set<double>& values) {
    return values.empty() ? 0 : *values.rbegin();
}

}  // namespace

std::string tolerance_text(const Tolerances& tolerances) {
    const auto& [absolute, relative] = tolerances;
    if (absolute == relative) return absolute.empty() ? "" : "tolerance " + range_text(absolute);
    Strings parts;
    if (!absolute.empty()) parts.push_back("absolute tolerance " + range_text(absolute));
    if (!relative.empty()) parts.push_back("relative tolerance " + range_text(relative));
    return join(parts, ", ");
}

std::string tolerance_warning(const Tolerances& tolerances) {
    const double largest =
        std::max(largest_of(tolerances.absolute), largest_of(tolerances.relative));
    if (largest < 1) return "";
    const std::string warning = "a tolerance of " + range_text({largest}) +
                                " accepts numbers that are far from the answer; ";
    if (largest < 10) return warning + "for six decimal places, give 1e-6";
    const std::string scientific = fmt::format("{:.0e}", largest);
    return warning + "did you mean " + as_typed(replace_all(scientific, "e+", "e-")) + "?";
}

std::string end_of_header(const Tolerances& tolerances) {
    const std::string text = tolerance_text(tolerances);
    const std::string warning = tolerance_warning(tolerances);
    return (text.empty() ? "" : "  " + text) + "\n" +
           (warning.empty() ? "" : "  warning: " + warning + "\n");
}

}  // namespace judge
