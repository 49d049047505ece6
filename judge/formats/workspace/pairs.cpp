// Cases as files: NAME.in beside NAME.ans or NAME.out.

#include "formats/workspace/problem_json.hpp"

#include "support/files.hpp"

namespace judge {
namespace {

struct PairFiles {
    std::string in, ans, out;
};

std::map<std::string, PairFiles> pair_files_by_name(const fs::path& folder, Draft& draft) {
    std::map<std::string, PairFiles> by_name;
    for (const std::string& name : list_names(folder)) {
        const fs::path file = folder / name;
        const std::string extension = extension_of(file);
        if (extension != ".in" && extension != ".ans" && extension != ".out") continue;
        PairFiles& files = by_name[file.stem()];
        std::string& slot = extension == ".in"    ? files.in
                            : extension == ".ans" ? files.ans
                                                  : files.out;
        if (!slot.empty()) {
            draft.diagnostics.refuse(slot, "and " + display_path(file) + " differ only in case",
                                     "remove one");
        }
        slot = file;
    }
    return by_name;
}

void add_lone_answer(const std::string& group, const std::string& name, const PairFiles& files,
                     Draft& draft) {
    if (!files.in.empty()) {
        return draft.diagnostics.refuse(files.in, "is an input, but the problem takes none",
                                        R"(remove it, or the key "input")");
    }
    Case& test = draft.add_case(group, name, "");
    test.input = StatedText{std::make_shared<const std::string>()};
    test.answer = StoredFile{files.ans};
}

void add_pairs(const fs::path& folder, const std::string& group, Draft& draft) {
    const bool holds_invalid = lower_case(group.substr(0, group.find('/'))) == "invalid";
    for (auto& [name, files] : pair_files_by_name(folder, draft)) {
        if (files.in.empty() && files.ans.empty()) continue;  // such as a compiler's a.out
        if (draft.problem.input_route == InputRoute::none) {
            add_lone_answer(group, name, files, draft);
        } else if (files.in.empty()) {
            draft.diagnostics.refuse(files.ans, "has no input file",
                                     fmt::format("add {}.in beside it, or remove it", name));
        } else if (files.ans.empty() && files.out.empty() && holds_invalid) {
            draft.problem.invalid_cases.push_back({std::move(files.in)});
        } else if (files.ans.empty() && files.out.empty()) {
            draft.add_case(group, name, files.in).answer =
                no_answer(files.in, "has no answer file", "add " + name + ".ans beside it",
                          folder / (name + ".ans"));
        } else {
            draft.add_case(group, name, std::move(files.in)).answer =
                StoredFile{std::move(files.ans.empty() ? files.out : files.ans)};
        }
    }
}

}  // namespace

void add_pairs_below(const fs::path& folder, Draft& draft) {
    add_pairs(folder, folder.lexically_relative(draft.problem.folder), draft);
    for (const fs::path& subfolder : list_subfolders(folder)) {
        if (!fs::is_symlink(subfolder)) add_pairs_below(subfolder, draft);
    }
}

}  // namespace judge
