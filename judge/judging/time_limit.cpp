#include "judging/time_limit.hpp"

#include <cmath>

#include "judging/evaluation.hpp"
#include "problem/digests.hpp"
#include "support/pattern.hpp"

namespace judge {
namespace {

/// Passes on progress, but not results that the real run will give again.
class ProgressOnly : public Observer {
public:
    explicit ProgressOnly(Observer& observer) : observer_(observer) {}

    void working(std::string_view activity, std::size_t done, std::size_t total) override {
        observer_.working(fmt::format("finding the time limit: {}", activity), done, total);
    }

private:
    Observer& observer_;
};

bool bounds_limit_on(const SubmissionRef& ref, const Case& test) {
    const auto covers = [&](const std::string& glob) { return glob_covers(glob, test.id); };
    return test.bounds_time_limit && std::ranges::any_of(ref.bounds_time_limit, covers);
}

std::string failure_of(const SubmissionResult& result) {
    return fmt::format("{} got {} ({})", result.solution, verdict_text(result),
                       first_line(result.message));
}

JuryError no_limit(std::string_view cause, const SubmissionResult& result) {
    const CaseResult* failing = result.failing_case();
    return JuryError(Advice::time_limit, "no time limit could be derived: {}\n{}", cause,
                     failing && failing->evidence ? failing->evidence->errors : result.details);
}

}  // namespace

std::vector<SubmissionResult> time_bounding_submissions(Machine& machine, const Problem& problem,
                                                        PastResults past_results,
                                                        Observer& observer,
                                                        const std::stop_token& stop) {
    std::vector<SubmissionRef> refs = problem.submissions;
    std::erase_if(refs, [](const SubmissionRef& ref) { return ref.bounds_time_limit.empty(); });
    Preparation preparation{.time_limit_s = provisional_time_limit_s, .past_results = past_results};
    for (const Case& test : problem.cases) {
        const auto needs_it = [&](const SubmissionRef& ref) { return bounds_limit_on(ref, test); };
        if (std::any_of(refs.begin(), refs.end(), needs_it)) preparation.cases.push_back(&test);
    }

    if (!refs.empty()) observer.deriving_time_limit(problem.name, refs.size());
    ProgressOnly progress(observer);
    std::vector<Submission> submissions = read_submissions(machine, problem, refs);
    const auto prepared = prepare(machine, problem, preparation, submissions, progress, stop);
    return evaluate(*prepared, std::move(submissions), {.takes = bounds_limit_on}, progress, stop);
}

std::string basis_of_time_limit(const PreparedProblem& prepared) {
    const Problem& problem = prepared.problem();
    const auto& [multiplier, resolution_s] = problem.derived_limit.value();
    Key key = Key().add_each(multiplier, resolution_s, digest_of(problem));
    for (const SubmissionRef& ref : problem.submissions) {
        if (ref.bounds_time_limit.empty()) continue;
        const Submission read(prepared.machine(), problem, ref);
        key.add_each(ref.bounds_time_limit, read.source ? read.source->files : FileSet());
    }
    for (std::size_t index = 0; index < prepared.case_count(); ++index) {
        const CaseSummary& test = prepared.summary().cases[index];
        if (prepared.case_at(index).bounds_time_limit)
            key.add_each(test.id, test.hash, digest_of(prepared.settings_at(index)));
    }
    return key.hex();
}

bool spoils_measure(const SubmissionResult& result) {
    return !contains(Verdicts{Verdict::AC, Verdict::JE}, result.verdict.value_or(Verdict::AC)) &&
           !result.as_expected;
}

DerivedTime derive_time_limit(const Problem& problem, const std::vector<SubmissionResult>& timed) {
    DerivedTime derived;
    std::optional<double> slowest_ms;
    std::vector<const SubmissionResult*> failures;
    bool has_sound_measure = false;
    for (const SubmissionResult& result : timed) {
        if (result.verdict == Verdict::JE) throw no_limit(result.message, result);
        if (spoils_measure(result)) {
            failures.push_back(&result);
            derived.notes.push_back(failure_of(result) + ", so the time limit may be too low");
        }
        for (const CaseResult& test : result.cases) {
            if (test.verdict != Verdict::TLE)
                slowest_ms = std::max(slowest_ms.value_or(0), test.cpu_ms);
        }
        has_sound_measure |= result.verdict == Verdict::AC && result.expectation.is_accepted();
    }
    if (!has_sound_measure) {
        for (const SubmissionResult* failure : failures) {
            if (contains(Verdicts{Verdict::RE, Verdict::CE, Verdict::TLE}, failure->verdict)) {
                throw no_limit(failure_of(*failure), *failure);
            }
            if (derived.doubt.empty()) derived.doubt = failure_of(*failure);
        }
    }
    if (!slowest_ms) {
        throw FileError(problem.name,
                        "sets no time limit, and none of its accepted submissions runs here to "
                        "derive one from",
                        "", Advice::time_limit);
    }

    const DerivedLimit& rule = problem.derived_limit.value();
    const double steps = std::ceil(*slowest_ms / 1000 * rule.multiplier / rule.resolution_s);
    derived.seconds = std::max(steps, 1.0) * rule.resolution_s;
    derived.notes.push_back(fmt::format(
        "the time limit is {:g} times the slowest run that must keep it ({}), rounded up",
        rule.multiplier, duration_text(*slowest_ms)));
    return derived;
}

}  // namespace judge
