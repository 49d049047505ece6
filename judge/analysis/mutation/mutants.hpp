#pragma once

#include <atomic>
#include <deque>
#include "analysis/audit/result.hpp"
#include "judging/prepared_problem.hpp"
#include "support/bounds.hpp"
#include "support/temp_folder.hpp"

namespace judge {

/// A longer file is not changed.
constexpr std::size_t max_mutated_bytes = 64 * kib;

/// An accepted solution, and how long a mutant of it may run.
class Original {
public:
    /// The submission has passed every case, and must outlive this.
    explicit Original(const Submission& submission);

    const Submission& submission() const { return submission_; }

    /// A mutant that loops for ever must not cost the whole time limit, so one is stopped at a few
    /// times what the solution itself takes: on this case, or on its slowest.
    double patience_s(std::size_t test) const;
    double patience_s() const { return patience_s(quickest_first_.back()); }

    const std::vector<std::size_t>& quickest_cases_first() const { return quickest_first_; }

private:
    const Submission& submission_;
    std::vector<std::size_t> quickest_first_;
};

/// The mutants of some originals in a seeded order, in which the originals take turns, and so do
/// the kinds of change in each. It builds them outside the cache, and removes those builds.
class Mutants {
public:
    /// Adds the originals' files to `files`, each one's entry first.
    Mutants(const PreparedProblem& prepared, const std::vector<Original>& originals,
            std::uint64_t seed, std::vector<SourceFile>& files);

    std::size_t size() const { return mutants_.size(); }

    std::size_t original_of(const Mutant& mutant) const { return places_[mutant.file].original; }

    /// What became of a mutant on the problem's cases.
    struct Screening {
        Mutant mutant;
        std::size_t MutantCounts::*fate = &MutantCounts::untried;  ///< its count, unless it passed
        std::optional<Program> program = {};                       ///< if it passed
        std::optional<CaseResult> failure = {};                    ///< if that was a JE
    };

    /// Judges the next ones on the cases, on all cores, and starts nothing new once `is_over`
    /// holds. After a stop it returns what it has, and a later call screens what was cut short.
    /// A program that passed can be run as long as this object lives.
    std::vector<Screening> screen_until(const Condition& is_over, const std::stop_token& stop);

    bool is_exhausted() const;

    /// No more of this original's mutants are screened.
    void give_up(std::size_t original);

    /// Gives one an ordinary build of its own, and judges it on every case. Threads may share this.
    Screening screen_alone(Worker& worker, const Mutant& mutant, const std::stop_token& stop) const;

private:
    struct FilePlace {
        std::size_t original;
        std::string unit;
    };

    Screening judge_on_cases(Worker& worker, const Original& original, Program program,
                             const std::stop_token& stop) const;

    const PreparedProblem& prepared_;
    const std::vector<Original>& originals_;
    std::vector<FilePlace> places_;  ///< beside the files
    std::vector<Mutant> mutants_;
    std::deque<Mutant> waiting_;
    mutable std::atomic<std::size_t> builds_made_ = 0;
    TempFolder builds_;
};

}  // namespace judge
