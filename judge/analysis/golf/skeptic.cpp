#include "analysis/golf/skeptic.hpp"

#include "support/clock.hpp"

namespace judge {
namespace {

/// For the original. A loss shows as well on such inputs as on slower ones, and many more can be
/// tried.
constexpr double quick_ms = 200;

/// On a busy machine, a brief search would otherwise end after a handful.
constexpr double least_wait_for_inputs_s = 10;

}  // namespace

Skeptic::Skeptic(const Oracle& oracle, const Submission& original, const SearchPlan& plan,
                 TimeAllowance& allowance)
    : prepared_(oracle.prepared()),
      original_(original),
      allowance_(allowance),
      search_(oracle, plan, 0, {}),
      to_slowest_(search_.vetter(), search_.sources(), slowest_cases_of(original.result),
                  plan.seed),
      to_greatest_loss_(search_.vetter(), search_.sources(),
                        slowest_cases_of(original.result, quick_ms), plan.seed + 1,
                        std::bind_front(&Skeptic::loss_on, this)) {}

std::string Skeptic::obstacle() const {
    if (prepared_.problem().input_route == InputRoute::none) return "the problem takes no input";
    return search_.sources().empty() || progress_.is_barren ? search_.vetter().obstacle() : "";
}

std::string Skeptic::doubt() const {
    return search_.sources().can_prove() ? ""
                                         : search_.vetter().doubt() + ", and there is no generator";
}

std::optional<double> Skeptic::original_seconds(Worker& worker, const JudgedInput& input,
                                                const std::stop_token& stop) {
    const CaseResult result = judge_input(prepared_, worker, original_.program.value(), input.data,
                                          *input.settings, stop);
    if (result.verdict != Verdict::AC) return std::nullopt;
    allowance_.note_original(result.charged_ms / 1000);
    return result.charged_ms / 1000;
}

/// The machine's speed drifts, so the two run in turns, and a version is too slow only if it is so
/// in both of its turns. No stop cuts that short, or a find could be lost.
std::optional<Skeptic::Comparison> Skeptic::compare(const Program& version,
                                                    const JudgedInput& input) {
    constexpr int turns = 2;
    std::optional<Comparison> comparison;
    prepared_.machine().pool().run([&](Worker& worker) {
        for (int turn = 0; turn < turns; ++turn) {
            const std::optional<double> original_s = original_seconds(worker, input, {});
            if (!original_s) return;
            const CaseResult own =
                judge_input(prepared_, worker, version, input.data, *input.settings, {}, nullptr,
                            allowance_.on_new_input(*original_s));
            comparison = {own.verdict, own.charged_ms / 1000, *original_s};
            if (own.verdict != Verdict::TLE) return;
        }
    });
    return comparison;
}

/// A climb checks no output. But on a large input, an array may be too small or a number overflow.
std::optional<Skeptic::Comparison> Skeptic::compare_on_peak(const Program& version,
                                                            JudgedInput& peak) {
    JudgedInput answered = peak;
    answered.data.has_answer = true;
    prepared_.machine().pool().run([&](Worker& worker) {
        if (search_.confirm(worker, answered, {})) peak.data = answered.data;
    });
    std::optional<Comparison> comparison = compare(version, peak);
    const Verdict first = peak.result.verdict;
    if (comparison && first != Verdict::AC && first != Verdict::TLE) comparison->verdict = first;
    return comparison;
}

std::optional<double> Skeptic::loss_on(Worker& worker, JudgedInput& input,
                                       const std::stop_token& stop) {
    const std::optional<double> original_s = original_seconds(worker, input, stop);
    if (!original_s) return std::nullopt;
    ++losses_measured_;
    const double own_s = input.result.time_ms / 1000;
    if (own_s > allowance_.on_new_input(*original_s) && input.result.verdict == Verdict::AC)
        input.result.verdict = Verdict::TLE;
    constexpr double too_brief_to_tell_s = 0.02;
    return 1000 * *original_s < quick_ms ? own_s / (*original_s + too_brief_to_tell_s) : 0;
}

Skeptic::Find Skeptic::find_of(const JudgedInput& input, Verdict verdict, double original_s) const {
    const double allowed_s = allowance_.on_new_input(original_s);
    // With all that is allowed, a version that is only just too slow would come back by luck.
    return {{input.data, verdict},
            input.settings,
            verdict == Verdict::TLE ? (original_s + 2 * allowed_s) / 3 : allowed_s};
}

Condition Skeptic::enough_after(double seconds, Condition has_least_inputs) {
    return [is_due = search_.vetter().has_searched_for(seconds),
            is_overdue = after(std::max(3 * seconds, least_wait_for_inputs_s)),
            has_least = std::move(has_least_inputs)] {
        return is_due() && (has_least() || is_overdue());
    };
}

std::optional<Skeptic::Find> Skeptic::seek_failure(const Program& version, double seconds,
                                                   std::size_t least_inputs, Scrutiny& scrutiny,
                                                   const std::stop_token& stop) {
    const auto contender = [&] { return Contender(version, allowance_.longest_s()); };
    const Clock::time_point start = Clock::now();
    std::size_t not_counted = progress_.tried;
    const auto passed = [&] {
        return scrutiny.inputs + progress_.tried - std::min(not_counted, progress_.tried);
    };
    const Condition enough = enough_after(seconds, [&] { return passed() >= least_inputs; });
    while (const std::optional<JudgedInput> found =
               search_.find(contender(), progress_, enough, silent_, stop)) {
        ++not_counted;
        const std::optional<Comparison> comparison = compare(version, *found);
        // A wrong result counts even if it does not come again.
        const Verdict verdict = comparison && found->result.verdict == Verdict::TLE
                                    ? comparison->verdict
                                    : found->result.verdict;
        if (!comparison || verdict == Verdict::AC) {
            if (enough()) break;
            continue;
        }
        // A small one is quicker to try on every later version, and makes a better case.
        JudgedInput small = *found;
        if (found->result.verdict != Verdict::TLE &&
            search_.shrink(contender(), small, seconds / 8, silent_, stop).steps > 0) {
            if (const auto on_small = compare(version, small))
                return find_of(small, verdict, on_small->original_s);
        }
        return find_of(*found, verdict, comparison->original_s);
    }
    scrutiny.inputs = passed();
    scrutiny.seconds += seconds_since(start);
    throw_if_stopped(stop);
    return std::nullopt;
}

std::optional<Skeptic::Find> Skeptic::seek_slowness(const Program& version, double seconds,
                                                    std::size_t least_inputs, Scrutiny& scrutiny,
                                                    const std::stop_token& stop) {
    const double for_slowest_s = allowance_.is_original_slow_anywhere() ? seconds / 2 : seconds;
    std::optional<Find> find = climb_until(search_.vetter().has_searched_for(for_slowest_s),
                                           to_slowest_, version, scrutiny, stop);
    // That climb may be the first to show that the original needs time.
    if (find || !allowance_.is_original_slow_anywhere()) return find;

    // A pruning rule that is gone may cost little on the slowest input that a short climb finds,
    // and a great deal on others.
    const std::size_t wanted = losses_measured_ + least_inputs;
    return climb_until(enough_after(seconds / 2, [&] { return losses_measured_ >= wanted; }),
                       to_greatest_loss_, version, scrutiny, stop);
}

/// A climb ends at an input that the version fails, which may be by noise, or one that the original
/// fails too.
std::optional<Skeptic::Find> Skeptic::climb_until(const Condition& enough, Climb& climb,
                                                  const Program& version, Scrutiny& scrutiny,
                                                  const std::stop_token& stop) {
    do {
        std::optional<JudgedInput> peak = climb.find(version, enough, silent_, stop);
        const auto comparison = peak ? compare_on_peak(version, *peak) : std::nullopt;
        if (comparison && comparison->verdict != Verdict::AC)
            return find_of(*peak, comparison->verdict, comparison->original_s);
        throw_if_stopped(stop);
        if (!peak) break;
        scrutiny.timed_inputs += climb.tried();
        const double own_ms = comparison ? 1000 * comparison->own_s : peak->result.time_ms;
        if (own_ms <= scrutiny.slowest_ms) continue;
        scrutiny.slowest_ms = own_ms;
        scrutiny.original_ms =
            comparison ? std::optional(1000 * comparison->original_s) : std::nullopt;
    } while (!enough());
    return std::nullopt;
}

}  // namespace judge
