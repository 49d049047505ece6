#include "formats/reach.hpp"

#include "support/files.hpp"
#include "toolchain/toolchain.hpp"

namespace judge {

Reach::Reach(fs::path package, fs::path named, fs::path temp_folder)
    : package_(std::move(package)),
      named_(std::move(named)),
      repository_(repository_of(package_)),
      temp_folder_(std::move(temp_folder)) {}

bool Reach::admits(const fs::path& resolved_file) const {
    if (is_within(resolved_file, named_)) return true;
    // A package that merely lies in somebody's work tree is no part of that repository.
    return !repository_.empty() && is_within(resolved_file, repository_) && is_tracked(package_) &&
           is_tracked(resolved_file);
}

/// For a folder, whether anything in it is. A submodule's files count if the submodule does.
bool Reach::is_tracked(const fs::path& path) const {
    if (path == repository_) return true;
    const std::lock_guard lock(mutex_);
    if (const auto known = tracked_.find(path); known != tracked_.end()) return known->second;
    const fs::path top = repository_of(path.parent_path());
    // The repository's own settings must neither start a program nor move its work tree.
    const auto lists_it = [&] {
        return output_of_own_tool({"git", "-C", top, "--git-dir=.git", "--work-tree=.",
                                   "--literal-pathspecs", "-c", "core.fsmonitor=false", "ls-files",
                                   "--error-unmatch", "--", path.lexically_relative(top)},
                                  temp_folder_);
    };
    return tracked_[path] = is_tracked(top) && lists_it();
}

void Reach::require(const fs::path& file_or_folder) const {
    std::set<fs::path> above;
    std::set<fs::path> done;
    require(file_or_folder, file_or_folder, above, done);
}

/// `link` is the last one on the way to the path.
void Reach::require(const fs::path& path, const fs::path& link, std::set<fs::path>& above,
                    std::set<fs::path>& done) const {
    const fs::path target = resolved(path);
    if (!admits(target)) {
        throw FileError(
            link, "leads to a place outside the problem",
            "copy that file in; a link may lead only within the workspace or the folder that you "
            "name, or to a file that the problem's git repository tracks");
    }
    if (!disk::is_directory(target) || done.contains(target)) return;
    if (!above.insert(target).second)
        throw FileError(link, "links to a folder above itself", "remove that link");
    const bool is_inside = is_within(target, named_);
    for (const auto& entry : fs::directory_iterator(recorded(path, FileRecord::Aspect::names))) {
        if (entry.is_symlink()) {
            require(entry, entry, above, done);
        } else if (entry.is_directory() || !is_inside) {
            const std::string name = entry.path().filename();
            if (!name.starts_with('.') && name != "__pycache__") require(entry, link, above, done);
        }
    }
    done.insert(above.extract(target));
}

fs::path Reach::file(const std::string& name) const {
    fs::path path = (package_ / name).lexically_normal();
    if (!is_within(path, package_)) {
        throw FileError(package_, fmt::format("names the file {}, which is outside it", name),
                        "copy that file in");
    }
    require(path);
    return path;
}

std::vector<SourceRef*> jury_sources_of(Problem& problem) {
    std::vector<SourceRef*> sources;
    for (auto* list : {&problem.generators, &problem.script_generators, &problem.validators,
                       &problem.checkers}) {
        for (JurySource& program : *list) sources.push_back(&program.source);
    }
    for (auto* program : {&problem.interactor, &problem.visualizer, &problem.grader}) {
        if (*program) sources.push_back(&(*program)->source);
    }
    return sources;
}

void require_in_reach(Problem& problem, const Reach& reach) {
    std::map<fs::path, bool> is_inside;  // by folder, since resolving each of many cases is slow
    const auto require = [&](const fs::path& file) {
        if (file.empty() || (problem.unzipped && is_within(file, problem.unzipped->folder())))
            return;
        const auto [folder, is_new] = is_inside.try_emplace(file.parent_path());
        if (is_new) folder->second = is_within(resolved(folder->first), reach.package());
        std::error_code unreadable;
        if (!folder->second || fs::is_symlink(file, unreadable)) reach.require(file);
    };
    Diagnostics diagnostics;
    const auto note = [&](const fs::path& file) { diagnostics.attempt([&] { require(file); }); };
    for (const Case& test : problem.cases) {
        if (const auto* file = std::get_if<StoredFile>(&test.input)) note(file->path);
        if (const auto* file = std::get_if<StoredFile>(&test.answer)) note(file->path);
    }
    for (const InvalidCase& test : problem.invalid_cases) note(test.path);
    for (const SourceRef* source : jury_sources_of(problem)) note(source->path);
    for (const auto& [language, form] : problem.functions) note(form.driver);
    if (problem.reference) note(problem.reference->source.path);
    for (const StatementSource& statement : problem.statements) note(statement.file);
    for (const fs::path& dialogue : problem.sample_dialogues) note(dialogue);
    diagnostics.throw_errors();
    for (SubmissionRef& submission : problem.submissions) {
        try {
            require(submission.source.path);
        } catch (const FileError& error) {
            submission.error = error;
        }
    }
}

MayLinkTo links_within(SharedReach reach) {
    return [reach = std::move(reach)](const fs::path& file) { return reach->admits(file); };
}

}  // namespace judge
