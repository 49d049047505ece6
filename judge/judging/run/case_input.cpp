#include "judging/run/case_input.hpp"

#include "support/bounds.hpp"

namespace judge {
namespace {

bool gets_arguments(const RunRules& rules, const Language& language) {
    return rules.input_route == InputRoute::arguments && language.takes_arguments;
}

Strings split_arguments(std::string_view input, std::string_view separator) {
    if (input.empty()) return {};
    if (input.ends_with('\n')) input.remove_suffix(1);
    Strings arguments;
    for (std::size_t end = 0; (end = input.find(separator)) != std::string_view::npos;) {
        arguments.emplace_back(input.substr(0, end));
        input.remove_prefix(end + separator.size());
    }
    arguments.emplace_back(input);
    return arguments;
}

}  // namespace

std::string objection_as_arguments(const RunRules& rules, std::string_view input) {
    if (rules.input_route != InputRoute::arguments) return "";
    if (input.size() > max_argument_bytes)
        return fmt::format("is over the limit of {} KiB of arguments", max_argument_bytes / kib);
    if (split_arguments(input, rules.argument_separator).size() > max_argument_count)
        return "is over the limit of " + counted(max_argument_count, "argument");
    return contains(input, '\0') ? "holds a NUL byte, which no argument can" : "";
}

Strings input_arguments(const RunRules& rules, const Language& language, std::string_view input) {
    if (const std::string objection = objection_as_arguments(rules, input); !objection.empty())
        throw JuryError("the input {}", objection);
    return gets_arguments(rules, language) ? split_arguments(input, rules.argument_separator)
                                           : Strings();
}

std::string_view standard_input(const RunRules& rules, const Language& language,
                                std::string_view input) {
    if (input.empty() || gets_arguments(rules, language)) return language.empty_input;
    return input;
}

}  // namespace judge
