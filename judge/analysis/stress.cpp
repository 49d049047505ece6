#include "analysis/stress.hpp"

#include <cmath>

#include "judging/conclusion.hpp"
#include "judging/evidence.hpp"
#include "judging/judge_case.hpp"

namespace judge {
namespace {

std::optional<JudgedInput> judge_generated(const PreparedProblem& prepared, const Program& program,
                                           Worker& worker, GeneratorCall call,
                                           const JudgedInput* to_beat,
                                           const std::stop_token& stop) {
    const CaseMaker& maker = prepared.case_maker();
    const Problem& problem = prepared.problem();
    Generated generated = maker.generate_and_record(worker, call, stop);
    if (to_beat && !is_simpler(generated.input, to_beat->generated)) return std::nullopt;

    const std::string which = "the case from the arguments " + shell_line(call.arguments());
    call.draws = std::move(generated.draws);
    JudgedInput judged{std::move(call), std::move(generated.input)};
    CaseData& data = judged.data;
    try {
        data.input = maker.validated(worker, judged.generated, problem.settings, stop);
    } catch (const InvalidInput& refusal) {
        throw JuryError("the generator is at fault: {} is invalid: {}", which, refusal.what());
    }
    if (problem.reference) data.answer = maker.solve(worker, data.input, which, stop);
    judged.result =
        judge_input(prepared, worker, program, data, problem.settings, stop, &judged.output);
    return judged;
}

/// The earliest call that fails. `tried` counts those up to it.
std::optional<JudgedInput> find_failure(WorkerPool& pool, const JudgeCall& judge_call,
                                        const CallSequence& calls, double seconds,
                                        Observer& observer, const std::stop_token& stop,
                                        std::size_t& tried) {
    const Condition time_is_up = after(seconds);
    std::mutex mutex;
    std::map<std::size_t, JudgedInput> failures;
    const auto ends_search = [&](Worker& worker, std::size_t index, const std::stop_token& beaten) {
        // A run that has begun may finish, or a TLE could never be found in less than its limit.
        if (time_is_up() && index > 0) return true;
        JudgedInput judged = judge_call(worker, calls.at(index), nullptr, beaten).value();
        const std::lock_guard lock(mutex);
        observer.working("searching", ++tried, 0);
        if (judged.result.verdict == Verdict::AC) return false;
        failures.emplace(index, std::move(judged));
        return true;
    };
    try {
        pool.find_first(SIZE_MAX, ends_search, stop);
    } catch (const Cancelled&) {
        if (!stop.stop_requested()) throw;
    }
    if (failures.empty()) return std::nullopt;
    tried = failures.begin()->first + 1;
    return std::move(failures.begin()->second);
}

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

CallSequence::CallSequence(const Problem& problem, const Strings& named_cases, std::uint64_t seed)
    : seed_(seed) {
    for (const Case& test : problem.cases) {
        const GeneratedInput* input = test.generated();
        if (!input) continue;
        space_.smallest = std::min(space_.smallest, input->size);
        if (!contains(space_.modes, *input->mode)) space_.modes.push_back(*input->mode);
    }
    for (const Case* test : problem.select_cases(named_cases)) {
        const GeneratedInput* input = test->generated();
        if (!input) continue;
        if (!named_cases.empty()) named_.push_back(GeneratorCall::for_case(problem, *test, seed));
        std::int64_t& largest = largest_by_mode_[*input->mode];
        largest = std::max(largest, input->size);
    }
    if (!largest_by_mode_.empty()) return;
    if (named_cases.empty()) {
        throw CallError("{} has no generated cases to stress with; add a group of them",
                        problem.name);
    }
    throw CallError(
        "{} is stored, and stress starts only from generated cases; name one of those, or none",
        named_cases.front());
}

GeneratorCall CallSequence::at(std::size_t index) const {
    if (index < named_.size()) return named_[index];
    index -= named_.size();
    const std::uint64_t seed = fresh_seed(seed_, index);
    if (largest_by_mode_.empty()) return {seed};

    // Sizes grow geometrically to each mode's largest, and are then drawn from all scales.
    constexpr double rounds_of_growth = 40;
    const auto& [mode, largest] = *std::next(
        largest_by_mode_.begin(), static_cast<std::ptrdiff_t>(index % largest_by_mode_.size()));
    const std::size_t round = index / largest_by_mode_.size();
    double scale = static_cast<double>(round) / rounds_of_growth;
    if (scale > 1) scale = std::min(1.0, static_cast<double>(seed % 1000) / 950);
    const auto span = static_cast<double>(largest - space_.smallest + 1);
    return {seed, space_.smallest - 1 + std::llround(std::pow(span, scale)), mode};
}

StressResult stress(const PreparedProblem& prepared, Submission submission,
                    const CallSequence& calls, const StressOptions& options, Observer& observer,
                    const std::stop_token& stop) {
    prepared.admit(submission);
    StressResult result{std::move(submission.result), calls.seed()};
    if (!submission.program) return result;

    WorkerPool& pool = prepared.machine().pool();
    const JudgeCall judge_call =
        std::bind_front(judge_generated, std::cref(prepared), std::cref(*submission.program));
    std::optional<JudgedInput> failure;
    try {
        failure = find_failure(pool, judge_call, calls, options.search_seconds, observer, stop,
                               result.tried);
    } catch (const JudgeError& fault) {
        blame_the_problem(result.submission, fault);
        return result;
    }
    if (failure) {
        result.first_bytes = failure->data.input.size();
        if (failure->result.verdict != Verdict::JE) {
            result.shrinking = shrink(pool, judge_call, calls.space(), *failure,
                                      options.shrink_seconds, observer, stop);
        }
        keep_smallest(prepared, std::move(*failure), options.draws_picture, result);
    }
    result.submission.cases_total = result.submission.cases.size();
    conclude(result.submission, Coverage::whole);
    return result;
}

}  // namespace judge
