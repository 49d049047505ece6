#include "analysis/shrink.hpp"

#include <set>

namespace judge {
namespace {

/// Shorter, or as long and earlier in the alphabet, which makes numbers smaller.
bool is_simpler(const std::string& input, const std::string& than) {
    return input.size() != than.size() ? input.size() < than.size() : input < than;
}

class Shrinker {
public:
    Shrinker(Workshop& workshop, Prober& prober, const SearchSpace& space, Specimen& best,
             double seconds, const StopRequest& stop, Observer& observer)
        : workshop_(workshop),
          prober_(prober),
          space_(space),
          best_(best),
          seconds_(seconds),
          stop_(stop),
          observer_(observer) {}

    std::size_t run() {
        constexpr std::size_t few_draws = 32;
        for (std::size_t before = SIZE_MAX; before != steps_ && !stop_();) {
            before = steps_;
            // The passes that can take the most off for the least work come first.
            try_no_draws();
            lower_size();
            if (draw_count() <= few_draws) cut_draws();
            try_fresh_seeds();
            cut_draws();
            lower_draws();
        }
        return steps_;
    }

private:
    using MakeCall = std::function<GeneratorCall(std::size_t)>;

    /// Tries the calls on all cores, and adopts the first that is simpler and still fails.
    /// Returns its index, or `count`.
    std::size_t adopt_first(std::size_t count, const MakeCall& make,
                            const StopRequest& give_up = {}) {
        std::mutex mutex;
        std::map<std::size_t, Specimen> found;
        workshop_.find_first(
            count, [&](Worker& worker, std::size_t index, const StopRequest& beaten) {
                if (stop_() || (give_up && give_up())) return true;
                std::optional<Specimen> specimen;
                try {
                    specimen = prober_.try_call(worker, make(index), &best_,
                                                [&] { return beaten() || stop_(); });
                } catch (const JudgeError&) {
                    return false;  // a call that the generator does not take is merely no help
                }
                if (!specimen || specimen->trial.result.verdict != best_.trial.result.verdict)
                    return false;
                const std::lock_guard lock(mutex);
                found.emplace(index, std::move(*specimen));
                return true;
            });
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
        adopt_first(space_.args.size(), [&](std::size_t index) {
            return GeneratorCall{best_.call.seed, best_.call.size, space_.args[index], Draws()};
        });
    }

    /// Bisects towards the lowest value at which the edited call still fails.
    template <typename Number, typename Edit>
    void bisect(Number lowest, Number failing, Edit edit) {
        for (Number next = lowest; lowest < failing && !stop_();
             next = lowest + (failing - lowest) / 2) {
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
            if (space_.args.empty()) return GeneratorCall{fresh_seed(base, index), size};
            // Half the tries keep the ARGS that are known to fail.
            const Strings& args =
                index % 2 ? space_.args[index / 2 % space_.args.size()] : best_.call.args;
            return GeneratorCall{fresh_seed(base, index), size, args};
        };
        // A size at which nothing fails must leave time for the other passes, if there are any.
        return adopt_first(tries, make, best_.call.draws ? after(seconds_ / 6) : StopRequest()) <
               tries;
    }

    /// Deletes or zeroes runs of draws, from halves down to single ones.
    void cut_draws() {
        constexpr std::size_t most_runs = 512;
        for (std::size_t length = draw_count() / 2; length > 0 && !stop_(); length /= 2) {
            if (draw_count() / length > most_runs) return;
            for (std::size_t start = 0; start < draw_count() && !stop_();) {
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

    void lower_draws() {
        constexpr std::size_t most_lowered = 512;
        for (std::size_t i = 0; i < std::min(draw_count(), most_lowered) && !stop_(); ++i) {
            bisect<std::uint64_t>(0, (*best_.call.draws)[i],
                                  [i](GeneratorCall& call, std::uint64_t draw) {
                                      if (call.draws && i < call.draws->size())
                                          (*call.draws)[i] = draw;
                                  });
        }
    }

    Workshop& workshop_;
    Prober& prober_;
    const SearchSpace& space_;
    Specimen& best_;
    double seconds_;
    const StopRequest& stop_;
    Observer& observer_;
    std::set<std::int64_t> sizes_tried_;
    std::size_t batches_ = 0;
    std::size_t steps_ = 0;
};

}  // namespace

std::uint64_t fresh_seed(std::uint64_t seed, std::size_t index) {
    const Key key = Key().add("stress", std::to_string(seed)).add("index", std::to_string(index));
    return key.number() % INT32_MAX;
}

std::optional<Specimen> Prober::try_call(Worker& worker, GeneratorCall call,
                                         const Specimen* to_beat, const StopRequest& stop) {
    CaseMaker& maker = referee_.cases();
    const CaseSettings& settings = referee_.problem().settings;
    const std::string which = "the case from the arguments " + shell_line(call.arguments());
    try {
        Generated generated = maker.generate_and_record(worker, call, stop);
        if (to_beat && !is_simpler(generated.input, to_beat->generated)) return std::nullopt;
        CaseData data{maker.validated(worker, generated.input, settings, stop), ""};
        if (maker.has_reference()) data.answer = maker.solve(worker, data.input, which, stop);
        auto trial = referee_.judge(worker, program_, data, settings, stop);
        if (!trial) return std::nullopt;
        call.draws = std::move(generated.draws);
        return Specimen{std::move(call), std::move(generated.input), std::move(data),
                        std::move(*trial)};
    } catch (const InvalidInput& refusal) {
        throw JudgeError("the generator is at fault: {} is invalid: {}", which, refusal.what());
    } catch (const JudgeError&) {
        if (stop()) return std::nullopt;  // a helper was cancelled
        throw;
    }
}

std::size_t shrink(Workshop& workshop, Prober& prober, const SearchSpace& space, Specimen& failure,
                   double seconds, const StopRequest& stop, Observer& observer) {
    return Shrinker(workshop, prober, space, failure, seconds, stop, observer).run();
}

}  // namespace judge
