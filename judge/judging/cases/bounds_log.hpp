#pragma once

#include <array>

#include "judging/cases/case_maker.hpp"

// What a validator tells of the bounds that an input reaches. The first two lines are testlib's,
// and the third is our own. A ? stands for what is not known.
//
//     "n": min-value-hit max-value-hit
//     constant-bounds "n": 1 200
//     values "n": 3 57
namespace judge {

class BoundsLog {
public:
    BoundsLog() = default;

    /// It passes over lines of any other kind.
    explicit BoundsLog(std::string_view text);

    /// Takes in what another input reached.
    void add(const BoundsLog& other);

    std::size_t bound_count() const { return 2 * names_.size(); }

    /// One for each bound that was missed, such as "n never reaches 200; the largest is 57".
    Strings misses() const;

private:
    struct End {
        bool is_reached = false;
        std::string bound = {};    ///< empty if it is unknown, or not the same in every input
        std::string nearest = {};  ///< empty if it is unknown
    };

    std::map<std::string, std::array<End, 2>> names_;  ///< the lower end, then the upper
};

bool tells_bounds(const JuryProgram& validator);

/// Runs such a validator. Nothing if it does not accept the input.
std::optional<BoundsLog> bounds_reached(const CaseMaker& maker, const JuryProgram& validator,
                                        Worker& worker, const std::string& input,
                                        const CaseSettings& settings, const std::stop_token& stop);

}  // namespace judge
