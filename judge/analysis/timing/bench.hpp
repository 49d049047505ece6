#pragma once

#include "analysis/timing/growth.hpp"
#include "analysis/timing/statistics.hpp"
#include "judging/prepared_problem.hpp"

namespace judge {

struct CaseTiming {
    std::string id;
    std::size_t input_bytes = 0;
    double median_ms = 0;
    std::uint64_t instructions = 0;  ///< here and below, 0 unless they are counted
};

struct GroupTiming {
    std::string group;
    std::vector<std::size_t> cases = {};  ///< in Timing::cases
    double median_ms = 0;                 ///< of a case in the group
    std::size_t memory_kib = 0;
    std::uint64_t instructions = 0;  ///< of all its cases

    /// "size" for the generator's, or else "bytes". Empty unless the cases span sizes.
    std::string size_unit = {};
    std::vector<SizedCost> costs = {};  ///< in instructions, or else in milliseconds
    std::optional<PowerLaw> growth = {};
};

struct Timing {
    SubmissionResult result;  ///< unless its verdict is AC, nothing below is filled in

    std::vector<double> rounds_ms;  ///< the time for all cases, in each round
    double median_ms = 0;
    std::size_t memory_kib = 0;
    std::uint64_t instructions = 0;
    std::uint64_t instructions_again = 0;
    Ratio ratio;  ///< against the first submission that was timed
    std::vector<GroupTiming> groups;
    std::vector<CaseTiming> cases;

    bool is_timed() const { return result.verdict == Verdict::AC; }
    bool counts_repeat() const;
    const CaseTiming& slowest_case() const;
};

struct BenchResult {
    ProblemSummary problem;
    std::uint64_t seed = 1;
    Isolation isolation = Isolation::full;
    std::size_t rounds = 0;
    std::vector<Timing> timings;
    Strings selection = {};  ///< the cases and groups that were named; empty for all
    bool counts_instructions = false;

    /// Null if none was timed.
    const Timing* baseline() const;

    /// Of counts, it is unbounded unless both repeat.
    Ratio ratio_of(const Timing& timing, const Timing& base) const;
};

/// Fits each group's growth to its counts, or with none to its times.
void fit_growths(const PreparedProblem& prepared, Timing& timing);

/// Times compiled submissions one run at a time, in a new shuffled order on every case of every
/// round, checking each output. Stops when every ratio is tight, or after `seconds`.
BenchResult bench(const PreparedProblem& prepared, std::vector<Submission> submissions,
                  double seconds, Observer& observer);

}  // namespace judge
