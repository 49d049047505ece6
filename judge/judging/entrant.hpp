#pragma once

#include <optional>

#include "judging/result.hpp"
#include "judging/workshop.hpp"
#include "problem/problem.hpp"

namespace judge {

bool is_named_as_function(const fs::path& file);

/// Throws if the problem has no function form in this language.
fs::path driver_for(const Problem& problem, const Language& language);

/// A solution on its way to being judged.
struct Entrant {
    /// Reads the source. A file that cannot be judged at all is a UserError.
    Entrant(const Problem& problem, SubmissionRef entered, const LanguageTable& languages);

    /// Settles the style and compiles. Afterwards either `program` is set, or `result` is final:
    /// skipped or CE.
    void build(const Problem& problem, Workshop& workshop, Worker& worker,
               std::optional<Style> style, const StopRequest& stop = {});

    SubmissionRef solution;
    Source source;
    std::optional<Program> program;
    SubmissionResult result;
};

}  // namespace judge
