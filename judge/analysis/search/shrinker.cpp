#include "analysis/search/shrinker.hpp"

namespace judge {

Shrinking Shrinker::repeat(const std::function<void()>& passes) try {
    for (std::size_t before = SIZE_MAX; before != steps_;) {
        before = steps_;
        passes();
    }
    return {steps_};
} catch (const Cancelled&) {
    return {steps_, true};
}

std::size_t Shrinker::adopt_first(std::size_t count, const Make& make, const Condition& give_up) {
    std::mutex mutex;
    std::map<std::size_t, JudgedInput> found;
    const auto ends_pass = [&](Worker& worker, std::size_t index, const std::stop_token& stop) {
        if (give_up && give_up()) return true;
        auto failure = simpler_failure(worker, make, index, stop);
        if (!failure) return false;
        const std::lock_guard lock(mutex);
        found.emplace(index, std::move(*failure));
        return true;
    };
    job_.pool.find_first(count, ends_pass, time_is_up_.token());
    if (found.empty()) return count;
    best_ = std::move(found.begin()->second);
    job_.observer.working("shrinking, now " + counted(best_.data.input.size(), "byte"), ++steps_,
                          0);
    return found.begin()->first;
}

std::optional<JudgedInput> Shrinker::simpler_failure(Worker& worker, const Make& make,
                                                     std::size_t index,
                                                     const std::stop_token& stop) const try {
    auto input = make(worker, index, stop);
    if (!input || !is_simpler(input->generated, best_.generated)) return std::nullopt;
    input = job_.judge(worker, std::move(*input), stop);
    if (input && input->result.verdict != best_.result.verdict) input.reset();
    return input;
} catch (const JudgeError&) {
    return std::nullopt;  // a call that the generator does not take is merely no help
}

}  // namespace judge
