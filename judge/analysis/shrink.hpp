#pragma once

#include <optional>

#include "judging/run.hpp"

namespace judge {

/// A generated case that a solution was run on, and the call that makes it again.
struct Specimen {
    GeneratorCall call;
    std::string generated;  ///< the input before the validator gave it its canonical form
    CaseData data;
    Trial trial;
};

/// Takes a generator call all the way to a verdict. Safe for several threads.
class Prober {
public:
    Prober(Referee& referee, const Program& program) : referee_(referee), program_(program) {}

    /// Nothing if it was stopped, or if the input is no simpler than `to_beat`'s.
    std::optional<Specimen> try_call(Worker& worker, GeneratorCall call, const Specimen* to_beat,
                                     const StopRequest& stop);

private:
    Referee& referee_;
    const Program& program_;
};

/// The calls that a problem's generator is known to take.
struct SearchSpace {
    std::int64_t smallest = INT64_MAX;
    std::vector<Strings> args;
};

/// Below 2^31, since other people's generators read their seed with atoi.
std::uint64_t fresh_seed(std::uint64_t seed, std::size_t index);

/// Replaces the failure by ever simpler ones with the same verdict, until none is found or `stop`
/// holds. It edits the generator's call and draws, never the input, so every step is valid and no
/// problem needs code of its own: the method of the Hypothesis library. It shares out `seconds`
/// among its passes. Returns the steps taken.
std::size_t shrink(Workshop& workshop, Prober& prober, const SearchSpace& space, Specimen& failure,
                   double seconds, const StopRequest& stop, Observer& observer);

}  // namespace judge
