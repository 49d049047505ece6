#pragma once

#include "judging/prepared_problem.hpp"

// A submission to an output-only problem that is the answers themselves, and no program.
namespace judge {

/// The answers in a folder or in one file, by the IDs of their cases. A file belongs to the case
/// whose ID ends in its path, less the extension; a lone file to the one case that is no sample.
/// Throws a FileError if a file fits no case or several.
FileSet read_answer_files(const Problem& problem, const SourceRef& source);

/// Checks the answer to one of the prepared cases. A sample needs none.
CaseResult judge_answer_file(const PreparedProblem& prepared, Worker& worker,
                             const FileSet& answers, std::size_t index,
                             const std::stop_token& stop);

}  // namespace judge
