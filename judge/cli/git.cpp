#include "cli/git.hpp"

#include "support/error.hpp"
#include "support/files.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::cli {

std::string committed_version(const fs::path& file, const std::string& revision,
                              const fs::path& temp_folder) {
    const fs::path real = resolved(file);
    const fs::path folder = real.parent_path();
    const std::string object = revision + ":./" + real.filename().native();
    Run read = run_own_tool({"git", "-C", folder, "cat-file", "--end-of-options", "blob", object},
                            temp_folder);
    if (read.exited_with(0)) return std::move(read.output);

    // cat-file fails alike for every cause. This exits with 1 only where the name leads nowhere.
    const Run lookup = run_own_tool(
        {"git", "-C", folder, "rev-parse", "--quiet", "--verify", "--end-of-options", object},
        temp_folder);
    if (lookup.exited_with(1) && lookup.errors.empty()) {
        throw CallError("git has no version of {} at \"{}\"; name a commit that holds the file\n{}",
                        display_path(real), revision, read.errors);
    }
    throw CallError("git could not give {} at \"{}\": it {}\n{}", display_path(real), revision,
                    describe(read, own_tool_limits), read.errors);
}

std::string git_user_name(const fs::path& folder, const fs::path& temp_folder) {
    const auto name = output_of_own_tool({"git", "-C", folder, "config", "user.name"}, temp_folder);
    return std::string(trim(name.value_or("")));
}

Strings git_authors(const fs::path& folder, const fs::path& temp_folder) {
    const std::string counts =
        output_of_own_tool({"git", "-C", folder, "shortlog", "--summary", "HEAD", "--"},
                           temp_folder)
            .value_or("");
    return converted(split_lines(counts), [](std::string_view line) {
        return std::string(line.substr(line.find('\t') + 1));
    });
}

}  // namespace judge::cli
