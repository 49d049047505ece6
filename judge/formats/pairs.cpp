#include "formats/pairs.hpp"

#include "support/bounds.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

/// Most entries are cases, and this asks the disk about none of them.
std::vector<fs::path> list_subfolders(const fs::path& folder) {
    std::vector<fs::path> subfolders;
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
        if (entry.is_directory(unreadable) && !entry.path().filename().native().starts_with('.'))
            subfolders.push_back(entry);
    }
    std::sort(subfolders.begin(), subfolders.end());
    return subfolders;
}

bool holds_inputs(const fs::path& folder) {
    std::error_code unreadable;
    return std::any_of(fs::directory_iterator(folder, unreadable), fs::directory_iterator(),
                       [](const fs::path& file) { return extension_of(file) == ".in"; });
}

}  // namespace

void check_case_count(std::size_t count, const fs::path& where) {
    if (count <= max_case_count) return;
    throw UserError("{} has more than the limit of {} cases; use fewer", display_path(where),
                    with_commas(max_case_count));
}

std::vector<Case> read_pairs(const fs::path& folder, const std::string& group) {
    struct Files {
        std::string in, ans, out;
    };
    std::map<std::string, Files> by_name;
    for (const fs::path& file : list_folder(folder)) {
        const std::string extension = extension_of(file);
        if (extension != ".in" && extension != ".ans" && extension != ".out") continue;
        Files& files = by_name[file.stem()];
        std::string& slot = extension == ".in"    ? files.in
                            : extension == ".ans" ? files.ans
                                                  : files.out;
        if (!slot.empty()) {
            throw UserError("{} and {} differ only in case; remove one", display_path(slot),
                            display_path(file));
        }
        slot = file;
    }
    check_case_count(by_name.size(), folder);

    std::vector<Case> cases;
    for (auto& [name, files] : by_name) {
        if (files.in.empty() && files.ans.empty()) continue;  // such as a compiler's a.out
        if (files.in.empty()) {
            throw UserError("{} has no input file; add {}.in beside it, or remove it",
                            display_path(files.ans), name);
        }
        if (files.ans.empty() && files.out.empty()) {
            throw UserError("{} has no answer file; add {}.ans beside it", display_path(files.in),
                            name);
        }
        cases.push_back({group.empty() ? name : group + "/" + name, std::move(files.in),
                         std::move(files.ans.empty() ? files.out : files.ans)});
    }
    return cases;
}

void add_pairs_below(const fs::path& folder, Problem& problem) {
    append(problem.cases, read_pairs(folder, folder.lexically_relative(problem.folder)));
    check_case_count(problem.cases.size(), problem.folder);
    for (const fs::path& subfolder : list_subfolders(folder)) {
        if (!fs::is_symlink(subfolder)) add_pairs_below(subfolder, problem);
    }
}

Problem read_pairs_problem(const fs::path& folder) {
    Problem problem;
    problem.format = Problem::Format::pairs;
    problem.name = problem.title = folder.filename();
    problem.folder = folder;
    problem.cases = read_pairs(folder, "");
    for (const fs::path& subfolder : list_subfolders(folder)) {
        const std::string name = subfolder.filename();
        if (name == "test" || name == "tests") {
            add_pairs_below(subfolder, problem);
        } else if (holds_inputs(subfolder)) {
            problem.notes.push_back(fmt::format(
                "{}/ is passed over; to judge its cases, name it as the problem", name));
        }
    }
    // Nothing can configure this limit, so it leaves room for any way to write the largest answer.
    for (const Case& test : problem.cases) {
        std::error_code unreadable;
        const std::size_t bytes = fs::file_size(test.answer_file, unreadable);
        if (!unreadable)
            problem.limits.output_mib = std::max(problem.limits.output_mib, 2 * (bytes / mib + 1));
    }
    return problem;
}

}  // namespace judge
