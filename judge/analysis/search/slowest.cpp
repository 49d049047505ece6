#include "analysis/search/slowest.hpp"

#include <numeric>
#include <random>

#include "analysis/search/draw_edits.hpp"
#include "analysis/search/shrink.hpp"
#include "judging/evaluation.hpp"
#include "judging/prepared_problem.hpp"
#include "results/conclusion.hpp"

namespace judge {
namespace {

constexpr std::size_t confirming_runs = 3;
constexpr std::size_t most_starts = 6;
constexpr std::size_t most_peaks = 12;

/// Below this, one run's noise could pass for a gain.
constexpr double noisy_ms = 50;

/// Looks for the valid input on which a program is slowest. It keeps the slowest few so far, and
/// tries edits of their draws beside fresh inputs of the largest size. It follows measured times,
/// so it does not repeat exactly.
class Climb {
public:
    /// Runs the program on an input that has no answer.
    using Run = std::function<CaseResult(Worker&, const CaseData&, const std::stop_token&)>;

    /// It tries the `starts` first. The calls must have been explored.
    Climb(const PreparedProblem& prepared, const CallSequence& calls,
          std::vector<GeneratorCall> starts, Run run)
        : prepared_(prepared), calls_(calls), starts_(std::move(starts)), run_(std::move(run)) {}

    /// Ends early with an input on which the program fails, as by a TLE. After a stop it returns
    /// what it has. Throws a JuryError if the generator fails on a call that it must take.
    std::optional<JudgedInput> find(const Condition& enough, Observer& observer,
                                    const std::stop_token& stop) {
        const auto ends_climb = [&](Worker& worker, std::size_t step,
                                    const std::stop_token& own_stop) {
            if (step > 0 && enough()) return true;
            std::optional<Peak> peak = try_step(worker, step, own_stop);
            if (!peak) return false;
            const std::lock_guard lock(mutex_);
            keep(std::move(*peak));
            const CaseResult& slowest = peaks_.front().input.result;
            observer.working("climbing, at " + duration_text(slowest.time_ms), ++tried_, 0);
            return slowest.verdict != Verdict::AC;
        };
        try {
            prepared_.machine().pool().find_first(SIZE_MAX, ends_climb, stop);
        } catch (const Cancelled&) {
            if (!stop.stop_requested()) throw;
        }
        return peaks_.empty() ? std::nullopt : std::optional(peaks_.front().input);
    }

    std::size_t tried() const { return tried_; }

private:
    struct Peak {
        JudgedInput input;
        double generator_seconds = 0;
    };

    std::pair<GeneratorCall, GeneratorRun> next_call(std::size_t step) {
        if (step < starts_.size()) return {starts_[step], {.records = true}};
        GeneratorCall call = calls_.largest_at(step);
        std::mt19937_64 random(call.seed);
        const auto percent = random() % 100;
        const std::lock_guard lock(mutex_);
        if (peaks_.empty() || percent < 15) return {call, {.records = true}};

        // The slower of two is likelier to be near the top, and the others keep the search wide.
        const Peak& parent = peaks_[std::min(random() % peaks_.size(), random() % peaks_.size())];
        const GeneratorCall& origin = parent.input.call;
        const auto& landmarks = calls_.mode_of(origin).landmarks;
        call.mode = origin.mode;
        call.size = origin.size;
        if (percent < 30 || !landmarks || !origin.draws) return {call, {.records = true}};
        call.draws = with_spare_draws(percent < 55 ? edit_draws(*origin.draws, *landmarks, random())
                                                   : redraw_a_few(*origin.draws, random()));
        return {call, {true, patience_for(parent.generator_seconds)}};
    }

    std::optional<Peak> try_step(Worker& worker, std::size_t step, const std::stop_token& stop) {
        const CaseMaker& case_maker = prepared_.case_maker();
        const auto [call, how] = next_call(step);
        Peak peak{{call, ""}};
        JudgedInput& input = peak.input;
        try {
            Generated generated = case_maker.generate(worker, call, how, stop);
            peak.generator_seconds = generated.seconds;
            input.call.draws = std::move(generated.draws);
            input.data.input =
                case_maker.validated(worker, generated.input, prepared_.problem().settings, stop);
            if (input.data.input != generated.input)
                input.data.unshaped = std::move(generated.input);
        } catch (const JuryError&) {
            if (calls_.is_promised(call)) throw;
            return std::nullopt;
        } catch (const InvalidInput& refusal) {
            if (!calls_.is_promised(call)) return std::nullopt;
            throw JuryError("the generator made an invalid case from the arguments {}: {}",
                            shell_line(call.arguments()), refusal.what());
        }
        input.result = run_(worker, input.data, stop);
        double& time_ms = input.result.time_ms;
        if (input.result.verdict == Verdict::AC && time_ms < noisy_ms && time_ms > slowest_ms())
            time_ms = std::min(time_ms, run_(worker, input.data, stop).time_ms);
        return peak;
    }

    double slowest_ms() {
        const std::lock_guard lock(mutex_);
        return peaks_.empty() ? 0 : peaks_.front().input.result.time_ms;
    }

    void keep(Peak peak) {
        const auto is_same = [&](const Peak& other) {
            return other.input.data.input == peak.input.data.input;
        };
        if (peak.input.result.verdict == Verdict::AC && std::ranges::any_of(peaks_, is_same))
            return;
        peaks_.push_back(std::move(peak));
        std::ranges::stable_sort(peaks_, std::greater(), [](const Peak& kept) {
            return std::pair(kept.input.result.verdict != Verdict::AC, kept.input.result.time_ms);
        });
        if (peaks_.size() > most_peaks) peaks_.pop_back();
    }

    const PreparedProblem& prepared_;
    const CallSequence& calls_;
    const std::vector<GeneratorCall> starts_;
    const Run run_;

    std::mutex mutex_;
    std::vector<Peak> peaks_;  ///< the slowest first
    std::size_t tried_ = 0;
};

/// Sleep counts against the limit too.
CaseResult with_charged_time(CaseResult run) {
    run.time_ms = std::max(run.time_ms, run.charged_ms);
    return run;
}

std::vector<CaseResult> repeat_runs(const PreparedProblem& prepared,
                                    const std::function<CaseResult(Worker&)>& run) {
    std::vector<CaseResult> runs(confirming_runs);
    prepared.machine().pool().for_each(
        runs.size(),
        [&](Worker& worker, std::size_t i, const std::stop_token&) { runs[i] = run(worker); });
    std::ranges::sort(runs, {}, &CaseResult::time_ms);
    return runs;
}

std::vector<double> times_of(const std::vector<CaseResult>& runs) {
    return converted(runs, [](const CaseResult& run) { return run.time_ms; });
}

/// The indexes of the cases, the slowest first.
std::vector<std::size_t> by_time(const PreparedProblem& prepared, const SubmissionResult& result) {
    std::vector<std::size_t> order(prepared.case_count());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, std::greater(),
                      [&](std::size_t i) { return result.cases.at(i).charged_ms; });
    return order;
}

}  // namespace

SlowestResult find_slowest(const PreparedProblem& prepared, Submission submission,
                           CallSequence calls, double seconds, Observer& observer,
                           const std::stop_token& stop) {
    const Problem& problem = prepared.problem();
    prepared.admit(submission);
    SlowestResult slowest{submission.result, calls.seed(), 1000 * prepared.limits().cpu_s};
    if (!submission.program) return slowest;
    const Program& program = *submission.program;
    SubmissionResult& result = slowest.submission;

    std::vector<GeneratorCall> starts;
    if (prepared.case_count() > 0) {
        result = evaluate(prepared, {submission}, {}, observer, stop).front();
        if (result.failing_case() || result.verdict != Verdict::AC) return slowest;
        const std::vector<std::size_t> order = by_time(prepared, result);
        slowest.existing_id = prepared.case_at(order.front()).id;
        slowest.existing_ms = times_of(repeat_runs(prepared, [&](Worker& worker) {
            return with_charged_time(judge_case(prepared, worker, program, order.front(), stop));
        }));
        for (const std::size_t index : order) {
            const Case& test = prepared.case_at(index);
            if (test.generated() && calls.takes_sizes() && starts.size() < most_starts)
                starts.push_back(GeneratorCall::for_case(problem, test, calls.seed()));
        }
    }

    // The reference may be far slower than the program. So an input gets an answer only where the
    // program cannot run to its end without being checked.
    slowest.is_checked = !problem.checks_one_output();
    const Climb::Run run = [&](Worker& worker, CaseData data, const std::stop_token& own_stop) {
        data.has_answer = slowest.is_checked;
        data.has_meant_blank_lines = prepared.case_maker().means_blank_lines();
        if (slowest.is_checked && problem.reference)
            data.answer =
                prepared.case_maker().solve(worker, data.input, "an input of the search", own_stop);
        return with_charged_time(
            judge_input(prepared, worker, program, data, problem.settings, own_stop));
    };
    calls.explore(prepared, stop);
    slowest.has_edited_draws = calls.mode_of(calls.at(0)).landmarks.has_value();
    Climb climb(prepared, calls, starts, run);
    const std::optional<JudgedInput> found = climb.find(after(seconds), observer, stop);
    slowest.tried = climb.tried();
    if (!found) throw Cancelled();

    observer.working("confirming", 0, 0);
    const std::vector<CaseResult> runs =
        repeat_runs(prepared, [&](Worker& worker) { return run(worker, found->data, {}); });
    slowest.found = found->data;
    slowest.found_ms = times_of(runs);
    result.cases = {runs[confirming_runs / 2]};
    static_cast<CaseSummary&>(result.cases.front()) = {"slowest", calls.seed(), found->data.hash()};
    if (found->result.verdict != result.cases.front().verdict &&
        found->result.verdict != Verdict::AC)
        result.notes.push_back(fmt::format("it once got {} on this input, which ended the search",
                                           name_of(found->result.verdict)));
    result.cases_total = 1;
    result.scorecard.reset();
    conclude(result, Coverage::whole);
    return slowest;
}

}  // namespace judge
