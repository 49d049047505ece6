#include "server/queue/tasks.hpp"
#include "server/refusal.hpp"
#include "server/store/challenges.hpp"
#include "server/store/submissions.hpp"
#include "workflows/add_case.hpp"

namespace judge::club {
namespace {

using Outcome = Challenge::Outcome;

/// Only the validator is quoted. The others' words could give away an answer, or the source.
std::pair<Outcome, std::string> put_to_the_test(const Task& task, const Upload& target,
                                                const std::string& input) {
    const Problem& problem = task.prepared.problem();
    if (!why_no_challenges(problem).empty() || !task.prepared.case_maker().validates())
        return {Outcome::undecided, "the problem cannot take a challenge now"};

    const CaseSettings& settings = challenge_settings(problem);
    CaseData data;
    try {
        task.observer.working("checking the input", 0, 1);
        data = admit_as_case(Oracle(task.prepared), "input", input, settings,
                             task.prepared.limits().cpu_s, task.stop);
    } catch (const FileError& mistake) {
        return {Outcome::invalid, mistake.errors().front().message};
    } catch (const UnsolvedInput&) {
        return {Outcome::undecided, "the reference gave no right answer within the time limit"};
    }
    const SubmissionResult result = run_once(task, target, data, settings);
    if (result.cases.empty() || result.verdict == Verdict::JE)
        return {Outcome::undecided, "the solution could not be judged on this input"};
    if (result.verdict == Verdict::AC) return {Outcome::withstood, "the solution is right on it"};
    return {Outcome::upheld, fmt::format("the solution gets {} on it", verdict_text(result))};
}

/// Why an input that breaks the submission is not added after all. Empty if it is.
std::string objection_to(Database& database, const Challenge& challenge, const std::string& input) {
    const std::vector<Challenge> earlier = upheld_challenges(database, challenge.problem);
    if (std::ranges::count(earlier, challenge.member, &Challenge::member) >= max_upheld_challenges)
        return fmt::format("you have the limit of {} upheld challenges to this problem",
                           max_upheld_challenges);
    // Judging its round again would bring in all that was changed since.
    if (is_kept_for_its_round(database, challenge.submission))
        return "it breaks the solution, but the problem has changed since its round ended";
    const StoredSubmission target = attempt_with(database, challenge.submission);
    // One that has passed this very input before fails only now and then, which is news.
    if (!target.is_ranked ||
        (target.is_stale && is_upheld_input(database, challenge.problem, input)))
        return "it breaks the solution, but another case did so first";
    return "";
}

}  // namespace

Writing judge_challenge(const Task& task) {
    const Id id = task.job.subject;
    Challenge challenge;
    Upload target;
    std::string input;
    task.store.read([&](Database& database) {
        challenge = challenge_with(database, id);
        target = upload_of(database, challenge.submission);
        input = input_of_challenge(database, id);
    });
    std::tie(challenge.outcome, challenge.message) = put_to_the_test(task, target, input);
    return [=](Database& database) mutable {
        const std::string objection =
            challenge.outcome == Outcome::upheld ? objection_to(database, challenge, input) : "";
        if (!objection.empty()) {
            challenge.outcome = Outcome::undecided;
            challenge.message = objection;
        }
        settle_challenge(database, challenge);
    };
}

}  // namespace judge::club
