#pragma once

#include <optional>

#include "judging/cases/case_maker.hpp"
#include "judging/observer.hpp"

namespace judge {

/// A generated input that a submission was judged on, with the call that makes it again.
struct JudgedInput {
    GeneratorCall call;
    std::string generated;  ///< before the validator gave it its canonical form
    CaseData data = {};
    CaseResult result = {};
    std::string output = {};
};

/// Takes a generator call all the way to a verdict. It is the only way from a search to a program.
/// Nothing if the input is no simpler than that of `to_beat`, which may be null. Throws a JuryError
/// if the generator does not take the call.
using JudgeCall = std::function<std::optional<JudgedInput>(
    Worker&, GeneratorCall, const JudgedInput* to_beat, const std::stop_token&)>;

/// Shorter, or as long and earlier in the alphabet, which makes numbers smaller.
bool is_simpler(const std::string& input, const std::string& than);

/// The calls that a problem's generators are known to take.
struct SearchSpace {
    std::int64_t smallest = INT64_MAX;
    std::vector<GeneratorMode> modes;
    Draws landmarks = {};  ///< see draw_edits.hpp
};

/// Below 2^31, since other people's generators read their seed with atoi.
std::uint64_t fresh_seed(std::uint64_t seed, std::size_t index);

struct Shrinking {
    std::size_t steps = 0;
    bool was_cut_short = false;  ///< by the time, or by a stop
};

/// Replaces the failure by ever simpler ones with the same verdict, until none is found, `seconds`
/// have passed or `stop` is requested. It edits the generator's call and draws, never the input, so
/// every step is valid and no problem needs code of its own: the method of the Hypothesis library.
Shrinking shrink(WorkerPool& pool, const JudgeCall& judge_call, const SearchSpace& space,
                 JudgedInput& failure, double seconds, Observer& observer,
                 const std::stop_token& stop);

}  // namespace judge
