#include "analysis/search/edit_source.hpp"

#include "analysis/search/shrink_text.hpp"

namespace judge {

/// Edits of one input, and of the edits of it that were taken.
class EditSource::Walk {
public:
    using Edit = std::function<bool(edits::Editor&, edits::Layout&)>;

    Walk(const EditSource& source, std::string text, const CaseSettings* settings, Dice& dice,
         const Offer& offer, const std::stop_token& stop)
        : source_(source),
          settings_(settings),
          dice_(dice),
          offer_(offer),
          stop_(stop),
          editor_(source.vocabulary_, source.daring_, dice),
          text_(std::move(text)),
          layout_(edits::read_layout(text_, dice)),
          seen_{std::hash<std::string>()(text_)} {}

    /// Whether one of so many tries was taken.
    bool step(int tries, const Edit& edit) {
        for (; tries > 0 && !is_over_; --tries) {
            throw_if_stopped(stop_);
            edits::Layout edited = layout_;
            if (edit(editor_, edited) && is_taken(edited.text())) {
                layout_ =
                    edited.counters.empty() ? edits::read_layout(text_, dice_) : std::move(edited);
                return true;
            }
            if (dice_.chance(25))
                layout_ = edits::read_layout(text_, dice_);  // the guess may be to blame
        }
        return false;
    }

    /// Half the steps go back to an earlier input, with each answer as likely as another. Or else
    /// it would soon be lost among those whose answer is the dull one, such as "impossible".
    void wander(int steps, std::int64_t most_items) {
        std::map<std::size_t, std::vector<std::pair<std::string, edits::Layout>>> by_answer;
        for (bool is_new = true; steps > 0 && !is_over_; --steps) {
            if (is_new && text_.size() <= 4 * kib) by_answer[answer_].emplace_back(text_, layout_);
            if (!by_answer.empty() && dice_.chance(50))
                std::tie(text_, layout_) = dice_.one_of(
                    std::next(by_answer.begin(), dice_.below(by_answer.size()))->second);
            is_new = step(1, [&](edits::Editor& editor, edits::Layout& layout) {
                return editor.edit(layout, most_items);
            });
        }
    }

    /// Raises the values of a few columns as far as the validator lets it.
    void magnify() {
        constexpr std::size_t most_columns = 6;
        const std::set<std::int64_t>& rungs = source_.vocabulary_.round_numbers;
        const std::vector ceilings(rungs.rbegin(), rungs.rend());
        const std::size_t columns = std::min(edits::free_columns(layout_).size(), most_columns);
        for (std::size_t column = 0; column < columns; ++column) {
            for (const std::int64_t ceiling : ceilings) {
                if (step(1, [&](edits::Editor& editor, edits::Layout& layout) {
                        return editor.magnify(layout, column, ceiling);
                    }))
                    break;
            }
        }
    }

    /// Lengthens the lists up to tenfold at a time, to the highest round number that is taken.
    void grow(std::optional<std::size_t> counter) {
        constexpr std::int64_t most_items = 1'000'000;
        const std::set<std::int64_t>& rungs = source_.vocabulary_.round_numbers;
        std::int64_t reached = counter ? layout_.counters[*counter].value : longest_list();
        for (std::int64_t refused = most_items + 1; !is_over_;) {
            const auto above =
                rungs.lower_bound(std::min(10 * std::max<std::int64_t>(reached, 10) + 1, refused));
            if (above == rungs.begin() || *std::prev(above) <= reached) return;
            const std::int64_t items = *std::prev(above);
            const bool was_taken =
                step(items <= 1000 ? 4 : 2, [&](edits::Editor& editor, edits::Layout& layout) {
                    return editor.grow(layout, items, counter);
                });
            (was_taken ? reached : refused) = items;
        }
    }

    /// Its lists may each have a bound of their own.
    void grow_each() {
        constexpr std::size_t most_counters = 4;
        std::vector<std::size_t> order = edits::counters_of_lists(layout_);
        order.resize(std::min(order.size(), most_counters));
        dice_.shuffle(order);
        for (const std::size_t counter : order) {
            if (counter < layout_.counters.size()) grow(counter);
        }
    }

    std::int64_t longest_list() const { return edits::longest_list(layout_); }

private:
    bool is_taken(std::string text) {
        if (!seen_.insert(std::hash<std::string>()(text)).second) return false;
        JudgedInput input{.call = {}, .generated = text, .source = &source_, .settings = settings_};
        const Reply reply = offer_(input);
        is_over_ = reply == Reply::enough;
        if (reply != Reply::taken) return false;
        text_ = std::move(text);
        answer_ = std::hash<std::string>()(input.data.answer);
        return true;
    }

    const EditSource& source_;
    const CaseSettings* settings_;
    Dice& dice_;
    const Offer& offer_;
    const std::stop_token& stop_;
    edits::Editor editor_;
    std::string text_;
    std::size_t answer_ = 0;  ///< the hash of that of the last input taken
    edits::Layout layout_;
    std::set<std::size_t> seen_;
    bool is_over_ = false;
};

EditSource::EditSource(std::vector<Start> starts, edits::Vocabulary vocabulary,
                       const Vetter& vetter, std::uint64_t seed)
    : starts_(std::move(starts)),
      vocabulary_(std::move(vocabulary)),
      daring_(vetter.filters() ? edits::Daring::bold : edits::Daring::cautious),
      is_vouched_for_(vetter.vouches()),
      seed_(seed) {
    std::ranges::copy_if(starts_, std::back_inserter(tried_), &Start::is_tried);
}

const EditSource::Start& EditSource::any_start(std::size_t most_bytes, Dice& dice) const {
    const auto fits = [&](const Start& start) { return start.data->input.size() <= most_bytes; };
    const std::size_t count = std::max<std::size_t>(std::ranges::count_if(starts_, fits), 1);
    return starts_[dice.below(dice.chance(50) ? count : 1 + dice.below(count))];
}

void EditSource::offer_case(const Start& start, const Offer& offer) const {
    JudgedInput input{.call = {},
                      .generated = start.data->input,
                      .data = *start.data,
                      .source = this,
                      .origin = Origin::stored,
                      .settings = start.settings};
    offer(input);
}

void EditSource::offer_family(Worker& worker, std::size_t index, const Offer& offer,
                              const std::stop_token& stop) const {
    if (index < tried_.size()) return offer_case(tried_[index], offer);
    index -= tried_.size();
    // Small inputs find the most for their time, and a family of large ones costs as much as
    // dozens.
    if (index % 40 == 20) return offer_large(worker, index, offer, stop);
    Dice dice(fresh_seed(seed_, index));
    auto [most_items, steps] = index % 24 == 15 ? std::pair(2000, 4)
                               : index % 8 == 3 ? std::pair(dice.one_of({30, 100, 300}), 10)
                                                : std::pair(dice.one_of({3, 4, 6, 8, 12}), 40);
    const Start& start = any_start(dice.chance(85) ? 4 * kib : 256 * kib, dice);
    Walk walk(*this, start.data->input, start.settings, dice, offer, stop);
    // With no validator, only the cases show how long a list may be.
    const std::int64_t items = daring_ == edits::Daring::bold
                                   ? most_items
                                   : std::min<std::int64_t>(most_items, walk.longest_list());
    const bool is_long = walk.longest_list() > 4 * items;
    if (is_long || items >= 30) {
        const bool is_resized = walk.step(6, [&](edits::Editor& editor, edits::Layout& layout) {
            return is_long && dice.chance(50) ? editor.cut_down(layout, items)
                                              : editor.rescale(layout, items);
        });
        if (!is_resized && start.data->input.size() > 4 * kib) steps = 2;
    }
    walk.wander(steps, items);
}

void EditSource::offer_large(Worker&, std::size_t index, const Offer& offer,
                             const std::stop_token& stop) const {
    Dice dice(fresh_seed(~seed_, index));
    const bool is_bold = daring_ == edits::Daring::bold;
    const bool takes_long_case =
        !is_bold || (starts_.back().data->input.size() > 4 * kib && dice.chance(50));
    const Start& start =
        takes_long_case
            ? starts_[starts_.size() - 1 - dice.below(std::min<std::size_t>(starts_.size(), 3))]
            : any_start(4 * kib, dice);
    if (start.data->input.size() > edits::max_edited_bytes) return;
    Walk walk(*this, start.data->input, start.settings, dice, offer, stop);
    if (!takes_long_case) {
        walk.wander(dice.one_of({0, 4}), 8);
        if (dice.chance(70)) walk.magnify();
        if (dice.chance(70)) walk.grow({});
        walk.grow_each();
    }
    walk.wander(4, walk.longest_list());
}

void EditSource::offer_near(Worker&, const JudgedInput& parent, std::uint64_t seed,
                            const Offer& offer, const std::stop_token& stop) const {
    if (parent.generated.size() > edits::max_edited_bytes) return;
    Dice dice(seed);
    Walk walk(*this, parent.generated, parent.settings, dice, offer, stop);
    walk.step(2, [&](edits::Editor& editor, edits::Layout& layout) {
        return editor.edit(layout, walk.longest_list() + 1);
    });
}

Shrinking EditSource::shrink(JudgedInput& failure, const ShrinkJob& job) const {
    // With no validator, a simpler input would turn a proof into a suspicion.
    if (!is_vouched_for_ && failure.origin != Origin::edited) return {};
    return shrink_text(failure, daring_, job);
}

}  // namespace judge
