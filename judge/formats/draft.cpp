#include "formats/draft.hpp"

#include "support/bounds.hpp"

namespace judge {

Draft::Draft(const fs::path& folder) {
    problem.name = problem.title = folder.filename();
    problem.folder = folder;
}

std::size_t Draft::group(const std::string& id) {
    if (const auto known = groups_.find(id); known != groups_.end()) return known->second;
    if (problem.groups.size() > max_group_count) {
        throw FileError(
            problem.folder,
            fmt::format("has more than the limit of {} groups", with_commas(max_group_count)),
            "use fewer");
    }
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

Case& Draft::add_case(const std::string& group_id, const std::string& name, std::string input) {
    make_room_for(1);
    return problem.cases.emplace_back(Case{group_id.empty() ? name : group_id + "/" + name,
                                           group(group_id), StoredFile{std::move(input)}});
}

void Draft::count_expansion(std::size_t bytes) {
    expanded_bytes_ += bytes;
    if (expanded_bytes_ <= max_expanded_bytes) return;
    throw FileError(problem.folder,
                    fmt::format("is over the limit of {} MiB with its arguments, stated answers, "
                                "rules and constants written out wherever they apply",
                                max_expanded_bytes / mib),
                    "shorten them, or use them less often");
}

void Draft::refuse_circular_needs(const fs::path& file) const {
    const std::vector<Group>& groups = problem.groups;
    std::vector<std::size_t> depths(groups.size());  // of the chain from each; 0 if not yet known
    const std::function<std::size_t(std::size_t, std::size_t)> measure = [&](std::size_t group,
                                                                             std::size_t steps) {
        if (steps + depths[group] > max_need_depth) {
            throw FileError(
                file,
                fmt::format("has groups that need each other in a circle, or in a chain "
                            "of more than {}, such as \"{}\"",
                            max_need_depth, groups[group].id),
                "remove one of those needs");
        }
        if (depths[group] > 0) return depths[group];
        std::size_t depth = 1;
        for (const std::size_t need : groups[group].grading->needs)
            depth = std::max(depth, measure(need, steps + 1) + 1);
        return depths[group] = depth;
    };
    for (std::size_t group = 0; group < groups.size(); ++group) measure(group, 0);
}

void Draft::name_unused(const fs::path& file, const std::string& key, std::string remedy) {
    if (!unused_keys_.emplace(file, key).second) return;
    diagnostics.warn(file, fmt::format("has the key \"{}\", which is ignored", key),
                     std::move(remedy));
}

void Draft::name_unused(const fs::path& file, const std::string& place, const Strings& keys,
                        const Strings& heeded) {
    for (const std::string& key : keys) {
        if (contains(heeded, key)) continue;
        // Most are no slips, so a list of the others would not help.
        const std::string nearest = suggest(key, heeded);
        name_unused(file, place + key, nearest.ends_with('?') ? nearest : "");
    }
}

double Draft::at_most(double most, double stated, const fs::path& file, const std::string& key) {
    if (stated <= most) return stated;
    diagnostics.warn(
        file, fmt::format("sets \"{}\" higher than this judge can, so {:.0f} holds", key, most));
    return most;
}

Problem Draft::finish() && {
    if (diagnostics.has_errors()) {  // so that the user learns of every mistake in one go
        for (const Diagnostic& complaint : problem.missing_answers())
            diagnostics.add(FileError({complaint}));
    }
    diagnostics.throw_errors();
    problem.warnings = diagnostics.warnings();
    return std::move(problem);
}

NoAnswer no_answer(const fs::path& file, std::string_view complaint, std::string remedy,
                   const fs::path& missing_file) {
    return {std::make_shared<Diagnostic>(diagnose(file, complaint, std::move(remedy))),
            missing_file.empty() ? nullptr : std::make_shared<fs::path>(missing_file)};
}

std::size_t size_of(const Strings& words) {
    std::size_t bytes = 0;
    for (const std::string& word : words) bytes += sizeof(std::string) + word.size();
    return bytes;
}

}  // namespace judge
