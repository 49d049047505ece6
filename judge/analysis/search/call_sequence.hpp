#pragma once

#include "judging/prepared_problem.hpp"

namespace judge {

/// The generator calls that a search starts from: the cases that were named, then endless fresh
/// ones, which take the generator's modes in turn.
class CallSequence {
public:
    struct Sizes {
        std::int64_t smallest;
        std::int64_t largest;
    };

    /// What is known of one mode of a generator.
    struct Mode {
        GeneratorMode mode;
        std::optional<Sizes> sizes;           ///< none for a generator that takes only a seed
        std::optional<Draws> landmarks = {};  ///< none unless its draws can be edited
    };

    /// For a generator that the call names. With no mode, it takes only a seed.
    CallSequence(std::uint64_t seed, Mode mode) : seed_(seed), modes_{std::move(mode)} {
        if (modes_[0].mode.is_template) all_modes_ = {modes_[0].mode};
    }

    /// Sizes grow up to those of the named cases, or of all if none is named. Some of those must be
    /// generated.
    CallSequence(const Problem& problem, const Strings& named_cases, std::uint64_t seed);

    /// Tries each mode, to learn the lowest size that it takes and whether its draws can be edited.
    /// Throws a JuryError if a generator that the call names takes no size at all.
    void explore(const PreparedProblem& prepared, const CaseSettings& settings,
                 const std::stop_token& stop);

    std::uint64_t seed() const { return seed_; }
    GeneratorCall at(std::size_t index) const;

    /// A fresh call of the largest size, in the mode whose turn it is.
    GeneratorCall largest_at(std::size_t index) const;

    /// Whether a generated case is of one of its modes.
    bool can_make(const Case& test) const;
    bool is_named(std::size_t index) const { return index < named_.size(); }
    const Mode& mode_of(const GeneratorCall& call) const;

    /// Whether the problem's own groups ask as much of the generator, which must then do it.
    bool is_promised(const GeneratorCall& call) const;

    /// Those of all the problem's groups, named or not.
    const std::vector<GeneratorMode>& all_modes() const { return all_modes_; }

private:
    std::uint64_t seed_;
    std::vector<GeneratorCall> named_;
    std::vector<Mode> modes_;
    std::vector<GeneratorMode> all_modes_;
    std::int64_t smallest_promised_ = INT64_MAX;
    bool keeps_promises_ = true;  ///< not under the settings of one group
};

/// The time for a generator on edited draws, if it took this long on uniform ones. One that draws
/// until something fits may never end on them.
constexpr double patience_for(double usual_seconds) {
    return 0.5 + 10 * usual_seconds;
}

}  // namespace judge
