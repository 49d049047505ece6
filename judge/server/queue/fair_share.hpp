#pragma once

#include <map>
#include <optional>
#include <set>

#include "server/store/jobs.hpp"

namespace judge::club {

/// Chooses whose job is next, so that each member who is waiting gets as many seconds of judging.
/// Nobody has two jobs at once, and nobody saves up time by being away.
class FairShare {
public:
    /// Of these, the job whose member has had the least. Of equals, the first.
    std::optional<Job> start(const std::vector<Job>& next_jobs) {
        std::optional<Job> chosen;
        for (const Job& job : next_jobs) {
            if (busy_.contains(job.member)) continue;
            if (!chosen || turn_of(job.member) < turn_of(chosen->member)) chosen = job;
        }
        if (!chosen) return chosen;
        now_ = turn_of(chosen->member);
        next_turn_[chosen->member] = now_;
        busy_.insert(chosen->member);
        return chosen;
    }

    void finish(Id member, double seconds) {
        next_turn_[member] += seconds;
        busy_.erase(member);
    }

private:
    double turn_of(Id member) { return std::max(next_turn_[member], now_); }

    /// Turns are on a clock of seconds judged, which stands at the turn that was last taken.
    double now_ = 0;
    std::map<Id, double> next_turn_;
    std::set<Id> busy_;
};

}  // namespace judge::club
