#include "judging/evaluation.hpp"

#include <atomic>

#include "judging/explain/crash_search.hpp"
#include "judging/explain/evidence.hpp"
#include "judging/explain/evidence_keeper.hpp"
#include "judging/result_store.hpp"
#include "judging/run/answer_files.hpp"
#include "judging/run/dialogue_runner.hpp"
#include "judging/scheduler.hpp"
#include "judging/score/scoring.hpp"
#include "results/conclusion.hpp"

namespace judge {
namespace {

class Evaluation {
public:
    Evaluation(const PreparedProblem& prepared, std::vector<Submission>& submissions,
               const EvaluationOptions& options, Observer& observer)
        : prepared_(prepared),
          submissions_(submissions),
          options_(options),
          observer_(observer),
          stores_(submissions.size()),
          was_cut_(submissions.size()),
          failures_(submissions.size()),
          keepers_(submissions.size()) {}

    void run(const std::stop_token& stop) {
        Strings names;
        std::vector<SubmissionResult*> results;
        for (Submission& submission : submissions_) {
            admit(submission);
            if (submission.program) stores_[results.size()].emplace(prepared_, submission);
            names.push_back(submission.ref.name);
            results.push_back(&submission.result);
        }
        observer_.problem_started(prepared_.summary(), names);
        Scheduler(results, judging_order(prepared_.summary()),
                  std::bind_front(&Evaluation::judge_pair, this),
                  std::bind_front(&Evaluation::finish, this), observer_, prepared_.score_tree())
            .run(prepared_.machine().pool(), stop);
        for (Submission& submission : submissions_) {
            if (!submission.program) continue;
            if (options_.seeks_crashes) seek_crash_of(submission, stop);
            run_unanswered(submission, stop);
        }
    }

private:
    void admit(Submission& submission) const {
        SubmissionResult& result = submission.result;
        result.on_every_case = options_.keep_going;
        result.rules_need_every_case =
            !result.expectation.rules.empty() && prepared_.problem().policies.rules_need_every_case;
        if (submission.answers) result.message.clear();
        prepared_.admit(submission);
    }

    std::optional<CaseResult> judge_pair(Worker& worker, std::size_t index, std::size_t test,
                                         const std::stop_token& stop) {
        const Submission& submission = submissions_[index];
        if (!submission.has_cases_to_judge()) return std::nullopt;
        if (options_.takes && !options_.takes(submission.ref, prepared_.case_at(test))) {
            was_cut_[index] = true;
            return std::nullopt;
        }

        JudgedCase outcome = outcome_of(worker, index, test, stop);
        CaseResult& result = outcome.result;
        if (const ScoreTree* tree = prepared_.score_tree()) tree->award(test, result);
        if (result.verdict != Verdict::AC && result.evidence)
            illustrate(worker, index, test, outcome, stop);
        return std::move(result);
    }

    JudgedCase outcome_of(Worker& worker, std::size_t index, std::size_t test,
                          const std::stop_token& stop) {
        const Submission& submission = submissions_[index];
        if (submission.answers)
            return {judge_answer_file(prepared_, worker, *submission.answers, test, stop), ""};
        return stores_[index]->result_of(test, [&] {
            JudgedCase judged;
            judged.result = judge_case(prepared_, worker, *submission.program, test, stop,
                                       draws() ? &judged.output : nullptr,
                                       prepared_.limits().cpu_s * submission.ref.time_factor);
            if (judged.result.verdict == Verdict::AC) judged.output = std::string();
            return judged;
        });
    }

    bool draws() const { return options_.draws_pictures && prepared_.visualizer(); }

    void illustrate(Worker& worker, std::size_t index, std::size_t test, JudgedCase& outcome,
                    const std::stop_token& stop) {
        const Submission& submission = submissions_[index];
        CaseResult& result = outcome.result;
        const auto later_pass = std::move(result.evidence->later_pass);

        // A picture or a dialogue costs a run, so only a failure that may be shown gets one.
        const std::shared_ptr<Evidence> evidence = result.evidence;
        const bool is_decisive =
            stops_judging(submission.result, result) ||
            keepers_[index].take(test, result, submission.ref.expectation, room_for_evidence());
        const bool is_early = failures_[index]++ < most_illustrated;
        const bool transcribes = has_dialogue(submission, result);
        if (!is_decisive && !(options_.draws_pictures && is_early)) {
            evidence->was_not_illustrated = draws() || transcribes;
            return;
        }
        const auto data = later_pass ? later_pass : prepared_.data(test);
        if (draws()) add_picture(prepared_, worker, *data, outcome.output, *evidence, stop);
        if (transcribes) {
            const CaseTerms terms = prepared_.terms(prepared_.settings_at(test));
            evidence->dialogue = transcribe({*submission.program, *data, terms}, worker, stop);
        }
    }

    bool has_dialogue(const Submission& submission, const CaseResult& failure) const {
        return prepared_.problem().kind == Problem::Kind::interactive &&
               failure.verdict != Verdict::JE &&
               (options_.draws_pictures || submission.ref.expectation.is_accepted());
    }

    /// Only a page shows more than one failure of a submission. It shares its room among all that
    /// fail, so one never gets more than its share with those before it.
    std::size_t room_for_evidence() const {
        if (prepared_.explains_passes()) return SIZE_MAX;
        return options_.draws_pictures ? page_evidence_bytes / (failed_submissions_ + 1) : 0;
    }

    void settle_evidence(SubmissionResult& result, EvidenceKeeper& keeper) {
        keeper.give_back(result, room_for_evidence());
        failed_submissions_ += result.failing_case() ? 1 : 0;
        note_missing_pictures(result);
        if (!result.as_expected || options_.draws_pictures || prepared_.explains_passes()) return;
        // Only a page shows a failure that was expected.
        for (CaseResult& test : result.cases) test.evidence.reset();
    }

    void finish(Worker& worker, std::size_t index) {
        Submission& submission = submissions_[index];
        SubmissionResult& result = submission.result;

        if (submission.has_cases_to_judge() && prepared_.case_count() == 0) {
            result.as_expected = false;
            result.message = "no input has an answer, so nothing is judged";
        } else if (submission.has_cases_to_judge()) {
            try {
                if (result.scorecard) add_up_score(prepared_, worker, result);
                conclude_on(index);
            } catch (const JudgeError& fault) {
                blame_the_problem(result, fault);
            }
        }
        if (stores_[index]) stores_[index]->save();
        stores_[index].reset();
        observer_.submission_finished(result);
    }

    void conclude_on(std::size_t index) {
        Submission& submission = submissions_[index];
        SubmissionResult& result = submission.result;
        const bool is_part = result.scorecard ? was_cut_[index].load() : bool(options_.takes);
        const Coverage coverage = is_part ? Coverage::part : prepared_.summary().coverage;
        conclude(result, coverage);
        settle_evidence(result, keepers_[index]);
        if (!submission.program) return;

        const CaseResult* failure = result.failing_case();
        if (failure && failure->evidence)
            submission.explain_missing_file(failure->evidence->errors);
    }

    void seek_crash_of(Submission& submission, const std::stop_token& stop) const {
        SubmissionResult& result = submission.result;
        if (result.as_expected || result.verdict != Verdict::RE) return;
        CaseResult& failure = result.cases[result.failing_case() - result.cases.data()];
        const std::size_t index = index_of_case(prepared_, failure);
        seek_crash(prepared_, submission, *prepared_.data(index), prepared_.settings_at(index),
                   failure, observer_, stop);
    }

    void run_unanswered(const Submission& submission, const std::stop_token& stop) const {
        for (const Case* test : prepared_.unanswered()) {
            prepared_.machine().pool().run([&](Worker& worker) {
                CaseResult result = judge_input(prepared_, worker, submission.program.value(),
                                                prepared_.case_maker().make(worker, *test, 1),
                                                prepared_.problem().settings_of(*test), stop);
                result.id = test->id;
                observer_.ran_unanswered(submission.result, result);
            });
        }
    }

    const PreparedProblem& prepared_;
    std::vector<Submission>& submissions_;
    const EvaluationOptions& options_;
    Observer& observer_;
    std::vector<std::optional<ResultStore>> stores_;
    std::vector<std::atomic<bool>> was_cut_;  ///< a case that it reached was not to be judged
    std::vector<std::atomic<int>> failures_;
    std::vector<EvidenceKeeper> keepers_;
    std::atomic<std::size_t> failed_submissions_ = 0;  ///< among those that are finished
};

}  // namespace

EvaluationOptions::PairFilter pairs_of(const Shard& shard, const Problem& problem) {
    return [shard, is_scored = problem.is_scored()](const SubmissionRef& submission,
                                                    const Case& test) {
        const Key key =
            Key().add("solution", submission.name).add("case", is_scored ? "" : test.id);
        return key.number() % shard.count == static_cast<std::uint64_t>(shard.index - 1);
    };
}

std::vector<SubmissionResult> evaluate(const PreparedProblem& prepared,
                                       std::vector<Submission> submissions,
                                       const EvaluationOptions& options, Observer& observer,
                                       const std::stop_token& stop) {
    Evaluation(prepared, submissions, options, observer).run(stop);
    std::vector<SubmissionResult> results;
    results.reserve(submissions.size());
    for (Submission& submission : submissions) results.push_back(std::move(submission.result));
    return results;
}

}  // namespace judge
