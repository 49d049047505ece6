#pragma once

#include <map>
#include <mutex>

#include "results/result.hpp"

namespace judge {

/// Holds the evidence of a submission that is judged past its failures, and lets go at once of
/// what no view will show. It keeps that of the case that gives the verdict, and that of the first
/// failures as far as there is room. The order in which cases end makes no difference. Threads may
/// share it.
class EvidenceKeeper {
public:
    /// Takes the evidence from the failure of the case with this index. True if that failure gives
    /// the verdict so far.
    bool take(std::size_t index, CaseResult& failure, const Expectation& expectation,
              std::size_t room_bytes);

    /// Puts what was kept into the result, once that has all its cases. The room may have shrunk.
    void give_back(SubmissionResult& result, std::size_t room_bytes);

private:
    struct Kept {
        std::size_t index;
        CaseResult failure;
        std::size_t bytes;
    };

    bool displaces_decisive(const Kept& candidate, const Expectation& expectation) const;
    void fit_into(std::size_t room_bytes);

    std::mutex mutex_;
    std::optional<Kept> decisive_;
    std::map<std::size_t, Kept> first_;  ///< by index
    std::size_t first_bytes_ = 0;
    std::size_t first_dropped_ = SIZE_MAX;  ///< the index from which there was no more room
};

}  // namespace judge
