#include "formats/formats.hpp"

#include "formats/collection.hpp"
#include "formats/kattis/package.hpp"
#include "formats/library_checker/problem.hpp"
#include "formats/loose/reader.hpp"
#include "formats/polygon/package.hpp"
#include "formats/workspace/problem_json.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

/// See BuildOptions::venue.
void give_solutions_venue(Problem& problem, const char* venue) {
    problem.build.venue = venue;
    for (SubmissionRef& submission : problem.submissions) submission.source.build.venue = venue;
    if (problem.reference) problem.reference->source.build.venue = venue;
}

Problem built_as_in(const char* venue, Problem package) {
    give_solutions_venue(package, venue);
    for (SourceRef* source : jury_sources_of(package)) source->build.venue = venue;
    return package;
}

Problem read_in_workspace(const fs::path& root, const std::string& name,
                          const ProblemRequest& request, const LanguageTable& languages) {
    Problem problem = read_workspace_problem(root, name, languages);
    require_in_reach(problem, Reach(root, root, request.temp_folder));
    if (problem.input_route != InputRoute::standard_input) give_solutions_venue(problem, "hole");
    return problem;
}

/// The one place that tells the formats apart.
Problem read_folder(const fs::path& folder, const ProblemRequest& request,
                    const LanguageTable& languages) {
    const auto reach = [&] {
        const fs::path& named = request.named_folder;
        return std::make_shared<const Reach>(folder, named.empty() ? folder : named,
                                             request.temp_folder);
    };
    const bool lacks_only_settings =
        request.is_for_statement && disk::is_directory(folder / "data/secret");
    if (kattis::is_package(folder) || lacks_only_settings)
        return built_as_in("package", kattis::read_package(reach(), languages));
    if (polygon::is_package(folder))
        return built_as_in("windows", polygon::read_package(reach(), languages));
    if (library_checker::is_package(folder))
        return built_as_in("package", library_checker::read_package(reach()));

    const std::string name = folder.filename();
    const fs::path above = folder.parent_path().parent_path();
    if (is_workspace(above) && find_problem_json(above / "cases" / name)) {
        return read_in_workspace(above, name, request, languages);
    }
    if (find_problem_json(folder)) {
        throw FileError(folder, "has a problem.json but is not in a workspace",
                        fmt::format("move it to cases/{} beside a solutions/ folder", name));
    }
    if (disk::is_directory(folder / "data/secret")) {
        throw FileError(folder, "looks like a Kattis package but has no problem.yaml",
                        "add one, even an empty one");
    }
    Problem problem = loose::read_loose_problem(folder, request, languages);
    if (!problem.cases.empty() || request.is_source_alone) return problem;
    if (const auto packages = packages_below(folder); !packages.empty()) {
        problem.why_no_cases = FileError(folder, "is a folder of problems, and no problem itself",
                                         "name one, such as " + display_path(packages.front()));
    }
    return problem;
}

Problem read_path(const ProblemRequest& request, const Workspace& workspace,
                  const LanguageTable& languages) {
    const std::string& name_or_path = request.name_or_path;
    const Strings names = workspace.problem_names();
    const fs::path folder = resolved(name_or_path.empty() ? "." : name_or_path);
    if (request.is_source_alone) {
        Problem problem =
            read_folder(resolved(fs::absolute(request.source).parent_path()), request, languages);
        problem.owner = request.source;
        return problem;
    }
    if (disk::is_regular_file(folder)) {
        if (is_zip(name_or_path)) return loose::read_loose_problem(folder, request, languages);
        throw CallError(
            "{} is a file, not a problem; name the problem first, then the file. "
            "This folder is \".\", and the workspace has: {}",
            name_or_path, join(names, ", "));
    }
    if (name_or_path.empty() || !disk::is_directory(folder)) {
        throw CallError("there is no problem or folder \"{}\"; {}", name_or_path,
                        suggest(name_or_path, names));
    }
    return read_folder(folder, request, languages);
}

/// A zip in a folder may hold several problems itself.
std::vector<ProblemRequest> with_zips_split(const std::vector<ProblemRequest>& requests,
                                            const Workspace& workspace) {
    std::vector<ProblemRequest> all;
    for (const ProblemRequest& request : requests) {
        std::vector<ProblemRequest> parts = {request};
        const fs::path path = resolved(request.name_or_path);
        try {
            if (disk::is_regular_file(path) && is_within(path, request.named_folder))
                parts = split_request(request, workspace);
        } catch (const FileError&) {
            // Reading it meets the same mistake, which then costs only this one.
        }
        for (ProblemRequest& part : parts) {
            if (parts.size() > 1) part.name = request.name + "/" + part.name;
        }
        append(all, parts);
    }
    return all;
}

}  // namespace

std::vector<ProblemRequest> split_request(const ProblemRequest& request,
                                          const Workspace& workspace) try {
    if (workspace.has_problem(request.name_or_path) || request.is_source_alone) return {request};
    const ProblemRequest whole = with_packages_unzipped(request);
    const fs::path folder = resolved(whole.name_or_path);
    if (whole.name_or_path.empty() || !disk::is_directory(folder)) return {whole};

    std::vector<ProblemRequest> parts;
    const auto add = [&](const fs::path& path, const std::string& name) {
        ProblemRequest& part = parts.emplace_back(whole);
        part.name_or_path = path;
        part.name = name;
        if (part.named_folder.empty()) part.named_folder = folder;
    };
    if (is_workspace(folder)) {
        for (const std::string& name : Workspace(folder).problem_names())
            add(folder / "cases" / name, name);
    } else {
        for (const fs::path& package : packages_below(folder))
            add(package, package.lexically_relative(folder));
    }
    parts = with_zips_split(parts, workspace);
    return parts.empty() ? std::vector{whole} : parts;
} catch (const fs::filesystem_error& error) {
    throw as_file_error(error);
}

Problem read_problem(const ProblemRequest& request, const Workspace& workspace,
                     const LanguageTable& languages) try {
    if (workspace.has_problem(request.name_or_path))
        return read_in_workspace(workspace.root(), request.name_or_path, request, languages);
    if (!request.named_folder.empty() &&
        !is_within(resolved(request.name_or_path), request.named_folder))
        throw FileError(request.name_or_path, "links to a place outside the folder",
                        "name it by itself");

    const ProblemRequest unzipped = with_packages_unzipped(request);
    Problem problem = read_path(unzipped, workspace, languages);
    if (unzipped.unzipped) problem.unzipped = unzipped.unzipped;
    if (problem.unzipped) problem.shelf.reset();
    if (!request.name.empty()) problem.name = request.name;
    return problem;
} catch (const fs::filesystem_error& error) {
    throw as_file_error(error);
}

bool is_zip(std::string_view name) {
    return name.size() > 4 && lower_case(name.substr(name.size() - 4)) == ".zip";
}

bool is_problem_data(const fs::path& resolved_file) {
    const auto has_settings = [](const fs::path& folder) {
        return find_problem_json(folder).has_value();
    };
    for (fs::path part = resolved_file.parent_path(); part.has_relative_path();
         part = part.parent_path()) {
        const fs::path above = part.parent_path();
        if (kattis::is_package(above)) return true;
        if ((polygon::is_package(above) || library_checker::is_package(above)) &&
            contains(Strings{"files", "solutions", "tests", "gen", "sol", "in", "out"},
                     part.filename().native()))
            return true;
        if (contains(Strings{"cases", "solutions", "generators"}, part.filename().native()) &&
            is_workspace(above) &&
            std::ranges::any_of(list_subfolders(above / "cases"), has_settings))
            return true;
    }
    return false;
}

}  // namespace judge
