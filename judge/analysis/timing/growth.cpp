#include "analysis/timing/growth.hpp"

#include <algorithm>
#include <cmath>

namespace judge {
namespace {

constexpr std::size_t fewest_points = 5;
constexpr int exponent_steps = 600;
constexpr double steps_in_one = 100;
constexpr double widest_interval = 1;

/// No program follows a power exactly, so even exact counts are trusted only this far.
constexpr double least_error = 0.02;

struct PowerFit {
    PowerLaw growth;
    double squared_error = 0;
};

/// Least squares on the relative errors, since noise grows with the time. Neither part is negative.
PowerFit fit_with_exponent(const std::vector<SizedCost>& points, double largest, double exponent) {
    // Each point asks that start_up * u + at_largest * v be 1.
    double uu = 0, uv = 0, vv = 0, u1 = 0, v1 = 0;
    for (const auto& [size, cost] : points) {
        const double u = 1 / cost;
        const double v = std::pow(size / largest, exponent) / cost;
        uu += u * u, uv += u * v, vv += v * v, u1 += u, v1 += v;
    }
    double at_largest = std::max(0.0, (uu * v1 - uv * u1) / (uu * vv - uv * uv));
    double start_up = (u1 - at_largest * uv) / uu;
    if (start_up < 0) {
        start_up = 0;
        at_largest = v1 / vv;
    }
    const auto count = static_cast<double>(points.size());
    return {{.exponent = exponent,
             .start_up = start_up,
             .at_largest = at_largest,
             .largest_size = largest},
            count - start_up * u1 - at_largest * v1 + count * least_error * least_error};
}

}  // namespace

bool spans_sizes(const std::vector<SizedCost>& points) {
    const auto [least, most] = std::ranges::minmax(points, {}, &SizedCost::size);
    return most.size > 0 && most.size >= 2 * least.size;
}

std::optional<PowerLaw> fit_growth(const std::vector<SizedCost>& points) {
    if (points.size() < fewest_points || !spans_sizes(points) ||
        std::ranges::min(points, {}, &SizedCost::cost).cost <= 0)
        return std::nullopt;
    const double largest = std::ranges::max(points, {}, &SizedCost::size).size;
    std::vector<PowerFit> fits;
    for (int step = 1; step <= exponent_steps; ++step)
        fits.push_back(fit_with_exponent(points, largest, step / steps_in_one));
    const PowerFit best = std::ranges::min(fits, {}, &PowerFit::squared_error);

    // With errors that are normal but of unknown size, this is how likely each exponent is.
    std::vector<double> at_most;
    double total = 0;
    for (const PowerFit& fit : fits) {
        total += std::pow(best.squared_error / fit.squared_error,
                          static_cast<double>(points.size() - 2) / 2);
        at_most.push_back(total);
    }
    const auto quantile = [&](double share) {
        return fits[std::ranges::lower_bound(at_most, share * total) - at_most.begin()]
            .growth.exponent;
    };
    PowerLaw growth = best.growth;
    growth.low = quantile(0.005);
    growth.high = quantile(0.995);
    const bool is_told = growth.high - growth.low <= widest_interval &&
                         growth.high < fits.back().growth.exponent &&
                         growth.at_largest >= growth.start_up;
    return is_told ? std::optional(growth) : std::nullopt;
}

}  // namespace judge
