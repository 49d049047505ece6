#include "analysis/search/grammar_source.hpp"

#include "judging/cases/grammar.hpp"

namespace judge {

Reply GrammarSource::offer_one(Worker& worker, std::uint64_t seed, std::int64_t size,
                               const Offer& offer, const std::stop_token& stop) const {
    std::optional<std::string> text = derive_input(maker_, worker, seed, size, stop);
    if (!text) return Reply::refused;
    JudgedInput input{
        .call = {}, .generated = std::move(*text), .source = this, .settings = &settings_};
    return offer(input);
}

void GrammarSource::offer_family(Worker& worker, std::size_t index, const Offer& offer,
                                 const std::stop_token& stop) const {
    if (index % 32 == 11) return offer_large(worker, index, offer, stop);
    Dice dice(fresh_seed(seed_, index));
    const bool is_small = index % 8 != 3;
    for (int left = is_small ? 8 : 3; left > 0; --left) {
        const std::int64_t size = is_small ? dice.between(1, 8) : dice.on_any_scale(10, 3000);
        if (offer_one(worker, dice.below(INT32_MAX), size, offer, stop) == Reply::enough) return;
    }
}

void GrammarSource::offer_large(Worker& worker, std::size_t index, const Offer& offer,
                                const std::stop_token& stop) const {
    offer_one(worker, fresh_seed(~seed_, index), 1'000'000, offer, stop);
}

}  // namespace judge
