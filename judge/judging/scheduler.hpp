#pragma once

#include <map>
#include <optional>

#include "exec/worker_pool.hpp"
#include "judging/observer.hpp"
#include "judging/score/score_tree.hpp"

namespace judge {

/// Hands out every case of every submission to the pool, in that order. Once a case stops a
/// submission, its later cases are dropped, and cancelled if they are running. So the results are
/// those of a single worker, however many there are. In a scored problem a failure drops only the
/// cases that its groups spare and its rules no longer need, and `Finish` may get needless ones.
class Scheduler {
public:
    /// The scheduler's only way to a program. Nothing means that this pair is not to be judged.
    using JudgePair = std::function<std::optional<CaseResult>(
        Worker&, std::size_t submission, std::size_t test, const std::stop_token&)>;

    /// Told of each submission in turn, as soon as its result holds all its cases.
    using Finish = std::function<void(Worker&, std::size_t submission)>;

    /// `order` has the index of the case to judge at each turn. Results list them by index.
    Scheduler(const std::vector<SubmissionResult*>& results, std::vector<std::size_t> order,
              JudgePair judge_pair, Finish finish, Observer& observer,
              const ScoreTree* scoring = nullptr);

    void run(WorkerPool& pool, const std::stop_token& stop);

private:
    struct Progress {
        SubmissionResult* result;
        std::size_t turns_needed;  ///< up to and including the one that settled it
        std::size_t turns_pending;
        std::map<std::size_t, CaseResult> judged = {};    ///< by case
        std::map<std::size_t, LinkedStop*> running = {};  ///< by turn
        std::optional<ScoreTree::Spared> spared = {};
    };

    bool needs(const Progress& progress, std::size_t turn) const;

    void take_turn(Worker& worker, std::size_t submission, std::size_t turn,
                   const std::stop_token& stop);
    void record(Progress& progress, std::size_t turn, CaseResult result);
    void finish_those_complete(Worker& worker);

    std::vector<Progress> progress_;
    std::vector<std::size_t> order_;
    JudgePair judge_pair_;
    Finish finish_;
    Observer& observer_;
    std::mutex mutex_;
    std::size_t finished_ = 0;
};

}  // namespace judge
