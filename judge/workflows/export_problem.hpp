#pragma once

#include "formats/export.hpp"
#include "formats/workspace/workspace.hpp"
#include "judging/evaluation.hpp"

namespace judge {

struct ExportResult {
    Strings notes;
    Strings faults;  ///< if there are any, no file was written
    std::size_t cases = 0;
    std::size_t solutions = 0;
};

/// Judges the stored solutions, writes the package, and judges them again in that. It becomes `zip`
/// only if every verdict and score is the same. Throws a FileError if the version cannot express
/// the problem.
ExportResult export_problem(Machine& machine, const Workspace& workspace, const Problem& problem,
                            std::uint64_t seed, PackageVersion version, const fs::path& zip,
                            Observer& observer, const std::stop_token& stop);

}  // namespace judge
