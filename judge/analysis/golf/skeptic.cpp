#include "analysis/golf/skeptic.hpp"

#include "support/clock.hpp"

namespace judge {

TimeAllowance::TimeAllowance(const SubmissionResult& original)
    : limit_s_(original.limits.cpu_s), slowest_s_(original.slowest_ms() / 1000) {}

double TimeAllowance::seconds_where(double original_s) const {
    const double with_noise = 1.3 * original_s + 0.1;
    return std::min(limit_s_,
                    slowest_s_ > limit_s_ / 5 ? with_noise : std::max(with_noise, limit_s_ / 2));
}

Skeptic::Skeptic(const Oracle& oracle, const Submission& original, const SearchPlan& plan,
                 TimeAllowance& allowance)
    : prepared_(oracle.prepared()),
      original_(original),
      allowance_(allowance),
      search_(oracle, plan, 0, {}),
      climb_(search_.vetter(), search_.sources(), original.result, plan.seed) {}

std::string Skeptic::obstacle() const {
    if (prepared_.problem().input_route == InputRoute::none) return "the problem takes no input";
    return search_.sources().empty() || progress_.is_barren ? search_.vetter().obstacle() : "";
}

std::string Skeptic::doubt() const {
    return search_.sources().can_prove() ? ""
                                         : search_.vetter().doubt() + ", and there is no generator";
}

/// No stop cuts it short, or a find could be lost.
CaseResult Skeptic::judge(const Program& program, const JudgedInput& input) const {
    CaseResult result;
    prepared_.machine().pool().run([&](Worker& worker) {
        result = judge_input(prepared_, worker, program, input.data, *input.settings, {});
    });
    return with_charged_time(result);
}

std::optional<double> Skeptic::original_seconds(const JudgedInput& input) {
    const CaseResult result = judge(original_.program.value(), input);
    if (result.verdict != Verdict::AC) return std::nullopt;
    allowance_.note_original(result.time_ms / 1000);
    return result.time_ms / 1000;
}

std::optional<Skeptic::Find> Skeptic::seek_failure(const Program& version, double seconds,
                                                   std::size_t least_inputs, Scrutiny& scrutiny,
                                                   const std::stop_token& stop) {
    const Contender contender(version);
    const Clock::time_point start = Clock::now();
    std::size_t not_counted = progress_.tried;
    const auto passed = [&] {
        return scrutiny.inputs + progress_.tried - std::min(not_counted, progress_.tried);
    };
    const Condition is_due = search_.vetter().has_searched_for(seconds);
    const Condition is_overdue = after(3 * seconds);
    const Condition enough = [&] { return is_due() && (passed() >= least_inputs || is_overdue()); };
    while (std::optional<JudgedInput> found =
               search_.find(contender, progress_, enough, silent_, stop)) {
        ++not_counted;
        auto original_s = original_seconds(*found);
        if (!original_s && enough()) break;
        if (!original_s) continue;
        // A small one is quicker to try on every later version, and makes a better case.
        JudgedInput small = *found;
        const bool has_shrunk =
            found->result.verdict != Verdict::TLE &&
            search_.shrink(contender, small, seconds / 8, silent_, stop).steps > 0;
        if (const auto on_small = has_shrunk ? original_seconds(small) : std::nullopt) {
            found = small;
            original_s = on_small;
        }
        return Find{{found->data, found->result.verdict},
                    found->settings,
                    allowance_.seconds_where(*original_s)};
    }
    scrutiny.inputs = passed();
    scrutiny.seconds += seconds_since(start);
    throw_if_stopped(stop);
    return std::nullopt;
}

std::optional<Skeptic::Find> Skeptic::seek_slowness(const Program& version, double seconds,
                                                    Scrutiny& scrutiny,
                                                    const std::stop_token& stop) {
    std::optional<JudgedInput> peak =
        climb_.find(version, search_.vetter().has_searched_for(seconds), silent_, stop);
    if (!peak) {
        throw_if_stopped(stop);
        return std::nullopt;
    }
    // The climb checks no output. But on a large input, an array may be too small or a number
    // overflow.
    JudgedInput answered = *peak;
    answered.data.has_answer = true;
    prepared_.machine().pool().run([&](Worker& worker) {
        if (search_.confirm(worker, answered, {})) peak->data = answered.data;
    });
    const CaseResult again = judge(version, *peak);
    const double own_s = std::min(peak->result.time_ms, again.time_ms) / 1000;
    const bool has_crashed =
        peak->result.verdict != Verdict::AC && peak->result.verdict != Verdict::TLE;
    const Verdict verdict = has_crashed ? peak->result.verdict : again.verdict;

    const std::optional<double> original_s = original_seconds(*peak);
    if (original_s) {
        const double allowed_s = allowance_.seconds_where(*original_s);
        if (verdict != Verdict::AC && verdict != Verdict::TLE)
            return Find{{peak->data, verdict}, peak->settings, allowed_s};
        // With all that is allowed, a version that is only just too slow would come back by luck.
        if (verdict == Verdict::TLE || own_s > allowed_s)
            return Find{
                {peak->data, Verdict::TLE}, peak->settings, (*original_s + 2 * allowed_s) / 3};
    }
    throw_if_stopped(stop);
    scrutiny.timed_inputs += climb_.tried();
    scrutiny.slowest_ms = 1000 * own_s;
    scrutiny.original_ms = original_s ? std::optional(1000 * *original_s) : std::nullopt;
    return std::nullopt;
}

}  // namespace judge
