#include "analysis/timing/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace judge {
namespace {

constexpr double error_rate = 0.01;

/// If m is the true median, each ratio falls below m as a fair coin falls. This is the logarithm
/// of how much likelier a biased coin (Jeffreys' prior) makes `below` of `count`. It is a
/// martingale, so by Ville's inequality it ever reaches 1 / error_rate with at most that chance.
double log_evidence_against(double below, double count) {
    return std::lgamma(below + 0.5) + std::lgamma(count - below + 0.5) - std::lgamma(count + 1) -
           std::log(std::numbers::pi) + count * std::numbers::ln2;
}

}  // namespace

double median(std::vector<double> values) {
    if (values.empty()) return 0;
    std::sort(values.begin(), values.end());
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

bool Ratio::is_tight() const {
    // A large difference needs less precision than a close call.
    return is_bounded() && std::log(high / low) <= std::max(0.02, std::abs(std::log(estimate)) / 5);
}

std::string_view Ratio::comparison() const {
    if ((low <= 1 && high >= 1) || std::abs(estimate - 1) <= negligible) return "same";
    return estimate < 1 ? "faster" : "slower";
}

bool Ratio::is_told() const {
    return comparison() != "same" || (low >= 1 - negligible && high <= 1 + negligible);
}

Ratio paired_ratio(const std::vector<double>& times, const std::vector<double>& baseline) {
    constexpr double tick_ms = 0.001;
    std::vector<double> ratios(std::min(times.size(), baseline.size()));
    for (std::size_t i = 0; i < ratios.size(); ++i) {
        ratios[i] = std::max(times[i], tick_ms) / std::max(baseline[i], tick_ms);
    }
    if (ratios.empty()) return {};
    std::sort(ratios.begin(), ratios.end());

    Ratio ratio{median(ratios)};
    const auto count = static_cast<double>(ratios.size());
    for (std::size_t below = 0;
         log_evidence_against(static_cast<double>(below), count) >= -std::log(error_rate);
         ++below) {
        ratio.low = ratios[below];
        ratio.high = ratios[ratios.size() - 1 - below];
    }
    return ratio;
}

}  // namespace judge
