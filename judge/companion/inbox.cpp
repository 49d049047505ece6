#include "companion/inbox.hpp"

#include "support/bounds.hpp"
#include "support/encoding.hpp"
#include "support/json.hpp"

namespace judge::companion {
namespace {

/// A name that is safe for a folder: "A. Two Sums" gives "A-Two-Sums".
std::string folder_name_for(std::string_view problem_name) {
    constexpr std::size_t most_chars = 48;
    std::string name;
    for (std::string_view rest = problem_name; !rest.empty() && count_chars(name) < most_chars;) {
        const std::string_view next = first_chars(rest, 1);
        rest.remove_prefix(next.size());
        const bool is_plain = next.size() == 1
                                  ? std::isalnum(static_cast<unsigned char>(next[0])) != 0
                                  : visible(next) == next;
        if (is_plain) {
            name += next;
        } else if (!name.empty() && !name.ends_with('-')) {
            name += '-';
        }
    }
    if (name.ends_with('-')) name.pop_back();
    return name.empty() ? "problem" : name;
}

bool is_folder_of(const PostedProblem& problem, const fs::path& folder) try {
    if (problem.url.empty() || fs::is_symlink(folder)) return false;
    const auto url = JsonValue::read(folder / "judge.json", max_settings_bytes).find("url");
    return url && url->text() == problem.url;
} catch (const FileError&) {
    return false;  // it is the user's own
}

fs::path claim_folder(const PostedProblem& problem, const fs::path& inbox) {
    fs::create_directories(inbox);
    const std::string name = folder_name_for(problem.name);
    for (int number = 1;; ++number) {
        fs::path folder = inbox / (number == 1 ? name : fmt::format("{}-{}", name, number));
        if (fs::exists(fs::symlink_status(folder)) ? is_folder_of(problem, folder)
                                                   : fs::create_directory(folder))
            return folder;
    }
}

}  // namespace

Delivery deliver(const PostedProblem& problem, const fs::path& inbox) {
    Delivery delivery{claim_folder(problem, inbox), {}};
    for (const auto& [name, bytes] : problem.files) {
        const fs::path file = delivery.folder / name;
        if (write_atomically(file, bytes, IfPresent::keep)) continue;
        if (read_plain_file(file, bytes.size() + 1) != bytes) delivery.kept.push_back(name);
    }
    return delivery;
}

}  // namespace judge::companion
