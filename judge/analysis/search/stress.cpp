#include "analysis/search/stress.hpp"

#include "judging/explain/crash_search.hpp"
#include "judging/explain/evidence.hpp"
#include "results/conclusion.hpp"

namespace judge {
namespace {

void keep_smallest(const PreparedProblem& prepared, JudgedInput failure, bool draws_picture,
                   StressResult& result) {
    CaseResult& test = result.submission.cases.emplace_back(std::move(failure.result));
    static_cast<CaseSummary&>(test) = {"smallest", result.seed, failure.data.hash()};
    result.smallest = std::move(failure.data);
    result.output = std::move(failure.output);
    if (!draws_picture) return;
    prepared.machine().pool().run([&](Worker& worker) {
        add_picture(prepared, worker, result.smallest, result.output, *test.evidence);
    });
    note_missing_pictures(result.submission);
}

}  // namespace

StressResult stress(const PreparedProblem& prepared, Submission submission,
                    const CallSequence& calls, const StressOptions& options, Observer& observer,
                    const std::stop_token& stop) {
    prepared.admit(submission);
    StressResult result{std::move(submission.result), calls.seed()};
    if (!submission.program) return result;

    const JudgeData judge = judging(prepared, *submission.program);
    Search search(prepared, calls, 0, stop);
    SearchProgress progress;
    std::optional<JudgedInput> failure;
    try {
        failure = search.find(judge, progress, after(options.search_seconds), observer, stop);
    } catch (const JudgeError& fault) {
        result.tried = progress.tried;
        blame_the_problem(result.submission, fault);
        return result;
    }
    result.tried = progress.tried;
    result.weakness = search.weakness();
    if (failure) {
        result.first_bytes = failure->data.input.size();
        if (failure->result.verdict != Verdict::JE) {
            result.shrinking =
                search.shrink(judge, *failure, options.shrink_seconds, observer, stop);
        }
        keep_smallest(prepared, std::move(*failure), options.draws_picture, result);
    }
    result.submission.cases_total = result.submission.cases.size();
    conclude(result.submission, Coverage::whole);
    if (result.found() && !stop.stop_requested()) {
        add_dialogue(prepared, *submission.program, result.smallest, prepared.problem().settings,
                     result.submission.cases.front());
        Observer silent;
        seek_crash(prepared, submission, result.smallest, prepared.problem().settings,
                   result.submission.cases.front(), silent);
    }
    return result;
}

}  // namespace judge
