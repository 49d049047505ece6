#pragma once

#include "judging/prepared_problem.hpp"

namespace judge {

struct EvaluationOptions {
    using PairFilter = std::function<bool(const SubmissionRef&, const Case&)>;

    bool keep_going = false;      ///< past the case that settles an expectation
    bool draws_pictures = false;  ///< for a page, which also keeps the evidence of more failures

    bool seeks_crashes = false;  ///< after an RE that was not expected; see crash_search.hpp
    PairFilter takes = {};       ///< if set, only these pairs are judged
};

/// The pairs of one shard. They go by name alone, so that a pair keeps its shard when other cases
/// or submissions come and go. In a scored problem one shard has all of a submission, since its
/// failures decide which cases it needs.
EvaluationOptions::PairFilter pairs_of(const Shard& shard, const Problem& problem);

/// Judges compiled submissions on the prepared cases, and returns their results in order.
std::vector<SubmissionResult> evaluate(const PreparedProblem& prepared,
                                       std::vector<Submission> submissions,
                                       const EvaluationOptions& options, Observer& observer,
                                       const std::stop_token& stop = {});

}  // namespace judge
