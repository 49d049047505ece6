#pragma once

#include <optional>
#include <vector>

// How a cost grows with the size of the input. docs/timing.md explains the method.
namespace judge {

struct SizedCost {
    double size = 0;
    double cost = 0;
};

/// cost = start_up + at_largest * (size / largest size) ^ exponent
struct PowerLaw {
    double exponent = 0;
    double low = 0;  ///< its 99% interval
    double high = 0;
    double start_up = 0;
    double at_largest = 0;
    double largest_size = 0;
};

/// Whether the largest is at least twice the smallest, so that there is a growth to ask about.
bool spans_sizes(const std::vector<SizedCost>& points);

/// Nothing if the points cannot tell: they are too few or too scattered, or the cost hardly grows.
std::optional<PowerLaw> fit_growth(const std::vector<SizedCost>& points);

}  // namespace judge
