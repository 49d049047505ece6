#pragma once

#include <condition_variable>
#include <deque>
#include <set>

#include "analysis/mutation/sieve.hpp"
#include "support/clock.hpp"
#include "support/temp_folder.hpp"

namespace judge {

/// The mutants of some originals. The originals share the time evenly, and each has its mutants in
/// a seeded order in which the kinds of change take turns. It builds them outside the cache, and
/// removes those builds.
class Mutants {
public:
    /// Adds the originals' files to `files`, each one's entry first.
    Mutants(const PreparedProblem& prepared, const std::vector<Original>& originals,
            std::uint64_t seed, std::vector<SourceFile>& files);

    std::size_t size() const { return mutants_.size(); }
    std::size_t original_of(const Mutant& mutant) const { return places_[mutant.file].original; }

    using Screening = judge::Screening;

    /// Judges the next ones on the cases, on all cores, and starts nothing new once `is_over`
    /// holds. After a stop it returns what it has, and a later call screens what was cut short.
    /// A program that passed can be run as long as this object lives. It has `screens` set, unless
    /// it had a build of its own.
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

    struct Placed {
        std::size_t mutant;
        Placement placement;
    };

    /// What is left to do for one original.
    struct Queue {
        std::unique_ptr<Sieve> sieve;
        std::deque<std::size_t> unplaced = {};
        std::deque<Placed> placed = {};
        double seconds_used = 0;
        std::multiset<Clock::time_point> starts = {};  ///< of the work in hand
        bool is_given_up = false;

        bool has_work() const { return !is_given_up && !(unplaced.empty() && placed.empty()); }
    };

    using Lock = std::unique_lock<std::mutex>;
    using Screenings = std::map<std::size_t, Screening>;

    // These need the mutex held. Those that take its lock let go of it while they work.
    void work_until(const Condition& is_over, Worker& worker, Screenings& screenings, Lock& lock,
                    const std::stop_token& stop);
    Queue* next_queue(Queue* last);
    void place_batch(Queue& queue, Worker& worker, Lock& lock, const std::stop_token& stop);
    void screen_next(Queue& queue, Worker& worker, Screenings& screenings, Lock& lock,
                     const std::stop_token& stop);

    Screening screen_alone(Worker& worker, const Mutant& mutant, Sieve::Cases cases,
                           const std::stop_token& stop) const;
    fs::path new_folder() const { return builds_.path() / std::to_string(folders_named_++); }

    const PreparedProblem& prepared_;
    std::vector<FilePlace> places_;  ///< beside the files
    std::vector<Mutant> mutants_;
    TempFolder builds_;
    mutable std::atomic<std::size_t> folders_named_ = 0;

    mutable std::mutex mutex_;
    std::deque<Queue> queues_;  ///< beside the originals
    std::size_t batches_in_hand_ = 0;
    std::condition_variable batch_ended_;
};

}  // namespace judge
