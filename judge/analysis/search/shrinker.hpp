#pragma once

#include "analysis/search/input_source.hpp"

namespace judge {

/// Shorter, or as long and earlier in the alphabet, which makes numbers smaller.
inline bool is_simpler(const std::string& input, const std::string& than) {
    return input.size() != than.size() ? input.size() < than.size() : input < than;
}

/// Holds the simplest failure so far, and tries others on all cores. Its outcome does not depend on
/// how many those are.
class Shrinker {
public:
    Shrinker(JudgedInput& failure, const ShrinkJob& job)
        : best_(failure), job_(job), time_is_up_(after(job.seconds), job.stop) {}

    const JudgedInput& best() const { return best_; }
    std::size_t steps() const { return steps_; }

    /// Calls `passes` for as long as that gains anything.
    Shrinking repeat(const std::function<void()>& passes);

    /// May throw a JudgeError, which counts as nothing.
    using Make = std::function<std::optional<JudgedInput>(Worker&, std::size_t index,
                                                          const std::stop_token&)>;

    /// Adopts the first that is simpler and fails in the same way. Returns its index, or `count`.
    std::size_t adopt_first(std::size_t count, const Make& make, const Condition& give_up = {});

private:
    std::optional<JudgedInput> simpler_failure(Worker& worker, const Make& make, std::size_t index,
                                               const std::stop_token& stop) const;

    JudgedInput& best_;
    const ShrinkJob& job_;
    StopWhen time_is_up_;
    std::size_t steps_ = 0;
};

/// Bisects towards the lowest value that `adopts` takes.
template <typename Number, typename Adopts>
void lower_by_halves(Number lowest, Number failing, Adopts adopts) {
    for (Number next = lowest; lowest < failing; next = lowest + (failing - lowest) / 2) {
        if (adopts(next)) {
            failing = next;
        } else {
            lowest = next + 1;
        }
    }
}

}  // namespace judge
