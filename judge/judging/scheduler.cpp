#include "judging/scheduler.hpp"

#include "results/conclusion.hpp"

namespace judge {

Scheduler::Scheduler(const std::vector<SubmissionResult*>& results, std::vector<std::size_t> order,
                     JudgePair judge_pair, Finish finish, Observer& observer,
                     const ScoreTree* scoring)
    : order_(std::move(order)),
      judge_pair_(std::move(judge_pair)),
      finish_(std::move(finish)),
      observer_(observer) {
    for (SubmissionResult* result : results) {
        progress_.push_back({result, order_.size(), order_.size()});
        if (scoring && !result->on_every_case) progress_.back().spared.emplace(*scoring);
    }
}

bool Scheduler::needs(const Progress& progress, std::size_t turn) const {
    const bool is_unsettled = turn < progress.turns_needed;
    if (!progress.spared) return is_unsettled;
    return !progress.spared->has(order_[turn]) ||
           (is_unsettled && progress.result->rules_need_every_case);
}

void Scheduler::run(WorkerPool& pool, const std::stop_token& stop) {
    const auto take = [this](Worker& worker, std::size_t pair, const std::stop_token& own_stop) {
        take_turn(worker, pair / order_.size(), pair % order_.size(), own_stop);
    };
    pool.for_each(progress_.size() * order_.size(), take, stop);
    if (order_.empty()) pool.run([this](Worker& worker) { finish_those_complete(worker); });
}

void Scheduler::take_turn(Worker& worker, std::size_t submission, std::size_t turn,
                          const std::stop_token& stop) {
    Progress& progress = progress_[submission];
    LinkedStop needless(stop);
    std::unique_lock lock(mutex_);
    if (needs(progress, turn)) {
        progress.running[turn] = &needless;
        lock.unlock();
        std::optional<CaseResult> result;
        std::exception_ptr failure;
        try {
            result = judge_pair_(worker, submission, order_[turn], needless.token());
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        progress.running.erase(turn);
        if (needs(progress, turn)) {
            if (failure) std::rethrow_exception(failure);
            if (result) record(progress, turn, std::move(*result));
        }
    }
    --progress.turns_pending;
    finish_those_complete(worker);
}

void Scheduler::record(Progress& progress, std::size_t turn, CaseResult result) {
    if (stops_judging(*progress.result, result)) {
        while (progress.turns_needed > turn + 1)
            progress.judged.erase(order_[--progress.turns_needed]);
    }
    if (progress.spared && settles(progress.result->expectation, result))
        progress.turns_needed = std::min(progress.turns_needed, turn + 1);
    if (progress.spared && result.verdict != Verdict::AC)
        progress.spared->note_failure(order_[turn]);
    for (const auto& [other, stop] : progress.running) {
        if (!needs(progress, other)) stop->request();
    }
    progress.judged.emplace(order_[turn], std::move(result));
}

void Scheduler::finish_those_complete(Worker& worker) {
    for (; finished_ < progress_.size(); ++finished_) {
        Progress& progress = progress_[finished_];
        if (progress.turns_pending > 0) {
            return observer_.working(progress.result->solution,
                                     order_.size() - progress.turns_pending, order_.size());
        }
        std::vector<CaseResult>& cases = progress.result->cases;
        cases.reserve(progress.judged.size());
        for (auto& [index, result] : std::exchange(progress.judged, {}))
            cases.push_back(std::move(result));
        finish_(worker, finished_);
    }
}

}  // namespace judge
