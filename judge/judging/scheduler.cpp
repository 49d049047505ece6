#include "judging/scheduler.hpp"

#include "judging/conclusion.hpp"

namespace judge {

Scheduler::Scheduler(const std::vector<SubmissionResult*>& results, std::size_t case_count,
                     JudgePair judge_pair, Finish finish, Observer& observer)
    : case_count_(case_count),
      judge_pair_(std::move(judge_pair)),
      finish_(std::move(finish)),
      observer_(observer) {
    for (SubmissionResult* result : results) progress_.push_back({result, case_count, case_count});
}

void Scheduler::run(WorkerPool& pool, const std::stop_token& stop) {
    const auto take = [this](Worker& worker, std::size_t pair, const std::stop_token& own_stop) {
        take_pair(worker, pair / case_count_, pair % case_count_, own_stop);
    };
    pool.for_each(progress_.size() * case_count_, take, stop);
    finish_those_complete();  // with no case at all, none has finished yet
}

void Scheduler::take_pair(Worker& worker, std::size_t submission, std::size_t test,
                          const std::stop_token& stop) {
    Progress& progress = progress_[submission];
    LinkedStop needless(stop);
    std::unique_lock lock(mutex_);
    if (test < progress.cases_needed) {
        progress.running[test] = &needless;
        lock.unlock();
        std::optional<CaseResult> result;
        std::exception_ptr failure;
        try {
            result = judge_pair_(worker, submission, test, needless.token());
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        progress.running.erase(test);
        if (test < progress.cases_needed) {
            if (failure) std::rethrow_exception(failure);
            if (result) record(progress, test, std::move(*result));
        }
    }
    --progress.cases_pending;
    finish_those_complete();
}

void Scheduler::record(Progress& progress, std::size_t test, CaseResult result) {
    if (stops_judging(*progress.result, result)) {
        progress.cases_needed = test + 1;
        progress.judged.erase(progress.judged.upper_bound(test), progress.judged.end());
        for (const auto& [other, stop] : progress.running) {
            if (other > test) stop->request();
        }
    }
    progress.judged.emplace(test, std::move(result));
}

void Scheduler::finish_those_complete() {
    for (; finished_ < progress_.size(); ++finished_) {
        Progress& progress = progress_[finished_];
        if (progress.cases_pending > 0) {
            return observer_.working(progress.result->solution,
                                     case_count_ - progress.cases_pending, case_count_);
        }
        std::vector<CaseResult>& cases = progress.result->cases;
        cases.reserve(progress.judged.size());
        for (auto& [test, result] : std::exchange(progress.judged, {})) {
            cases.push_back(std::move(result));
        }
        finish_(finished_);
    }
}

}  // namespace judge
