#include "judging/explain/near_quine.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace judge {
namespace {

std::string without_white_space(std::string_view text) {
    std::string rest(text);
    std::erase_if(rest, is_space);
    return rest;
}

std::string_view what_comes_next(std::string_view rest) {
    if (rest.empty()) return "ends";
    switch (rest.front()) {
        case '\n':
            return "has a newline";
        case '\r':
            return "has a carriage return";
        case '\t':
            return "has a tab";
        case ' ':
            return "has a space";
        default:
            return is_space(rest.front()) ? "has other white space" : "goes on";
    }
}

}  // namespace

std::string near_quine_remark(std::string_view output, std::string_view source) {
    if (output == source || without_white_space(output) != without_white_space(source)) return "";
    const std::size_t same = std::ranges::mismatch(output, source).in1 - output.begin();
    return fmt::format("only white space differs: on line {} the output {} where the source {}",
                       1 + std::ranges::count(source.substr(0, same), '\n'),
                       what_comes_next(output.substr(same)), what_comes_next(source.substr(same)));
}

}  // namespace judge
