#pragma once

#include "judging/prepared_problem.hpp"

// Where the inputs of a search come from. `stress`, `--slowest` and `audit` differ only in what
// they call a find.
namespace judge {

class InputSource;

/// What speaks for an input's being valid, the most first.
enum class Origin {
    stored,     ///< it is a case, with its answer
    promised,   ///< the problem's own groups ask as much of the generator
    redrawn,    ///< from edited draws, so only a find need be validated
    generated,  ///< from a call that the generator need not take
    edited,     ///< only a validator can vouch for it
};

/// An input of a search, from its making to a program's verdict on it.
struct JudgedInput {
    GeneratorCall call;     ///< if a generator made it
    std::string generated;  ///< before the validator gave it its canonical form
    CaseData data = {};
    CaseResult result = {};
    std::string output = {};

    const InputSource* source = nullptr;
    Origin origin = Origin::edited;
    const CaseSettings* settings = nullptr;  ///< by which it is validated and judged
    double generator_seconds = 0;
};

/// The search's answer to a new input.
enum class Reply { refused, taken, enough };
using Offer = std::function<Reply(JudgedInput&)>;

struct Shrinking {
    std::size_t steps = 0;
    bool was_cut_short = false;  ///< by the time, or by a stop
};

struct ShrinkJob {
    /// Takes a new input all the way to a verdict. Nothing if it is of no use.
    using Judge =
        std::function<std::optional<JudgedInput>(Worker&, JudgedInput, const std::stop_token&)>;

    WorkerPool& pool;
    Judge judge;
    double seconds;
    Observer& observer;
    std::stop_token stop;
};

/// What it offers depends only on its seed, the arguments and the replies. Threads may share it.
class InputSource {
public:
    virtual ~InputSource() = default;

    /// A few inputs that are akin. Most families are of small ones.
    virtual void offer_family(Worker& worker, std::size_t index, const Offer& offer,
                              const std::stop_token& stop) const = 0;

    /// Inputs that end as large as it can make them.
    virtual void offer_large(Worker& worker, std::size_t index, const Offer& offer,
                             const std::stop_token& stop) const = 0;

    /// One that is like an input of its own, and about as large.
    virtual void offer_near(Worker& worker, const JudgedInput& parent, std::uint64_t seed,
                            const Offer& offer, const std::stop_token& stop) const = 0;

    /// Replaces a failure of its own by ever simpler ones with the same verdict, until none is
    /// found, the time has passed or a stop is requested.
    virtual Shrinking shrink(JudgedInput& failure, const ShrinkJob& job) const = 0;
};

/// Below 2^31, since other people's generators read their seed with atoi.
inline std::uint64_t fresh_seed(std::uint64_t seed, std::size_t index) {
    const Key key = Key().add("stress", std::to_string(seed)).add("index", std::to_string(index));
    return key.number() % INT32_MAX;
}

}  // namespace judge
