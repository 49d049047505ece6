#pragma once

#include <map>

#include "support/text.hpp"

namespace judge::http {

struct Target {
    Strings path;  ///< its parts between the slashes, each decoded
    std::map<std::string, std::string> query;
};

/// "/a/b%2Fc?d=e". Throws a CallError for a bad escape.
Target parse_target(std::string_view target);

/// As one part of a path or a query.
std::string percent_encoded(std::string_view text);

}  // namespace judge::http
