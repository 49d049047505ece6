#include "analysis/search/generator_source.hpp"

#include "analysis/search/draw_edits.hpp"
#include "analysis/search/shrink_draws.hpp"

namespace judge {
namespace {

/// An edit of a large input costs as much as a new one, and seldom gives a tie that matters.
std::size_t children_for(const Draws& draws) {
    if (draws.empty()) return 0;
    if (draws.size() <= 128) return 7;
    return draws.size() <= 4096 ? 3 : 1;
}

}  // namespace

JudgedInput GeneratorSource::generate(Worker& worker, GeneratorCall call, const GeneratorRun& how,
                                      const std::stop_token& stop) const {
    Generated generated = maker_.generate(worker, call, how, stop);
    const Origin origin = calls_.is_promised(call) ? Origin::promised : Origin::generated;
    if (how.records) call.draws = std::move(generated.draws);
    return {.call = std::move(call),
            .generated = std::move(generated.input),
            .source = this,
            .origin = origin,
            .settings = &settings_,
            .generator_seconds = generated.seconds};
}

std::optional<JudgedInput> GeneratorSource::try_to_generate(Worker& worker,
                                                            const GeneratorCall& call,
                                                            const GeneratorRun& how,
                                                            const std::stop_token& stop) const try {
    return generate(worker, call, how, stop);
} catch (const JuryError&) {
    if (calls_.is_promised(call)) throw;
    return std::nullopt;
}

void GeneratorSource::offer_call(Worker& worker, const GeneratorCall& call, const GeneratorRun& how,
                                 const Offer& offer, const std::stop_token& stop) const {
    if (auto input = try_to_generate(worker, call, how, stop)) offer(*input);
}

void GeneratorSource::offer_family(Worker& worker, std::size_t index, const Offer& offer,
                                   const std::stop_token& stop) const {
    const GeneratorCall call = calls_.at(index);
    const auto& landmarks = calls_.mode_of(call).landmarks;
    auto parent =
        try_to_generate(worker, call, {.records = landmarks && !calls_.is_named(index)}, stop);
    if (!parent || offer(*parent) != Reply::taken || !parent->call.draws) return;

    const bool is_reshaped = parent->data.input != parent->generated;
    Strings inputs = {parent->generated};
    Draws draws;
    for (std::size_t i = 0; i < children_for(*parent->call.draws); ++i) {
        // Every other child is an edit of the one before it.
        draws =
            edit_draws(i % 2 ? draws : *parent->call.draws, *landmarks, fresh_seed(call.seed, i));
        auto child =
            try_to_generate(worker, {call.seed, call.size, call.mode, with_spare_draws(draws)},
                            {.seconds = patience_for(parent->generator_seconds)}, stop);
        if (!child || contains(inputs, child->generated)) continue;
        inputs.push_back(child->generated);
        if (!is_reshaped) child->origin = Origin::redrawn;
        if (offer(*child) == Reply::enough) return;
    }
}

void GeneratorSource::offer_large(Worker& worker, std::size_t index, const Offer& offer,
                                  const std::stop_token& stop) const {
    offer_call(worker, calls_.largest_at(index), {.records = true}, offer, stop);
}

void GeneratorSource::offer_near(Worker& worker, const JudgedInput& parent, std::uint64_t seed,
                                 const Offer& offer, const std::stop_token& stop) const {
    Dice dice(seed);
    const auto& landmarks = calls_.mode_of(parent.call).landmarks;
    const bool has_draws = landmarks && parent.call.draws;
    if (!has_draws && editor_ && dice.chance(70))
        return editor_->offer_near(worker, parent, seed, offer, stop);
    GeneratorCall call{seed, parent.call.size, parent.call.mode};
    if (!has_draws || dice.chance(18))
        return offer_call(worker, call, {.records = true}, offer, stop);
    const Draws& draws = *parent.call.draws;
    call.draws = with_spare_draws(dice.chance(35) ? edit_draws(draws, *landmarks, seed)
                                                  : redraw_a_few(draws, seed));
    offer_call(worker, call, {true, patience_for(parent.generator_seconds)}, offer, stop);
}

Shrinking GeneratorSource::shrink(JudgedInput& failure, const ShrinkJob& job) const {
    if (failure.origin == Origin::edited) return editor_->shrink(failure, job);
    const Generate record = [&](Worker& worker, GeneratorCall call, const std::stop_token& stop) {
        JudgedInput input = generate(worker, std::move(call), {.records = true}, stop);
        input.origin = Origin::generated;
        return input;
    };
    job.pool.run([&](Worker& worker) { failure.call = record(worker, failure.call, {}).call; });
    if (!failure.call.draws && editor_) return editor_->shrink(failure, job);
    const CallSequence::Mode& mode = calls_.mode_of(failure.call);
    return shrink_draws(failure, record,
                        {mode.sizes ? mode.sizes->smallest : 0, calls_.all_modes(),
                         mode.landmarks.value_or(Draws())},
                        job);
}

}  // namespace judge
