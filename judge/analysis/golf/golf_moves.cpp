#include "analysis/golf/golf_moves.hpp"

namespace judge {
namespace {

std::size_t key_of(std::string_view source, const GolfEdit& edit) {
    constexpr std::size_t context = 4;
    std::string key;
    for (const SourceChange& place : edit.places) {
        const std::size_t start = place.offset - std::min(place.offset, context);
        key += fmt::format("{}\n{}\n{}\n", place.offset - start,
                           source.substr(start, place.offset - start + place.length + context),
                           edit.new_name.empty() ? place.replacement : edit.kind);
    }
    return std::hash<std::string>()(key);
}

bool is_near(const SourceChange& place, const GolfEdit& edit) {
    constexpr std::size_t reach = 12;
    return std::ranges::any_of(edit.places, [&](const SourceChange& other) {
        return other.offset <= place.offset + place.replacement.size() + reach &&
               place.offset <= other.offset + other.length + reach;
    });
}

}  // namespace

GolfMoves::GolfMoves(GolfRules rules, Measure measure, std::uint64_t seed)
    : editor_(std::move(rules)), measure_(std::move(measure)), random_(seed) {}

std::string GolfMoves::text_with(const std::string& source, std::span<const Move> moves) const {
    return text_with_edits(source, converted(moves, [](const Move& move) { return move.edit; }));
}

std::string GolfMoves::text_with_edits(const std::string& source,
                                       const std::vector<GolfEdit>& edits) const {
    const std::string text = with_edits(source, edits);
    return squeezes_ ? editor_.squeezed(text) : text;
}

/// The rewrites come first, since far more of them are right.
std::vector<GolfEdit> GolfMoves::edits_of(const std::string& source) const {
    std::vector<GolfEdit> edits = editor_.rewrites(source);
    if (!squeezes_) append(edits, editor_.squeezes(source));
    std::ranges::stable_sort(edits, std::greater(), &GolfEdit::gain);
    append(edits, editor_.deletions(source));
    return edits;
}

void GolfMoves::take(const std::string& source, const std::vector<GolfEdit>& edits, Wins wins,
                     std::size_t most, std::vector<Move>& moves) {
    constexpr std::ptrdiff_t most_won_by_squeezing = 4;
    const std::size_t size = measure_(source);
    for (const GolfEdit& edit : edits) {
        if (moves.size() >= most) return;
        const std::size_t key = key_of(source, edit);
        if (edit.gain() < -most_won_by_squeezing || failed_.contains(key)) continue;
        if (wins == Wins::nothing && edit.gain() > 0) continue;
        std::string text = text_with_edits(source, {edit});
        const bool is_wanted = wins == Wins::bytes
                                   ? measure_(text) < size
                                   : measure_(text) == size && !visited_.contains(text);
        if (is_wanted && std::ranges::find(moves, text, &Move::text) == moves.end())
            moves.push_back({edit, std::move(text), key});
    }
}

/// The first of a pair may break the program or make it longer, and the second lies near it.
void GolfMoves::take_pairs(const std::string& source, std::vector<GolfEdit> firsts,
                           std::size_t most, std::vector<Move>& moves) {
    constexpr std::size_t most_for_one_first = 24;
    constexpr std::ptrdiff_t most_at_stake = 4;
    std::shuffle(firsts.begin(), firsts.end(), random_);
    for (const GolfEdit& first : firsts) {
        if (moves.size() >= most) return;
        if (std::abs(first.gain()) > most_at_stake || !paired_.insert(key_of(source, first)).second)
            continue;
        const std::string between = with_edits(source, {first});
        std::vector<GolfEdit> pairs;
        for (const GolfEdit& second : edits_of(between)) {
            if (first.gain() + second.gain() <= 0 || !is_near(first.places.front(), second))
                continue;
            pairs.push_back({first.kind + ", then " + second.kind,
                             {change_between(source, with_edits(between, {second}))}});
        }
        // The smallest steps are the likeliest to be right.
        std::ranges::stable_sort(pairs, {}, &GolfEdit::gain);
        take(source, pairs, Wins::bytes, moves.size() + most_for_one_first, moves);
    }
}

std::vector<GolfMoves::Move> GolfMoves::next(const std::string& source, std::size_t most) {
    constexpr int most_walks_in_vain = 12;
    visited_.insert(source);
    if (measure_(source) < shortest_) turns_in_vain_ = 0;
    shortest_ = std::min(shortest_, measure_(source));

    std::vector<GolfEdit> edits = edits_of(source);
    const auto first_of_last = std::stable_partition(
        edits.begin(), edits.end(), [](const GolfEdit& edit) { return !edit.is_last; });
    const std::vector<GolfEdit> last_edits(first_of_last, edits.end());
    edits.erase(first_of_last, edits.end());

    std::vector<Move> moves;
    take(source, edits, Wins::bytes, most, moves);
    if (moves.empty() && shortest_ < std::exchange(size_at_fresh_start_, shortest_)) {
        failed_.clear();  // an edit far away may have made any of them right
        take(source, edits, Wins::bytes, most, moves);
    }
    if (moves.empty()) take(source, last_edits, Wins::bytes, most, moves);
    if (!moves.empty()) return moves;

    // Walks and pairs take turns, since there can be more pairs than there is time.
    std::shuffle(edits.begin(), edits.end(), random_);
    const auto walk = [&] {
        if (moves.empty() && turns_in_vain_ / 2 < most_walks_in_vain)
            take(source, edits, Wins::nothing, most / 8, moves);
    };
    if (turns_in_vain_++ % 2 == 0) walk();
    if (moves.empty()) take_pairs(source, edits, most, moves);
    walk();
    return moves;
}

}  // namespace judge
