#include "analysis/search/call_sequence.hpp"

#include <cmath>

#include "analysis/search/draw_edits.hpp"
#include "analysis/search/input_source.hpp"

namespace judge {
namespace {

/// Tries calls of the generator, to learn what it takes.
struct Explorer {
    const PreparedProblem& prepared;
    const CaseSettings& settings;
    Worker& worker;
    const std::stop_token& stop;
    std::string failure = {};  ///< the first

    /// Nothing if the generator refuses the call, or a validator refuses its input.
    std::optional<Generated> try_call(const GeneratorCall& call, const GeneratorRun& how) {
        std::string reason;
        try {
            Generated generated = prepared.case_maker().generate(worker, call, how, stop);
            prepared.case_maker().validated(worker, generated.input, settings, stop);
            return generated;
        } catch (const JuryError& error) {
            reason = error.what();
        } catch (const InvalidInput& refusal) {
            reason = fmt::format("the arguments {} give an invalid input: {}",
                                 shell_line(call.arguments()), refusal.what());
        }
        if (failure.empty()) failure = reason;
        return std::nullopt;
    }

    /// Cases that are all large hide the most, so sizes below theirs are worth having. Something
    /// must vouch for those: a validator, or a generator that keeps the rules for recording its
    /// draws.
    void lower_smallest(CallSequence::Mode& mode) {
        for (std::int64_t size = 1; size < mode.sizes->smallest; size += 1 + size / 5) {
            const auto made = try_call({1, size, mode.mode}, {.records = true});
            if (!made) continue;
            if (made->draws || prepared.case_maker().validates()) mode.sizes->smallest = size;
            return;
        }
    }

    /// For a generator of the user's, whose sizes no group states.
    void narrow_sizes(CallSequence::Mode& mode) {
        auto& [smallest, largest] = *mode.sizes;
        while (!try_call({1, smallest, mode.mode}, {})) {
            if (smallest == largest)
                throw JuryError("the generator takes no size up to {}: {}", largest, failure);
            smallest = std::min(largest, smallest + 1 + smallest / 5);
        }
        while (largest > smallest && !try_call({1, largest, mode.mode}, {}))
            largest = std::max(smallest, largest / 2);
    }

    /// Nothing unless the generator records its draws, and copes with the lowest and the highest.
    std::optional<Draws> find_landmarks(const CallSequence::Mode& mode) {
        GeneratorCall call{1, {}, mode.mode};
        if (mode.sizes) call.size = std::min(mode.sizes->smallest + 3, mode.sizes->largest);
        const auto uniform = try_call(call, {.records = true});
        if (!uniform || !uniform->draws) return std::nullopt;

        const double seconds = patience_for(uniform->seconds);
        call.draws = Draws();
        const auto lowest = try_call(call, {.seconds = seconds});
        if (!lowest) return std::nullopt;
        call.draws = Draws(2 * uniform->draws->size(), highest_draw);
        const auto highest = try_call(call, {true, seconds});
        if (!highest || !highest->draws) return std::nullopt;
        return landmarks_from(*highest->draws, lowest->input);
    }
};

/// Most rounds take one of the smallest sizes, where inputs are cheap and ties are likely. The
/// others first grow geometrically to the largest, and are then drawn from all scales.
std::int64_t size_in_round(CallSequence::Sizes sizes, std::size_t round, std::uint64_t seed) {
    constexpr std::size_t small_sizes = 8;
    constexpr std::size_t rounds_of_growth = 2 * small_sizes;
    const std::int64_t span = sizes.largest - sizes.smallest + 1;
    const auto small = [&](std::size_t step) {
        return sizes.smallest + static_cast<std::int64_t>(step % small_sizes) % span;
    };
    const auto scaled = [&](double scale) {
        return sizes.smallest - 1 + std::llround(std::pow(span, std::min(scale, 1.0)));
    };
    if (round < rounds_of_growth) {
        return round % 2 ? scaled(static_cast<double>(round + 1) / rounds_of_growth)
                         : small(round / 2);
    }
    return round % 4 == 3 ? scaled(static_cast<double>(seed % 1000) / 950) : small(seed);
}

}  // namespace

CallSequence::CallSequence(const Problem& problem, const Strings& named_cases, std::uint64_t seed)
    : seed_(seed) {
    for (const Case& test : problem.cases) {
        const GeneratedInput* input = test.generated();
        if (!input) continue;
        if (input->mode->takes_size())
            smallest_promised_ = std::min(smallest_promised_, input->size);
        if (!contains(all_modes_, *input->mode)) all_modes_.push_back(*input->mode);
    }
    std::map<GeneratorMode, std::int64_t> largest_by_mode;
    for (const Case* test : problem.select_cases(named_cases)) {
        const GeneratedInput* input = test->generated();
        if (!input) continue;
        if (!named_cases.empty()) named_.push_back(GeneratorCall::for_case(problem, *test, seed));
        std::int64_t& largest = largest_by_mode[*input->mode];
        largest = std::max(largest, input->size);
    }
    for (const auto& [mode, largest] : largest_by_mode) {
        modes_.push_back({mode, {}});
        if (mode.takes_size()) modes_.back().sizes = Sizes{smallest_promised_, largest};
    }
}

void CallSequence::explore(const PreparedProblem& prepared, const CaseSettings& settings,
                           const std::stop_token& stop) {
    keeps_promises_ = settings.validator_args == prepared.problem().settings.validator_args;
    const auto explore_mode = [&](Worker& worker, std::size_t index, const std::stop_token& own) {
        Explorer explorer{prepared, settings, worker, own};
        Mode& mode = modes_[index];
        if (mode.sizes)
            mode.mode.is_template ? explorer.narrow_sizes(mode) : explorer.lower_smallest(mode);
        mode.landmarks = explorer.find_landmarks(mode);
    };
    prepared.machine().pool().for_each(modes_.size(), explore_mode, stop);
}

GeneratorCall CallSequence::at(std::size_t index) const {
    if (is_named(index)) return named_[index];
    index -= named_.size();
    const Mode& mode = modes_[index % modes_.size()];
    GeneratorCall call{fresh_seed(seed_, index), {}, mode.mode};
    if (mode.sizes) call.size = size_in_round(*mode.sizes, index / modes_.size(), call.seed);
    return call;
}

GeneratorCall CallSequence::largest_at(std::size_t index) const {
    const Mode& mode = modes_[index % modes_.size()];
    return {fresh_seed(seed_, index),
            mode.sizes ? std::optional(mode.sizes->largest) : std::nullopt, mode.mode};
}

const CallSequence::Mode& CallSequence::mode_of(const GeneratorCall& call) const {
    return *std::ranges::find(modes_, call.mode, &Mode::mode);
}

bool CallSequence::can_make(const Case& test) const {
    return !all_modes_.empty() &&
           std::ranges::count(modes_, *test.generated()->mode, &Mode::mode) > 0;
}

bool CallSequence::is_promised(const GeneratorCall& call) const {
    return keeps_promises_ && !call.draws && (!call.size || *call.size >= smallest_promised_);
}

}  // namespace judge
