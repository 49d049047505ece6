// A package's input and output validators, and its grader. The format calls checkers and
// interactors output validators.
#include "formats/kattis/package.hpp"
#include "support/files.hpp"

namespace judge::kattis {
namespace {

bool is_header_or_note(const fs::path& path) {
    return contains(Strings{".h", ".hpp", ".md", ".txt"}, extension_of(path));
}

/// Its language is left empty if it is none of ours.
JurySource validator_at(const fs::path& path, const Package& package) {
    SourceRef source = package.program(path);
    source.include_root = package.folder;
    for (const Language& language : package.languages.all()) {
        for (const std::string& marker : language.marked_by) {
            if (disk::is_regular_file(path / marker, std::nothrow)) source.language = language.id;
        }
    }
    return {std::move(source), Protocol::kattis};
}

void read_input_validators(const Package& package, Draft& draft) {
    for (const char* folder : {"input_validators", "input_format_validators"}) {
        for (const fs::path& path : package.list_programs(folder, draft.diagnostics)) {
            JurySource validator = validator_at(path, package);
            if (!validator.source.language.empty() || package.languages.find_for_validator(path)) {
                draft.problem.validators.push_back(std::move(validator));
            } else if (!is_header_or_note(path)) {
                draft.diagnostics.warn(path, "is in none of our languages and is not run");
                draft.problem.lacks_a_validator = true;
            }
        }
    }
}

std::vector<JurySource> output_validators(const Package& package, Diagnostics& diagnostics) {
    std::vector<fs::path> paths = package.list_programs("output_validators", diagnostics);
    if (const auto inside = package.list("output_validator"); !inside.empty()) {
        // Early drafts kept the program one folder further down.
        const bool is_nested = inside.size() == 1 && disk::is_directory(inside.front());
        paths = {is_nested ? inside.front() : package.folder / "output_validator"};
    }
    std::vector<JurySource> validators;
    for (const fs::path& path : paths) {
        if (is_header_or_note(path)) continue;
        validators.push_back(validator_at(path, package));
        if (!validators.back().source.language.empty()) continue;
        diagnostics.refuse(path, "is an output validator in none of our languages",
                           "add its language to languages.json");
    }
    return validators;
}

void read_grader(const Package& package, Draft& draft) {
    std::vector<fs::path> paths = package.list_programs("graders", draft.diagnostics);
    std::erase_if(paths, is_header_or_note);
    if (paths.empty()) return;
    if (!package.is_scored)
        throw FileError(paths[0], "is a grader, but the type is not scoring", "add type: scoring");
    if (paths.size() > 1) throw FileError(paths[1], "is a second grader", "keep one");
    draft.problem.grader = validator_at(paths[0], package);
    if (!draft.problem.grader->source.language.empty()) return;
    throw FileError(paths[0], "is a grader in none of our languages",
                    "add its language to languages.json");
}

}  // namespace

void read_validators(const Package& package, const Strings& kind, Draft& draft) {
    read_input_validators(package, draft);
    read_grader(package, draft);

    const bool is_interactive = draft.problem.kind == Problem::Kind::interactive;
    const bool needs_one = !draft.problem.checks_one_output();
    if (package.is_legacy && !contains(kind, "custom") && !needs_one) {
        for (const char* folder : {"output_validators", "output_validator"}) {
            if (package.list(folder).empty()) continue;
            draft.diagnostics.warn(package.folder / folder, "is passed over",
                                   "to use it, add validation: custom to problem.yaml");
        }
        return;
    }
    std::vector<JurySource> validators = output_validators(package, draft.diagnostics);
    if (validators.empty() && (package.is_legacy || needs_one)) {
        throw FileError(package.folder / "problem.yaml", "needs an output validator, and has none",
                        "add one");
    }
    if (!is_interactive) {
        draft.problem.checkers = std::move(validators);
        return;
    }
    draft.problem.interactor = validators.front();
    if (validators.size() > 1) {
        throw FileError(package.folder, "is interactive and has several output validators",
                        "keep one");
    }
}

}  // namespace judge::kattis
