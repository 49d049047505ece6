#include "formats/draft.hpp"

#include "support/bounds.hpp"

namespace judge {

Draft::Draft(const fs::path& folder) {
    problem.name = problem.title = folder.filename();
    problem.folder = folder;
}

std::size_t Draft::group(const std::string& id) {
    if (const auto known = groups_.find(id); known != groups_.end()) return known->second;
    const std::size_t parent = group(fs::path(id).parent_path());
    problem.groups.push_back({id, parent});
    return groups_[id] = problem.groups.size() - 1;
}

void Draft::make_room_for(std::size_t more_cases) const {
    if (problem.cases.size() + more_cases <= max_case_count) return;
    throw FileError(problem.folder,
                    fmt::format("has more than the limit of {} cases", with_commas(max_case_count)),
                    "use fewer");
}

Problem Draft::finish() && {
    diagnostics.throw_errors();
    problem.warnings = diagnostics.warnings();
    return std::move(problem);
}

}  // namespace judge
