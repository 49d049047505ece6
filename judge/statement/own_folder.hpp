#pragma once

#include <optional>

#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::statement {

/// The file that a statement calls `name`, which may lack one of these extensions. Nothing unless
/// it lies below the statement's folder, with its links followed, and is not hidden.
inline std::optional<fs::path> own_file(const fs::path& statement, const std::string& name,
                                        const Strings& extensions) {
    const fs::path folder = resolved(statement.parent_path());
    const auto is_hidden = [](const fs::path& part) { return part.native().starts_with('.'); };
    Strings names = {name};
    for (const std::string& extension : extensions) names.push_back(name + extension);
    for (const std::string& candidate : names) {
        if (contains(candidate, '\0') || !disk::is_regular_file(folder / candidate, std::nothrow))
            continue;
        const fs::path file = resolved(folder / candidate);
        if (is_within(file, folder) &&
            std::ranges::none_of(file.lexically_relative(folder), is_hidden))
            return file;
    }
    return std::nullopt;
}

}  // namespace judge::statement
