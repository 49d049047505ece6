#pragma once

#include <random>
#include <unordered_set>

#include "analysis/golf/golf_edits.hpp"

namespace judge {

/// Which edits of a source to try next: those that win most, then pairs, and then some that win
/// nothing, after which there may be more. It remembers what has failed.
class GolfMoves {
public:
    /// Says how long a text is.
    using Measure = std::function<std::size_t(std::string_view)>;

    GolfMoves(GolfRules rules, Measure measure, std::uint64_t seed);

    struct Move {
        GolfEdit edit;
        std::string text;  ///< with that edit alone
        std::size_t key;   ///< stays the same while the source changes only elsewhere
    };

    /// At most so many, the best first. None once all have been tried.
    std::vector<Move> next(const std::string& source, std::size_t most);

    void note_failure(const Move& move) { failed_.insert(move.key); }

    /// With these moves, and squeezed.
    std::string text_with(const std::string& source, std::span<const Move> moves) const;

    /// For a source that squeezing breaks. Its parts are then edits like any other.
    void stop_squeezing() { squeezes_ = false; }

private:
    enum class Wins { bytes, nothing };

    std::string text_with_edits(const std::string& source,
                                const std::vector<GolfEdit>& edits) const;
    std::vector<GolfEdit> edits_of(const std::string& source) const;
    void take(const std::string& source, const std::vector<GolfEdit>& edits, Wins wins,
              std::size_t most, std::vector<Move>& moves);
    void take_pairs(const std::string& source, std::vector<GolfEdit> firsts, std::size_t most,
                    std::vector<Move>& moves);

    const GolfEditor editor_;
    const Measure measure_;
    std::mt19937_64 random_;
    bool squeezes_ = true;

    std::unordered_set<std::size_t> failed_;
    std::unordered_set<std::size_t> paired_;   ///< the edits that have been the first of pairs
    std::unordered_set<std::string> visited_;  ///< so that no walk goes in a circle
    std::size_t size_at_fresh_start_ = SIZE_MAX;
    std::size_t shortest_ = SIZE_MAX;
    int turns_in_vain_ = 0;
};

}  // namespace judge
