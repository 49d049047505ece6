#pragma once

#include <string>
#include <vector>

// The lines of the C preprocessor, as far as following and bundling headers needs them.
namespace judge {

constexpr std::string_view include_level = "__INCLUDE_LEVEL__";

struct HeaderName {
    std::string text;
    bool is_quoted = false;  ///< not in angle brackets
    std::size_t begin = 0;   ///< of the whole directive or `__has_include(...)`, in the source
    std::size_t end = 0;
};

struct Directive {
    std::string name;  ///< such as "ifndef"
    std::string rest;  ///< without comments
    std::size_t begin = 0;
    std::size_t end = 0;  ///< before its line end

    /// The one that it includes, or those that it asks about with `__has_include`.
    std::vector<HeaderName> headers = {};

    bool opens_condition() const { return name.starts_with("if"); }
    bool is_pragma_once() const { return name == "pragma" && rest == "once"; }
    bool starts_branch() const { return name.starts_with("el"); }
};

struct Directives {
    std::vector<Directive> all;                      ///< but for those in comments and strings
    std::vector<std::size_t> uses_of_include_level;  ///< where its value is taken
    bool starts_with_one = false;

    /// The first and the last are an include guard around everything else.
    bool has_guard = false;
};

Directives directives_in(std::string_view source);

/// A line that includes the header at this path.
std::string include_line(std::string_view path);

}  // namespace judge
