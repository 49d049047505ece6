#pragma once

#include "judging/prepared_problem.hpp"
#include "support/bounds.hpp"

// What is shown of a failure. Nothing here can change a verdict.
namespace judge {

/// The room that a page has for the texts of all its failures.
constexpr std::size_t page_evidence_bytes = 16 * mib;

/// How many failures of one submission get a picture or a dialogue, each of which costs a run.
constexpr int most_illustrated = 20;

/// The parts of the input, the answer and the output that bear on the check.
Evidence evidence_of(const Checker& checker, const CaseData& data, std::string_view output,
                     const Check& check);

/// Asks the problem's visualizer, if it has one. Its failure is only noted in the evidence.
void add_picture(const PreparedProblem& prepared, Worker& worker, const CaseData& data,
                 std::string_view output, Evidence& evidence, const std::stop_token& stop = {});

/// Which of the prepared cases a result is of.
std::size_t index_of_case(const PreparedProblem& prepared, const CaseSummary& test);

/// In an interactive problem, gives a failure the dialogue of a second run.
void add_dialogue(const PreparedProblem& prepared, const Program& program, const CaseData& data,
                  const CaseSettings& settings, CaseResult& failure,
                  const std::stop_token& stop = {});

/// Adds one note for each reason that left a failure without its picture.
void note_missing_pictures(SubmissionResult& result);

}  // namespace judge
