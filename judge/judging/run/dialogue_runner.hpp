// What else an interactor is used for, besides `run_in_dialogue`.

#pragma once

#include "judging/run/case_job.hpp"

namespace judge {

/// What it makes of a command that stands in for a submission.
Check check_of_dialogue(const Command& command, const CaseData& data, const CaseTerms& terms,
                        Worker& worker, const std::stop_token& stop);

/// What the two say to each other in a run of its own, which decides nothing.
std::string transcribe(const CaseJob& job, Worker& worker, const std::stop_token& stop);

/// What an interactor leaves for the checker after its dialogue with the reference. Throws a
/// JuryError, which names the input by `which`, unless it accepts.
std::string answer_by_dialogue(const JuryProgram& reference, const std::string& input,
                               const std::string& which, const CaseTerms& terms, Worker& worker,
                               const std::stop_token& stop);

}  // namespace judge
