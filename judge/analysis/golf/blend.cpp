#include "analysis/golf/blend.hpp"

#include <set>

namespace judge {
namespace {

/// Takes out those that can go with one another, and drops those that cannot go with the kept.
std::vector<GolfMoves::Move> take_compatible(std::vector<GolfMoves::Move>& moves,
                                             const std::vector<GolfMoves::Move>& kept) {
    std::vector<GolfMoves::Move> taken;
    for (GolfMoves::Move& move : std::exchange(moves, {})) {
        const auto goes_with = [&](const GolfEdit& other) { return move.edit.can_go_with(other); };
        if (!std::ranges::all_of(kept, goes_with, &GolfMoves::Move::edit)) continue;
        (std::ranges::all_of(taken, goes_with, &GolfMoves::Move::edit) ? taken : moves)
            .push_back(std::move(move));
    }
    return taken;
}

/// Looks for the first move that spoils the blend by a bisection with one cut for each job.
class Blender {
public:
    Blender(const std::string& text, GolfMoves& moves, GolfBench& bench, const Condition& is_over,
            const std::stop_token& stop)
        : text_(text), moves_(moves), bench_(bench), is_over_(is_over), stop_(stop) {}

    Blend blend;

    /// They can go with one another, and with the blend.
    void add(std::span<const GolfMoves::Move> left) {
        std::size_t too_many = 0;  // of the first that are left, if that is known
        while (!left.empty() && !is_over_()) {
            const std::vector<std::size_t> counts = cuts(left.size(), too_many);
            const std::vector<GolfBench::Build> builds =
                bench_.build(converted(counts,
                                       [&](std::size_t count) {
                                           return moves_.text_with(text_, with(left.first(count)));
                                       }),
                             stop_);

            const auto first_bad =
                static_cast<std::size_t>(std::ranges::find(builds, nullptr) - builds.begin());
            if (first_bad < counts.size()) too_many = counts[first_bad];
            if (first_bad > 0) {
                const std::size_t good = counts[first_bad - 1];
                blend = {with(left.first(good)), builds[first_bad - 1]};
                left = left.subspan(good);
                too_many -= std::min(good, too_many);
            }
            if (too_many != 1) continue;
            moves_.note_failure(left.front());
            left = left.subspan(1);
            too_many = 0;
        }
    }

private:
    /// How many of the first moves to try, in rising order.
    std::vector<std::size_t> cuts(std::size_t left, std::size_t too_many) const {
        std::set<std::size_t> counts;
        for (std::size_t job = 1; job <= bench_.jobs(); ++job)
            counts.insert(too_many == 0 ? left * job / bench_.jobs()
                                        : too_many * job / (bench_.jobs() + 1));
        counts.erase(0);
        return {counts.begin(), counts.end()};
    }

    std::vector<GolfMoves::Move> with(std::span<const GolfMoves::Move> more) const {
        std::vector<GolfMoves::Move> all = blend.moves;
        all.insert(all.end(), more.begin(), more.end());
        return all;
    }

    const std::string& text_;
    GolfMoves& moves_;
    GolfBench& bench_;
    const Condition& is_over_;
    const std::stop_token& stop_;
};

}  // namespace

Blend blend(const std::string& text, std::vector<GolfMoves::Move> candidates, GolfMoves& moves,
            GolfBench& bench, const Condition& is_over, const std::stop_token& stop) {
    Blender blender(text, moves, bench, is_over, stop);
    // One that was in the way of others may turn out to be wrong.
    while (!candidates.empty() && !is_over())
        blender.add(take_compatible(candidates, blender.blend.moves));
    return std::move(blender.blend);
}

}  // namespace judge
