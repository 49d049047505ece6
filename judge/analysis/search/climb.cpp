#include "analysis/search/climb.hpp"

#include "support/clock.hpp"

namespace judge {
namespace {

constexpr std::size_t most_starts = 6;
constexpr std::size_t most_peaks = 12;
constexpr std::size_t peaks_timed_anew = 2;

/// Below this, one run's noise could pass for a gain.
constexpr double noisy_ms = 50;

}  // namespace

std::vector<std::size_t> slowest_cases_of(const SubmissionResult& judged, double below_ms) {
    const auto time_ms = [&](std::size_t test) { return judged.cases[test].charged_ms; };
    std::vector<std::size_t> order;
    for (std::size_t test = 0; test < judged.cases.size(); ++test) {
        if (time_ms(test) < below_ms) order.push_back(test);
    }
    std::ranges::sort(order, std::greater(), time_ms);
    order.resize(std::min(order.size(), most_starts));
    return order;
}

CaseResult with_charged_time(CaseResult run) {
    run.time_ms = std::max(run.time_ms, run.charged_ms);
    return run;
}

Climb::Climb(Vetter& vetter, const InputSources& sources, std::vector<std::size_t> starts,
             std::uint64_t seed, Height height)
    : vetter_(vetter),
      prepared_(vetter.oracle().prepared()),
      sources_(sources),
      starts_(std::move(starts)),
      seed_(seed),
      height_(std::move(height)) {}

std::optional<JudgedInput> Climb::find(const Program& program, const Condition& enough,
                                       Observer& observer, const std::stop_token& stop) {
    std::vector<Peak> earlier = std::exchange(peaks_, {});
    std::erase_if(earlier,
                  [](const Peak& peak) { return peak.input.result.verdict != Verdict::AC; });
    earlier.resize(std::min(earlier.size(), peaks_timed_anew));
    tried_ = 0;
    const auto ends_climb = [&](Worker& worker, std::size_t step, const std::stop_token& own_stop) {
        if (step > 0 && enough()) return true;
        bool has_failed = false;
        const auto take = [&](JudgedInput& input) {
            const std::optional<double> height =
                validate_and_measure(worker, program, input, own_stop);
            if (!height) return enough() ? Reply::enough : Reply::refused;
            const std::lock_guard lock(mutex_);
            keep({input, *height});
            const CaseResult& slowest = peaks_.front().input.result;
            observer.working("climbing, at " + duration_text(slowest.time_ms), ++tried_, 0);
            has_failed = slowest.verdict != Verdict::AC;
            return has_failed || enough() ? Reply::enough : Reply::taken;
        };
        if (step < earlier.size()) {
            take(earlier[step].input);
        } else {
            take_step(worker, take, own_stop);
        }
        return has_failed;
    };
    try {
        prepared_.machine().pool().find_first(SIZE_MAX, ends_climb, stop);
    } catch (const Cancelled&) {
        if (!stop.stop_requested()) throw;
    }
    return peaks_.empty() ? std::nullopt : std::optional(peaks_.front().input);
}

void Climb::run(Worker& worker, const Program& program, JudgedInput& input,
                const std::stop_token& stop) const {
    input.data.has_answer = !prepared_.problem().checks_one_output();
    input.result = with_charged_time(
        judge_input(prepared_, worker, program, input.data, *input.settings, stop));
}

/// Where the validator refuses nearly every edit, those would take most of the time. So they get a
/// third, unless an edit is the highest input or there is no generator. The mutex is held.
const InputSource* Climb::only_source() const {
    const bool is_edit_highest = !peaks_.empty() && peaks_.front().input.origin == Origin::edited;
    const bool have_had_share = seconds_on_invalid_edits_ > seconds_on_others_ / 2;
    return have_had_share && !is_edit_highest ? sources_.generator() : nullptr;
}

void Climb::take_step(Worker& worker, const Offer& offer, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    const std::size_t step = steps_++;
    if (step < starts_.size()) {
        lock.unlock();
        return sources_.offer_case(worker, starts_[step], offer, stop);
    }
    Dice dice(fresh_seed(seed_, step));
    const InputSource* only = only_source();
    std::vector<const JudgedInput*> parents;
    for (const Peak& peak : peaks_) {
        if (!only || peak.input.source == only) parents.push_back(&peak.input);
    }
    if (parents.empty() || step < starts_.size() + 3 || dice.chance(15)) {
        const std::size_t index = fresh_ones_++;
        lock.unlock();
        return only ? only->offer_large(worker, index, offer, stop)
                    : sources_.offer_large(worker, index, offer, stop);
    }
    // The slower of two is likelier to be near the top, and the others keep the search wide.
    const JudgedInput parent =
        *parents[std::min(dice.below(parents.size()), dice.below(parents.size()))];
    lock.unlock();
    parent.source->offer_near(worker, parent, dice.below(INT32_MAX), offer, stop);
}

/// Its height, or nothing if the input is of no use.
std::optional<double> Climb::validate_and_measure(Worker& worker, const Program& program,
                                                  JudgedInput& input, const std::stop_token& stop) {
    const Clock::time_point start = Clock::now();
    const bool is_valid = vetter_.validate(worker, input, Vetter::Rigour::screening, stop);
    const auto height = is_valid ? measure(worker, program, input, stop) : std::nullopt;
    const bool is_invalid_edit = !is_valid && input.origin == Origin::edited;
    const std::lock_guard lock(mutex_);
    (is_invalid_edit ? seconds_on_invalid_edits_ : seconds_on_others_) += seconds_since(start);
    return height;
}

std::optional<double> Climb::measure(Worker& worker, const Program& program, JudgedInput& input,
                                     const std::stop_token& stop) {
    // The reference may be far slower than the program. So an input gets an answer first only
    // where the program cannot run to its end without being checked.
    if (!prepared_.problem().checks_one_output() &&
        !vetter_.solve(worker, input, Vetter::Rigour::full, stop))
        return std::nullopt;
    const auto height_now = [&] {
        return height_ ? height_(worker, input, stop) : input.result.time_ms;
    };
    run(worker, program, input, stop);
    std::optional<double> height = height_now();
    const bool has_passed = input.result.verdict == Verdict::AC;
    if (!height || (has_passed && height <= greatest_height())) return height;
    if (const double time_ms = input.result.time_ms; has_passed && time_ms < noisy_ms) {
        run(worker, program, input, stop);
        input.result.time_ms = std::min(time_ms, input.result.time_ms);
        height = height_now();
    }
    return input.origin != Origin::edited || is_solvable(worker, input, stop) ? height
                                                                              : std::nullopt;
}

/// A validator may not know whether there is a solution, and an input with none can take any
/// time.
bool Climb::is_solvable(Worker& worker, JudgedInput input, const std::stop_token& stop) try {
    // The reference may be the very program that has just run out of time.
    const double seconds =
        prepared_.limits().cpu_s * (input.result.verdict == Verdict::TLE ? 10 : 1);
    input.data.answer =
        vetter_.oracle().answer(worker, input.data.input, *input.settings, "", {seconds}, stop);
    vetter_.oracle().require_passable(worker, input.data, *input.settings, stop);
    // Where an accepted solution crashes too, the input may be one that the statement rules
    // out.
    return input.result.verdict != Verdict::RE ||
           !vetter_.oracle().disagreement(worker, input.data, *input.settings, Verdict::RE, stop);
} catch (const JuryError&) {
    return false;
}

double Climb::greatest_height() {
    const std::lock_guard lock(mutex_);
    return peaks_.empty() ? 0 : peaks_.front().height;
}

void Climb::keep(Peak peak) {
    const auto is_same = [&](const Peak& other) {
        return other.input.data.input == peak.input.data.input;
    };
    if (peak.input.result.verdict == Verdict::AC && std::ranges::any_of(peaks_, is_same)) return;
    peaks_.push_back(std::move(peak));
    std::ranges::stable_sort(peaks_, std::greater(), [](const Peak& kept) {
        return std::pair(kept.input.result.verdict != Verdict::AC, kept.height);
    });
    if (peaks_.size() > most_peaks) peaks_.pop_back();
}

}  // namespace judge
