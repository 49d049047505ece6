#pragma once

#include "analysis/mutation/changes.hpp"
#include "judging/prepared_problem.hpp"
#include "support/bounds.hpp"

namespace judge {

/// A longer file is not changed.
constexpr std::size_t max_mutated_bytes = 64 * kib;

/// An accepted solution, and how long a mutant of it may run.
class Original {
public:
    /// How many seconds a mutant may take on a case.
    using Patience = std::function<double(std::size_t test)>;

    /// The submission has passed every case, and must outlive this. A patience of the caller's own
    /// can only shorten the usual one.
    explicit Original(const Submission& submission, Patience patience = {});

    const Submission& submission() const { return submission_; }

    /// A mutant that loops for ever must not cost the whole time limit, so one is stopped at a few
    /// times what the solution itself takes: on this case, or on its slowest.
    double patience_s(std::size_t test) const;
    double patience_s() const { return patience_s(quickest_first_.back()); }

    const std::vector<std::size_t>& quickest_cases_first() const { return quickest_first_; }

    /// The files that its author wrote in its language, its entry first.
    Strings own_units() const;

    /// Its program with another text for one of those. It is not yet built.
    Program plan_with(const PreparedProblem& prepared, const std::string& unit,
                      std::string text) const;

private:
    const Submission& submission_;
    Patience patience_;
    std::vector<std::size_t> quickest_first_;
};

}  // namespace judge
