#pragma once

#include <map>
#include <optional>

#include "judging/observer.hpp"
#include "judging/worker_pool.hpp"

namespace judge {

/// Hands out every case of every submission to the pool, in that order. Once a case stops a
/// submission, its later cases are dropped, and cancelled if they are running. So the results are
/// those of a single worker, however many there are.
class Scheduler {
public:
    /// The scheduler's only way to a program. Nothing means that this pair is not to be judged.
    using JudgePair = std::function<std::optional<CaseResult>(
        Worker&, std::size_t submission, std::size_t test, const std::stop_token&)>;

    /// Told of each submission in turn, as soon as its result holds all its cases.
    using Finish = std::function<void(std::size_t submission)>;

    Scheduler(const std::vector<SubmissionResult*>& results, std::size_t case_count,
              JudgePair judge_pair, Finish finish, Observer& observer);

    void run(WorkerPool& pool, const std::stop_token& stop);

private:
    struct Progress {
        SubmissionResult* result;
        std::size_t cases_needed;  ///< up to and including the one that stopped it
        std::size_t cases_pending;
        std::map<std::size_t, CaseResult> judged = {};
        std::map<std::size_t, LinkedStop*> running = {};
    };

    void take_pair(Worker& worker, std::size_t submission, std::size_t test,
                   const std::stop_token& stop);
    void record(Progress& progress, std::size_t test, CaseResult result);
    void finish_those_complete();

    std::vector<Progress> progress_;
    std::size_t case_count_;
    JudgePair judge_pair_;
    Finish finish_;
    Observer& observer_;
    std::mutex mutex_;
    std::size_t finished_ = 0;
};

}  // namespace judge
