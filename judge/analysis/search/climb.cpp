#include "analysis/search/climb.hpp"

#include <random>

#include "analysis/search/draw_edits.hpp"

namespace judge {
namespace {

constexpr std::size_t most_peaks = 12;

/// Below this, one run's noise could pass for a gain.
constexpr double noisy_ms = 50;

}  // namespace

Climb::Climb(const PreparedProblem& prepared, const CallSequence& calls,
             std::vector<GeneratorCall> starts, Run run)
    : prepared_(prepared), calls_(calls), starts_(std::move(starts)), run_(std::move(run)) {}

std::pair<GeneratorCall, GeneratorRun> Climb::next_call(std::size_t step) {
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

std::optional<Climb::Peak> Climb::try_step(Worker& worker, std::size_t step,
                                           const std::stop_token& stop) {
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
        if (input.data.input != generated.input) input.data.unshaped = std::move(generated.input);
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

double Climb::slowest_ms() {
    const std::lock_guard lock(mutex_);
    return peaks_.empty() ? 0 : peaks_.front().input.result.time_ms;
}

void Climb::keep(Peak peak) {
    const auto is_same = [&](const Peak& other) {
        return other.input.data.input == peak.input.data.input;
    };
    if (peak.input.result.verdict == Verdict::AC && std::ranges::any_of(peaks_, is_same)) return;
    peaks_.push_back(std::move(peak));
    std::ranges::stable_sort(peaks_, std::greater(), [](const Peak& kept) {
        return std::pair(kept.input.result.verdict != Verdict::AC, kept.input.result.time_ms);
    });
    if (peaks_.size() > most_peaks) peaks_.pop_back();
}

std::optional<JudgedInput> Climb::find(const Condition& enough, Observer& observer,
                                       const std::stop_token& stop) {
    const auto ends_climb = [&](Worker& worker, std::size_t step, const std::stop_token& own_stop) {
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

}  // namespace judge
