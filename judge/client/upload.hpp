#pragma once

#include "problem/problem.hpp"

namespace judge::club {

using Id = std::int64_t;

/// A member's source, byte for byte.
struct Upload {
    std::string file;
    std::string language;
    std::optional<Style> style = {};  ///< none: told from the file
    std::string source = {};

    bool operator==(const Upload&) const = default;

    std::optional<std::string_view> stated_style() const {
        return style ? std::optional(name_of(*style)) : std::nullopt;
    }

    /// As `judge run` takes such a file. With its content given, its name is never sought on the
    /// disk.
    SubmissionRef to_judge(const Problem& problem) const {
        return {.source = {.path = file,
                           .language = language,
                           .build = problem.build,
                           .content = source,
                           .takes_dialect = problem.policies.uses_dialects},
                .name = file,
                .style = style};
    }
};

}  // namespace judge::club
