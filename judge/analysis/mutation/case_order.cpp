#include "analysis/mutation/case_order.hpp"

namespace judge {

CaseOrder::CaseOrder(const PreparedProblem& prepared, const Original& original)
    : prepared_(prepared), original_(original) {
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

std::vector<std::size_t> CaseOrder::tests_if(
    const std::function<bool(const Entry&)>& is_wanted) const {
    const std::lock_guard lock(mutex_);
    std::vector<std::size_t> tests;
    for (std::size_t left = added_.size(); left-- > 0;)
        tests.push_back(prepared_.case_count() + left);
    for (const Entry& entry : entries_) {
        if (is_wanted(entry)) tests.push_back(entry.test);
    }
    return tests;
}

std::vector<std::size_t> CaseOrder::tests() const {
    return tests_if([](const Entry&) { return true; });
}

std::vector<std::size_t> CaseOrder::likeliest_tests() const {
    int quick_ones_left = 6;
    return tests_if([&](const Entry& entry) { return entry.catches > 0 || quick_ones_left-- > 0; });
}

std::vector<std::size_t> CaseOrder::added_tests() const {
    return tests_if([](const Entry&) { return false; });
}

void CaseOrder::add_first(CaseData data, const CaseSettings& settings, double patience_s) {
    const std::lock_guard lock(mutex_);
    added_.push_back({std::move(data), &settings, patience_s});
}

const CaseOrder::Added* CaseOrder::added_as(std::size_t test) const {
    const std::lock_guard lock(mutex_);
    return test < prepared_.case_count() ? nullptr : &added_.at(test - prepared_.case_count());
}

double CaseOrder::patience_s(std::size_t test) const {
    const Added* added = added_as(test);
    return added ? added->patience_s : original_.patience_s(test);
}

CaseResult CaseOrder::judge(Worker& worker, const Program& program, std::size_t test,
                            const std::stop_token& stop) const {
    const Added* added = added_as(test);
    return added ? judge_input(prepared_, worker, program, added->data, *added->settings, stop,
                               nullptr, added->patience_s)
                 : judge_case(prepared_, worker, program, test, stop, nullptr, patience_s(test));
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
