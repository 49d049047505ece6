#include "analysis/search/shrink.hpp"

#include <set>

namespace judge {
namespace {

class Shrinker {
public:
    Shrinker(WorkerPool& pool, const JudgeCall& judge_call, const SearchSpace& space,
             JudgedInput& best, double seconds, Observer& observer, const std::stop_token& stop)
        : pool_(pool),
          judge_call_(judge_call),
          space_(space),
          best_(best),
          seconds_(seconds),
          observer_(observer),
          time_is_up_(after(seconds), stop) {}

    Shrinking run() try {
        constexpr std::size_t few_draws = 32;
        for (std::size_t before = SIZE_MAX; before != steps_;) {
            before = steps_;
            // The passes that can take the most off for the least work come first.
            try_no_draws();
            lower_size();
            if (draw_count() <= few_draws) cut_draws();
            try_fresh_seeds();
            cut_draws();
            if (draw_count() <= few_draws) drop_items();
            simplify_values();
            lower_draws();
        }
        return {steps_};
    } catch (const Cancelled&) {
        return {steps_, true};
    }

private:
    using MakeCall = std::function<GeneratorCall(std::size_t)>;

    std::optional<JudgedInput> simpler_failure(Worker& worker, const GeneratorCall& call,
                                               const std::stop_token& stop) const try {
        auto judged = judge_call_(worker, call, &best_, stop);
        if (judged && judged->result.verdict != best_.result.verdict) judged.reset();
        return judged;
    } catch (const JudgeError&) {
        return std::nullopt;  // a call that the generator does not take is merely no help
    }

    /// Tries the calls on all cores, and adopts the first that is simpler and still fails.
    /// Returns its index, or `count`.
    std::size_t adopt_first(std::size_t count, const MakeCall& make,
                            const Condition& give_up = {}) {
        std::mutex mutex;
        std::map<std::size_t, JudgedInput> found;
        const auto ends_pass = [&](Worker& worker, std::size_t index, const std::stop_token& stop) {
            if (give_up && give_up()) return true;
            auto failure = simpler_failure(worker, make(index), stop);
            if (!failure) return false;
            const std::lock_guard lock(mutex);
            found.emplace(index, std::move(*failure));
            return true;
        };
        pool_.find_first(count, ends_pass, time_is_up_.token());
        if (found.empty()) return count;
        best_ = std::move(found.begin()->second);
        observer_.working("shrinking, now " + counted(best_.data.input.size(), "byte"), ++steps_,
                          0);
        return found.begin()->first;
    }

    bool adopt(const GeneratorCall& call) {
        return adopt_first(1, [&](std::size_t) { return call; }) == 0;
    }

    std::size_t draw_count() const { return best_.call.draws ? best_.call.draws->size() : 0; }

    void try_no_draws() {
        if (!best_.call.draws || !best_.call.size) return;
        adopt_first(space_.modes.size(), [&](std::size_t index) {
            return GeneratorCall{best_.call.seed, best_.call.size, space_.modes[index], Draws()};
        });
    }

    /// Bisects towards the lowest value at which the edited call still fails.
    template <typename Number, typename Edit>
    void bisect(Number lowest, Number failing, Edit edit) {
        for (Number next = lowest; lowest < failing; next = lowest + (failing - lowest) / 2) {
            GeneratorCall call = best_.call;
            edit(call, next);
            if (adopt(call)) {
                failing = next;
            } else {
                lowest = next + 1;
            }
        }
    }

    void lower_size() {
        if (!best_.call.size) return;
        bisect(space_.smallest, *best_.call.size,
               [](GeneratorCall& call, std::int64_t size) { call.size = size; });
    }

    /// The same draws mean something else at another size, so a small failure is often easier to
    /// find anew than to reach.
    void try_fresh_seeds() {
        constexpr std::size_t tries_at_a_small_size = 400;
        constexpr std::size_t tries_at_a_large_size = 12;
        constexpr std::int64_t small_sizes = 4;
        if (!best_.call.size) {
            adopt_fresh(std::nullopt, 5 * tries_at_a_small_size);
            return;
        }
        for (std::int64_t step = 0; space_.smallest + step < *best_.call.size;
             step = step < small_sizes ? step + 1 : 4 * step) {
            const std::int64_t size = space_.smallest + step;
            if (!sizes_tried_.insert(size).second) continue;
            if (adopt_fresh(size,
                            step < small_sizes ? tries_at_a_small_size : tries_at_a_large_size))
                return;
        }
        if (!best_.call.draws) adopt_fresh(best_.call.size, tries_at_a_small_size);
    }

    bool adopt_fresh(std::optional<std::int64_t> size, std::size_t tries) {
        const std::uint64_t base = fresh_seed(best_.call.seed, ++batches_);
        const auto make = [&](std::size_t index) {
            if (space_.modes.empty()) return GeneratorCall{fresh_seed(base, index), size};
            // Half the tries keep the ARGS that are known to fail.
            const GeneratorMode& mode =
                index % 2 ? space_.modes[index / 2 % space_.modes.size()] : best_.call.mode;
            return GeneratorCall{fresh_seed(base, index), size, mode};
        };
        // A size at which nothing fails must leave time for the other passes, if there are any.
        return adopt_first(tries, make, best_.call.draws ? after(seconds_ / 6) : Condition()) <
               tries;
    }

    /// Deletes or zeroes runs of draws, from halves down to single ones.
    void cut_draws() {
        constexpr std::size_t most_runs = 512;
        for (std::size_t length = draw_count() / 2; length > 0; length /= 2) {
            if (draw_count() / length > most_runs) return;
            for (std::size_t start = 0; start < draw_count();) {
                const std::size_t runs = (draw_count() - start + length - 1) / length;
                const std::size_t adopted = adopt_first(2 * runs, [&](std::size_t index) {
                    return with_run_cut(start + index / 2 * length, length, index % 2 == 0);
                });
                if (adopted == 2 * runs) break;
                start += adopted / 2 * length;
            }
        }
    }

    GeneratorCall with_run_cut(std::size_t start, std::size_t length, bool deleted) const {
        GeneratorCall call = best_.call;
        Draws& draws = *call.draws;
        const auto first = draws.begin() + static_cast<std::ptrdiff_t>(start);
        const auto last =
            first + static_cast<std::ptrdiff_t>(std::min(length, draws.size() - start));
        if (deleted) {
            draws.erase(first, last);
        } else {
            std::fill(first, last, 0);
        }
        return call;
    }

    /// Where SIZE counts the items of a list, one goes only if its draws go too.
    void drop_items() {
        constexpr std::size_t most_draws_of_an_item = 3;
        const auto without_item = [&](std::size_t index) {
            GeneratorCall call = with_run_cut(index % draw_count(), 1 + index / draw_count(), true);
            --*call.size;
            return call;
        };
        while (best_.call.size > space_.smallest) {
            const std::size_t count = most_draws_of_an_item * draw_count();
            if (adopt_first(count, without_item) == count) return;
        }
    }

    /// Changes all the draws of one value together, so that a tie stays one. In a range that starts
    /// below 0, the shortest numbers lie around a landmark and not at its low end.
    void simplify_values() {
        constexpr std::size_t most_values = 32;
        const Draws draws = best_.call.draws.value_or(Draws());
        const std::set<std::uint64_t> values(draws.begin(), draws.end());
        if (values.size() > most_values) return;
        Draws targets = {0, 1};
        for (const std::uint64_t mark : space_.landmarks)
            append(targets, {mark, mark + 1, mark - 1});

        for (const std::uint64_t value : values) {
            const GeneratorCall base = best_.call;
            const auto with_value = [&](std::uint64_t target) {
                GeneratorCall call = base;
                std::replace(call.draws->begin(), call.draws->end(), value, target);
                return call;
            };
            const auto with_target = [&](std::size_t index) { return with_value(targets[index]); };
            if (!base.draws || adopt_first(targets.size(), with_target) < targets.size()) continue;
            if (std::count(base.draws->begin(), base.draws->end(), value) < 2) continue;
            bisect<std::uint64_t>(0, value, [&](GeneratorCall& call, std::uint64_t target) {
                call = with_value(target);
            });
        }
    }

    void lower_draws() {
        constexpr std::size_t most_lowered = 512;
        for (std::size_t i = 0; i < std::min(draw_count(), most_lowered); ++i) {
            bisect<std::uint64_t>(0, (*best_.call.draws)[i],
                                  [i](GeneratorCall& call, std::uint64_t draw) {
                                      if (call.draws && i < call.draws->size())
                                          (*call.draws)[i] = draw;
                                  });
        }
    }

    WorkerPool& pool_;
    const JudgeCall& judge_call_;
    const SearchSpace& space_;
    JudgedInput& best_;
    double seconds_;
    Observer& observer_;
    StopWhen time_is_up_;
    std::set<std::int64_t> sizes_tried_;
    std::size_t batches_ = 0;
    std::size_t steps_ = 0;
};

}  // namespace

std::uint64_t fresh_seed(std::uint64_t seed, std::size_t index) {
    const Key key = Key().add("stress", std::to_string(seed)).add("index", std::to_string(index));
    return key.number() % INT32_MAX;
}

bool is_simpler(const std::string& input, const std::string& than) {
    return input.size() != than.size() ? input.size() < than.size() : input < than;
}

Shrinking shrink(WorkerPool& pool, const JudgeCall& judge_call, const SearchSpace& space,
                 JudgedInput& failure, double seconds, Observer& observer,
                 const std::stop_token& stop) {
    return Shrinker(pool, judge_call, space, failure, seconds, observer, stop).run();
}

}  // namespace judge
