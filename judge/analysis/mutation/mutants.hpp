#pragma once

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
    const Mutant& operator[](std::size_t index) const { return mutants_[index]; }
    std::size_t original_of(const Mutant& mutant) const { return places_[mutant.file].original; }

    /// What became of a mutant on the problem's cases.
    struct Screening {
        std::size_t MutantCounts::*fate = &MutantCounts::untried;  ///< its count, unless it passed
        std::optional<Program> program = {};                       ///< if it passed
        std::optional<CaseResult> failure = {};                    ///< if that was a JE
    };

    /// Builds one, and judges it on the cases. Threads may share this.
    Screening screen(Worker& worker, std::size_t index, const std::stop_token& stop) const;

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
    TempFolder builds_;
};

}  // namespace judge
