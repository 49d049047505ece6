#pragma once

#include <random>

#include "ctd/interpreter.hpp"

namespace judge::ctd {

/// How one command picks its values throughout one input. Faults hide among ties, neighbours and
/// extremes, which values drawn evenly from a wide range never are.
struct Style {
    enum class Kind { low_end, around_zero, high_end, uniform, both_ends, any_scale, up_to_size };

    Kind kind = Kind::uniform;
    std::int64_t width = 1;     ///< of the first three, which are narrow
    bool fills_size = false;    ///< a count or a length is as large as the size allows
    std::size_t letters = 0;    ///< how many bytes of a class it uses; 0 for all
    std::size_t offset = 0;     ///< where in the class those start
    std::int64_t decimals = 0;  ///< as near to this as is allowed
};

/// Random choices that are the same on every machine.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    std::uint64_t below(std::uint64_t count) { return engine_() % count; }
    bool one_in(std::uint64_t count) { return below(count) == 0; }
    std::int64_t between(std::int64_t low, std::int64_t high);

    Style style(std::int64_t size);
    Style narrow_style(std::int64_t size);

    /// These take a range of integers that is not empty.
    Value uniform(const Range& range);
    Value value(const Range& range, const Style& style, std::int64_t size);
    Value count(const Range& range, const Style& style, std::int64_t size);

private:
    Value at_any_scale(const Range& range);

    std::mt19937_64 engine_;
};

}  // namespace judge::ctd
