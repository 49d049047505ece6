#include "analysis/search/stress.hpp"

#include "judging/explain/crash_search.hpp"
#include "judging/explain/evidence.hpp"
#include "results/conclusion.hpp"

namespace judge {
namespace {

class Stress {
public:
    Stress(const Oracle& oracle, Submission& submission, const StressOptions& options,
           Observer& observer, const std::stop_token& stop, StressResult& result)
        : oracle_(oracle),
          prepared_(oracle.prepared()),
          submission_(submission),
          options_(options),
          observer_(observer),
          stop_(stop),
          result_(result) {}

    void run(const SearchPlan& plan) {
        Search search(oracle_, plan, 0, stop_);
        const Condition time_is_up = search.vetter().has_searched_for(options_.search_seconds);
        const Contender contender(*submission_.program);
        const auto enough = [&] {
            return time_is_up() || search.has_dissented(submission_.ref.name);
        };
        std::optional<JudgedInput> failure =
            search.find(contender, progress_, enough, observer_, stop_);
        result_.weaknesses = search.sources().weaknesses();
        result_.can_prove = search.sources().can_prove();
        if (!failure) return end_without_failure(search);

        result_.first_bytes = failure->data.input.size();
        if (failure->result.verdict != Verdict::JE)
            result_.shrinking =
                search.shrink(contender, *failure, options_.shrink_seconds, observer_, stop_);
        if (result_.can_prove || failure->origin == Origin::stored)
            return end_with(std::move(*failure));
        result_.suspicion = {Finding::Weight::warning,
                             fmt::format("it gets {} on this input, which may be invalid\n{}",
                                         name_of(failure->result.verdict), failure->result.message),
                             *failure->result.evidence,
                             std::make_shared<const CaseData>(failure->data)};
        result_.output = std::move(failure->output);
        end_in_doubt("a suspicion, but no proof");
    }

    std::size_t tried() const { return progress_.tried; }

private:
    void end_without_failure(Search& search) {
        const std::vector<Finding> disagreements =
            search.disagreements(options_.shrink_seconds / 2, stop_);
        if (!disagreements.empty()) {
            result_.disagreement = disagreements.front();
            result_.disagreement->weight = Finding::Weight::warning;
            return end_in_doubt(
                "it fails only where the accepted solutions disagree, which blames nobody");
        }
        if (const std::string obstacle = search.vetter().obstacle();
            !obstacle.empty() && !stop_.stop_requested())
            throw JuryError("nothing could be searched, since {}", obstacle);
        conclude_on_cases();
    }

    void end_in_doubt(std::string message) {
        result_.submission.cases_total = 0;
        result_.submission.scorecard.reset();
        result_.submission.message = std::move(message);
    }

    void conclude_on_cases() {
        result_.submission.cases_total = result_.submission.cases.size();
        result_.submission.scorecard.reset();
        conclude(result_.submission, Coverage::whole);
    }

    void end_with(JudgedInput failure) {
        CaseResult& test = result_.submission.cases.emplace_back(std::move(failure.result));
        static_cast<CaseSummary&>(test) = {"smallest", result_.seed, failure.data.hash()};
        result_.smallest = std::move(failure.data);
        result_.output = std::move(failure.output);
        if (options_.draws_picture) {
            prepared_.machine().pool().run([&](Worker& worker) {
                add_picture(prepared_, worker, result_.smallest, result_.output, *test.evidence);
            });
            note_missing_pictures(result_.submission);
        }
        conclude_on_cases();
        if (!result_.found() || stop_.stop_requested()) return;
        add_dialogue(prepared_, *submission_.program, result_.smallest, *failure.settings, test);
        Observer silent;
        seek_crash(prepared_, submission_, result_.smallest, *failure.settings, test, silent);
    }

    const Oracle& oracle_;
    const PreparedProblem& prepared_;
    Submission& submission_;
    const StressOptions& options_;
    Observer& observer_;
    const std::stop_token& stop_;
    StressResult& result_;
    SearchProgress progress_;
};

}  // namespace

StressResult stress(const Oracle& oracle, Submission submission, const SearchPlan& plan,
                    const StressOptions& options, Observer& observer, const std::stop_token& stop) {
    oracle.prepared().admit(submission);
    StressResult result{
        .submission = submission.result, .seed = plan.seed, .peers = oracle.names_of_peers()};
    if (!submission.program) return result;
    Stress search(oracle, submission, options, observer, stop, result);
    try {
        search.run(plan);
    } catch (const JudgeError& fault) {
        blame_the_problem(result.submission, fault);
    }
    result.tried = search.tried();
    return result;
}

}  // namespace judge
