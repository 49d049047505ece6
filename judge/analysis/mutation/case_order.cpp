#include "analysis/mutation/case_order.hpp"

namespace judge {

CaseOrder::CaseOrder(const PreparedProblem& prepared, const Original& original) {
    constexpr double overhead_ms = 1;
    std::map<std::string, std::vector<std::size_t>> by_bytes;
    for (const std::size_t test : original.quickest_cases_first()) {
        std::vector<std::size_t>& alike = by_bytes[prepared.summary().cases[test].hash];
        const auto has_same_settings = [&](std::size_t other) {
            return prepared.settings_at(other) == prepared.settings_at(test);
        };
        if (std::ranges::any_of(alike, has_same_settings)) continue;
        alike.push_back(test);
        entries_.push_back(
            {test, overhead_ms + original.submission().result.cases[test].charged_ms});
    }
}

std::vector<std::size_t> CaseOrder::tests() const {
    const std::lock_guard lock(mutex_);
    return converted(entries_, [](const Entry& entry) { return entry.test; });
}

void CaseOrder::note_catch(std::size_t test) {
    const auto worth = [](const Entry& entry) { return entry.catches / entry.cost_ms; };
    const std::lock_guard lock(mutex_);
    const auto catcher = std::ranges::find(entries_, test, &Entry::test);
    if (catcher == entries_.end()) return;
    ++catcher->catches;
    const auto place = std::find_if(entries_.begin(), catcher, [&](const Entry& entry) {
        return worth(entry) < worth(*catcher);
    });
    std::rotate(place, catcher, catcher + 1);
}

}  // namespace judge
