#include "analysis/search/shrink_draws.hpp"

#include <set>
#include "analysis/search/shrinker.hpp"

namespace judge {
namespace {

class DrawShrinker {
public:
    DrawShrinker(JudgedInput& failure, const Generate& generate, const SearchSpace& space,
                 const ShrinkJob& job)
        : shrinker_(failure, job), generate_(generate), space_(space), seconds_(job.seconds) {}

    Shrinking run() {
        return shrinker_.repeat([this] {
            constexpr std::size_t few_draws = 32;
            // The passes that can take the most off for the least work come first.
            try_no_draws();
            lower_size();
            if (draw_count() <= few_draws) cut_draws();
            try_fresh_seeds();
            cut_draws();
            if (draw_count() <= few_draws) drop_items();
            simplify_values();
            lower_draws();
        });
    }

private:
    using MakeCall = std::function<GeneratorCall(std::size_t)>;

    const JudgedInput& best() const { return shrinker_.best(); }

    std::size_t adopt_first(std::size_t count, const MakeCall& make,
                            const Condition& give_up = {}) {
        const auto generate = [&](Worker& worker, std::size_t index, const std::stop_token& stop) {
            return generate_(worker, make(index), stop);
        };
        return shrinker_.adopt_first(count, generate, give_up);
    }

    bool adopt(const GeneratorCall& call) {
        return adopt_first(1, [&](std::size_t) { return call; }) == 0;
    }

    std::size_t draw_count() const { return best().call.draws ? best().call.draws->size() : 0; }

    void try_no_draws() {
        if (!best().call.draws || !best().call.size) return;
        adopt_first(space_.modes.size(), [&](std::size_t index) {
            return GeneratorCall{best().call.seed, best().call.size, space_.modes[index], Draws()};
        });
    }

    /// Bisects towards the lowest value at which the edited call still fails.
    template <typename Number, typename Edit>
    void bisect(Number lowest, Number failing, Edit edit) {
        lower_by_halves(lowest, failing, [&](Number next) {
            GeneratorCall call = best().call;
            edit(call, next);
            return adopt(call);
        });
    }

    void lower_size() {
        if (!best().call.size) return;
        bisect(space_.smallest, *best().call.size,
               [](GeneratorCall& call, std::int64_t size) { call.size = size; });
    }

    /// The same draws mean something else at another size, so a small failure is often easier to
    /// find anew than to reach.
    void try_fresh_seeds() {
        constexpr std::size_t tries_at_a_small_size = 400;
        constexpr std::size_t tries_at_a_large_size = 12;
        constexpr std::int64_t small_sizes = 4;
        if (!best().call.size) {
            adopt_fresh(std::nullopt, 5 * tries_at_a_small_size);
            return;
        }
        for (std::int64_t step = 0; space_.smallest + step < *best().call.size;
             step = step < small_sizes ? step + 1 : 4 * step) {
            const std::int64_t size = space_.smallest + step;
            if (!sizes_tried_.insert(size).second) continue;
            if (adopt_fresh(size,
                            step < small_sizes ? tries_at_a_small_size : tries_at_a_large_size))
                return;
        }
        if (!best().call.draws) adopt_fresh(best().call.size, tries_at_a_small_size);
    }

    bool adopt_fresh(std::optional<std::int64_t> size, std::size_t tries) {
        const std::uint64_t base = fresh_seed(best().call.seed, ++batches_);
        const auto make = [&](std::size_t index) {
            if (space_.modes.empty()) return GeneratorCall{fresh_seed(base, index), size};
            // Half the tries keep the ARGS that are known to fail.
            const GeneratorMode& mode =
                index % 2 ? space_.modes[index / 2 % space_.modes.size()] : best().call.mode;
            return GeneratorCall{fresh_seed(base, index), size, mode};
        };
        // A size at which nothing fails must leave time for the other passes, if there are any.
        return adopt_first(tries, make, best().call.draws ? after(seconds_ / 6) : Condition()) <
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
        GeneratorCall call = best().call;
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
        while (best().call.size > space_.smallest) {
            const std::size_t count = most_draws_of_an_item * draw_count();
            if (adopt_first(count, without_item) == count) return;
        }
    }

    /// Changes all the draws of one value together, so that a tie stays one. In a range that starts
    /// below 0, the shortest numbers lie around a landmark and not at its low end.
    void simplify_values() {
        constexpr std::size_t most_values = 32;
        const Draws draws = best().call.draws.value_or(Draws());
        const std::set<std::uint64_t> values(draws.begin(), draws.end());
        if (values.size() > most_values) return;
        Draws targets = {0, 1};
        for (const std::uint64_t mark : space_.landmarks)
            append(targets, {mark, mark + 1, mark - 1});

        for (const std::uint64_t value : values) {
            const GeneratorCall base = best().call;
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
            bisect<std::uint64_t>(0, (*best().call.draws)[i],
                                  [i](GeneratorCall& call, std::uint64_t draw) {
                                      if (call.draws && i < call.draws->size())
                                          (*call.draws)[i] = draw;
                                  });
        }
    }

    Shrinker shrinker_;
    const Generate& generate_;
    const SearchSpace& space_;
    double seconds_;
    std::set<std::int64_t> sizes_tried_;
    std::size_t batches_ = 0;
};

}  // namespace

Shrinking shrink_draws(JudgedInput& failure, const Generate& generate, const SearchSpace& space,
                       const ShrinkJob& job) {
    return DrawShrinker(failure, generate, space, job).run();
}

}  // namespace judge
