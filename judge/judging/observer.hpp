#pragma once

#include <string_view>

#include "results/result.hpp"

namespace judge {

/// Told of the work as it goes.
class Observer {
public:
    virtual ~Observer() = default;

    /// From any thread. `total` is 0 where it is not known.
    virtual void working(std::string_view /*activity*/, std::size_t /*done*/,
                         std::size_t /*total*/) {}

    // From one thread at a time. Submissions finish in their order.
    virtual void deriving_time_limit(const std::string& /*problem*/, std::size_t /*submissions*/) {}
    virtual void problem_started(const ProblemSummary&, const Strings& /*submissions*/) {}
    virtual void submission_finished(const SubmissionResult&) {}

    // After all have finished. Neither kind of run changes a verdict.
    virtual void seeking_crash(const SubmissionResult&) {}
    virtual void sought_crash(const Crash* /*if found*/) {}
    virtual void ran_unanswered(const SubmissionResult&, const CaseResult&) {}
};

}  // namespace judge
