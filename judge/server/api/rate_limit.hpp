#pragma once

#include <chrono>
#include <map>
#include <mutex>

#include "server/refusal.hpp"
#include "support/clock.hpp"

namespace judge::club {

/// Counts what each of many askers does in each minute. Threads may share it.
class RateLimit {
public:
    /// `what` goes on from a number: "wrong passwords".
    RateLimit(int most, std::string what) : most_(most), what_(std::move(what)) {}

    /// Counts one more, or throws a Refusal if that would be too many.
    void take(const std::string& asker, Clock::time_point now = Clock::now()) {
        const std::lock_guard lock(mutex_);
        if (now >= end_of_minute_) {
            counts_.clear();
            end_of_minute_ = now + std::chrono::minutes(1);
        }
        if (counts_[asker] >= most_) {
            throw Refusal(Status::too_many, "the limit is {} {} a minute; try again in {} s", most_,
                          what_,
                          std::chrono::ceil<std::chrono::seconds>(end_of_minute_ - now).count());
        }
        ++counts_[asker];
    }

    /// For what is counted only if it fails. Taking comes first, or many at once would all pass.
    void give_back(const std::string& asker) {
        const std::lock_guard lock(mutex_);
        if (counts_[asker] > 0) --counts_[asker];
    }

private:
    const int most_;
    const std::string what_;
    std::mutex mutex_;
    Clock::time_point end_of_minute_;
    std::map<std::string, int> counts_;
};

}  // namespace judge::club
