#include "support/pattern.hpp"

#include <fnmatch.h>

#include <array>

#include "support/error.hpp"

namespace judge {
namespace {

/// regexec stops at a NUL, which golfed sources do hold.
std::string searchable(std::string_view text) {
    std::string copy(text);
    std::replace(copy.begin(), copy.end(), '\0', '\x01');
    return copy;
}

/// Tests each pattern that the braces in this one stand for, until one passes.
template <typename Test>
bool any_choice(const std::string& pattern, const Test& test) {
    const std::size_t close = pattern.find('}');
    const std::size_t open = close == std::string::npos ? close : pattern.rfind('{', close);
    if (open == std::string::npos) return test(pattern);
    for (std::size_t start = open + 1; start <= close;) {
        const std::size_t end = pattern.find_first_of(",}", start);
        const std::string choice(trim(std::string_view(pattern).substr(start, end - start)));
        if (any_choice(pattern.substr(0, open) + choice + pattern.substr(close + 1), test)) {
            return true;
        }
        start = end + 1;
    }
    return false;
}

}  // namespace

Pattern::Pattern(const std::string& expression) {
    if (regcomp(&compiled_, expression.c_str(), REG_EXTENDED | REG_NEWLINE) != 0) {
        throw CallError("\"{}\" is not a POSIX extended regular expression; correct it",
                        expression);
    }
}

Pattern::~Pattern() {
    regfree(&compiled_);
}

std::vector<std::string_view> Pattern::find_all(std::string_view text, std::size_t group) const {
    const std::string copy = searchable(text);
    const auto size = static_cast<regoff_t>(copy.size());
    std::vector<std::string_view> found;
    for (regoff_t from = 0; from < size;) {
        std::array<regmatch_t, 2> spans{{{from, size}}};
        if (regexec(&compiled_, copy.c_str(), group + 1, spans.data(), REG_STARTEND) != 0) break;
        const regmatch_t& span = spans.at(group).rm_so >= 0 ? spans[group] : spans[0];
        found.push_back(text.substr(span.rm_so, span.rm_eo - span.rm_so));
        from = std::max(spans[0].rm_eo, spans[0].rm_so + 1);
    }
    return found;
}

bool Pattern::found_in(std::string_view text) const {
    return regexec(&compiled_, searchable(text).c_str(), 0, nullptr, 0) == 0;
}

std::vector<std::string_view> Pattern::matches(std::string_view text) const {
    std::vector<std::string_view> found = find_all(text, 0);
    std::erase(found, "");
    return found;
}

Strings Pattern::captures(std::string_view text) const {
    return converted(find_all(text, 1), [](std::string_view group) { return std::string(group); });
}

std::string Pattern::replace_groups(std::string_view text, std::string_view replacement) const {
    return convert_groups(text, [&](const std::string&) { return std::string(replacement); });
}

std::string Pattern::convert_groups(std::string_view text, const Conversion& convert) const {
    std::string replaced;
    std::size_t copied = 0;
    for (const std::string_view group : find_all(text, 1)) {
        const std::size_t start = group.data() - text.data();
        replaced.append(text.substr(copied, start - copied)).append(convert(std::string(group)));
        copied = start + group.size();
    }
    return replaced.append(text.substr(copied));
}

bool glob_covers(const std::string& pattern, const std::string& path) {
    return any_choice(pattern, [&](const std::string& choice) {
        return fnmatch(choice.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0;
    });
}

bool glob_names(const std::string& pattern, const std::string& path) {
    return any_choice(pattern, [&](const std::string& choice) {
        return fnmatch(choice.c_str(), path.c_str(), FNM_PATHNAME) == 0;
    });
}

std::size_t count_choices(const std::string& pattern, std::size_t most) {
    std::size_t count = 0;
    any_choice(pattern, [&](const std::string&) { return ++count > most; });
    return count;
}

}  // namespace judge
