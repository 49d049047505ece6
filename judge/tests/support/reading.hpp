#pragma once

#include "formats/formats.hpp"
#include "tests/support/space.hpp"

// What a reader makes of files, in the test's own process.
namespace judge::test {

/// Either a problem that has cases, or why the judge would refuse it with exit code 2.
struct Reading {
    std::optional<Problem> problem;
    std::string refusal;

    const Problem* operator->() const {
        if (!problem) throw std::runtime_error("it was refused: " + refusal);
        return &*problem;
    }

    /// A line each.
    std::string warnings() const {
        return join(converted((*this)->warnings, std::mem_fn(&Diagnostic::text)), "\n");
    }

    /// With spaces between them.
    std::string case_ids() const {
        return join(converted((*this)->cases, [](const Case& test) { return test.id; }), " ");
    }
};

/// Paths in requests and in messages start from the current folder.
class InFolder {
public:
    explicit InFolder(const fs::path& folder) { fs::current_path(folder); }
    InFolder(const InFolder&) = delete;
    InFolder& operator=(const InFolder&) = delete;
    ~InFolder() { fs::current_path(before_); }

private:
    fs::path before_ = fs::current_path();
};

inline Reading read_request(const Space& space, ProblemRequest request) {
    static const LanguageTable languages(
        {source_root() / "judge/toolchain/languages/languages.json"});
    const InFolder inside(space.path());
    if (request.temp_folder.empty()) request.temp_folder = fs::temp_directory_path();
    try {
        Problem problem = read_problem(request, Workspace(space.path()), languages);
        problem.select_cases();
        return {std::move(problem), ""};
    } catch (const FileError& error) {
        return {std::nullopt, error.what()};
    } catch (const CallError& error) {
        return {std::nullopt, error.what()};
    }
}

/// As for `judge run PROBLEM [SOURCE]`.
inline Reading read_in(const Space& space, const std::string& problem,
                       const fs::path& source = {}) {
    return read_request(space, {.name_or_path = problem, .source = source});
}

/// As for `judge run SOURCE`.
inline Reading read_beside(const Space& space, const std::string& source) {
    return read_request(space, {.name_or_path = source, .source = source, .is_source_alone = true});
}

}  // namespace judge::test

#define CHECK_HAS(whole, part)                                                             \
    do {                                                                                   \
        const std::string searched = (whole);                                              \
        CHECK_MESSAGE(::judge::test::has(searched, part), part, " is not in: ", searched); \
    } while (false)

#define CHECK_REFUSED(reading, text) CHECK_HAS((reading).refusal, text)
#define CHECK_WARNS(reading, text) CHECK_HAS((reading).warnings(), text)
