// New cases are named as the folder's others are, so that whichever tool made those still finds
// all.

#include "formats/loose/reader.hpp"
#include "support/files.hpp"

namespace judge::loose {

namespace {

/// The last of the largest set of like-named cases, which are samples only if all are.
FoundCase model_among(const std::vector<FoundCase>& cases) {
    const auto whole = std::ranges::find_if(cases, &FoundCase::is_whole);
    if (whole == cases.end())
        return cases.empty() ? FoundCase{&layouts().front(), "", "", ""} : cases.back();
    std::map<std::pair<std::string, std::string>, std::size_t> sizes;
    std::pair<bool, std::size_t> best;
    const FoundCase* model = &*whole;
    for (const FoundCase& found : cases) {
        if (!found.is_whole() || found.layout != whole->layout) continue;
        const std::string group = lower_case(fs::path(found.group).filename().string());
        const std::pair rank(!group.starts_with("sample") && !group.starts_with("example"),
                             ++sizes[{found.group, found.number.empty() ? "" : found.stem}]);
        if (rank < best) continue;
        best = rank;
        model = &found;
    }
    return *model;
}

}  // namespace

CaseShelf shelf_like(const fs::path& folder, const std::vector<FoundCase>& cases,
                     const std::string& owner) {
    const FoundCase model = model_among(cases);
    const auto files_for = [=](const Problem& problem, const std::string& group,
                               const std::string& name) {
        const auto files_of = [&](const std::string& stem, const std::string& number) {
            const FoundCase found = case_like(model, group, stem, number);
            CaseFiles files{group.empty() ? found.name : group + "/" + found.name,
                            folder / found.inputs[0], folder / found.answers[0]};
            if (model.layout == &layouts().front() && files.answer.extension() == ".ans")
                files.interim = fs::path(files.answer).replace_extension(".out");
            return files;
        };
        const bool is_numbered = model.layout->id != "*";
        if (!is_numbered && owner.empty()) {
            CaseFiles files = files_of(name, "");
            refuse_taken_case(problem, files.id);
            return files;
        }
        const auto digits =
            std::ranges::count_if(model.number, [](unsigned char c) { return std::isdigit(c); });
        for (auto next = std::strtoull(model.number.c_str(), nullptr, 10) + 1;; ++next) {
            const std::string number =
                fmt::format("{:0{}}", next, std::max<std::ptrdiff_t>(digits, 1));
            CaseFiles files =
                is_numbered ? files_of(model.stem, number) : files_of(owner + "_" + number, "");
            if (!disk::exists(files.input) && !disk::exists(files.answer)) return files;
        }
    };
    return {model.group, files_for};
}

}  // namespace judge::loose
