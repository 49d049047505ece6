#pragma once

#include <limits>
#include <string_view>
#include <vector>

// Comparing two series of timings. docs/timing.md explains the method.
namespace judge {

double median(std::vector<double> values);

/// How many times as long one solution takes as another.
struct Ratio {
    static constexpr double unbounded = std::numeric_limits<double>::max();

    static constexpr double negligible_in_times = 0.05;
    static constexpr double negligible_in_counts = 0.001;

    double estimate = 1;
    double low = 0;  ///< the 99% interval; 0 to `unbounded` while there are too few rounds
    double high = unbounded;
    double negligible = negligible_in_times;

    bool is_bounded() const { return high != unbounded; }

    /// Whether more rounds would add little.
    bool is_tight() const;

    /// "faster", "slower", or "same" if the interval holds 1 or the ratio is negligibly far from
    /// it.
    std::string_view comparison() const;

    /// Whether that is known. "same" is only if the whole interval is negligibly far from 1.
    bool is_told() const;
};

/// The median ratio of paired timings. Its interval holds with 99% confidence at every number of
/// rounds at once, so the caller may look after each round and stop whenever it likes.
Ratio paired_ratio(const std::vector<double>& times, const std::vector<double>& baseline);

}  // namespace judge
