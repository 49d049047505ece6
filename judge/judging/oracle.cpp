#include "judging/oracle.hpp"

#include "support/encoding.hpp"

namespace judge {
namespace {

std::vector<std::size_t> trial_cases(const PreparedProblem& prepared) {
    constexpr std::size_t most = 4;
    std::vector<std::size_t> cases = stored_cases_by_size(prepared);
    cases.resize(std::min(cases.size(), most));
    return cases;
}

bool breaks_a_limit(Verdict verdict) {
    return verdict == Verdict::TLE || verdict == Verdict::MLE;
}

std::string quoted_output(std::string_view output) {
    constexpr std::size_t most_chars = 50;
    const std::string_view start = first_chars(trim(output), most_chars);
    return fmt::format("\"{}\"{}", visible_line(start),
                       start.size() < trim(output).size() ? "..." : "");
}

/// Goes on from a solution's name.
std::string deed_of(const CaseResult& result, std::string_view output, std::string_view answer,
                    const Problem& problem) {
    const std::string_view reason = first_line(result.message);
    if (result.verdict == Verdict::AC)
        return problem.checks_one_output() ? "prints " + quoted_output(answer) : "passes";
    if (result.verdict != Verdict::WA || !problem.checks_one_output())
        return fmt::format("gets {}: {}", name_of(result.verdict), reason);
    const bool shows_why =
        problem.checkers.empty() && quoted_output(output) != quoted_output(answer);
    return "prints " + quoted_output(output) + (shows_why ? "" : fmt::format(" ({})", reason));
}

}  // namespace

Oracle::Oracle(const PreparedProblem& prepared, const std::vector<Submission>& solutions,
               const std::string& suspect, const std::stop_token& stop)
    : prepared_(prepared) {
    if (prepared.problem().reference || prepared.fault()) return;
    const std::vector<std::size_t> cases = trial_cases(prepared);

    std::mutex mutex;
    std::map<std::tuple<bool, bool, double, std::size_t>, const Submission*> ranked;
    const auto try_solution = [&](Worker& worker, std::size_t index,
                                  const std::stop_token& own_stop) {
        const Submission& solution = solutions[index];
        if (!solution.program || !solution.ref.expectation.is_accepted()) return;
        if (solution.result.verdict.value_or(Verdict::AC) != Verdict::AC) return;
        double total_ms = solution.result.slowest_ms();
        for (const std::size_t test :
             solution.result.verdict ? std::vector<std::size_t>() : cases) {
            const CaseResult result =
                judge_case(prepared, worker, *solution.program, test, own_stop);
            if (result.verdict != Verdict::AC) return;
            total_ms += result.cpu_ms;
        }
        // Times within a factor of four count as equal, or the machine's noise would choose.
        const double speed = std::floor(std::log(std::max(total_ms / 20, 1.0)) / std::log(4));
        const std::lock_guard lock(mutex);
        ranked[{solution.ref.name == suspect, solution.program->recipe->compile.empty(), speed,
                index}] = &solution;
    };
    prepared.machine().pool().for_each(solutions.size(), try_solution, stop);
    for (const auto& [rank, solution] : ranked) {
        peers_.push_back({*solution, *solution->program});
        peers_.back().screened.screens = true;
    }
}

Strings Oracle::names_of_peers() const {
    return converted(peers_, [](const Peer& peer) { return peer.solution.ref.name; });
}

std::string Oracle::contradiction() const {
    if (!prepared_.problem().reference || !prepared_.problem().checks_one_output()) return "";
    std::string found;
    prepared_.machine().pool().run([&](Worker& worker) {
        for (const std::size_t test : trial_cases(prepared_)) {
            const auto data = prepared_.data(test);
            const auto check = [&](const std::string& output) {
                return prepared_.checker().check(worker, *data, prepared_.settings_at(test),
                                                 output);
            };
            try {
                const Check own =
                    check(prepared_.case_maker().solve(worker, data->input, "", {}, {1}));
                if (own.finding != Check::Finding::rejected || !check(data->answer).is_accepted())
                    continue;
                found = fmt::format("the reference contradicts the stored answer of {}: {}",
                                    prepared_.case_at(test).id, first_line(own.message));
            } catch (const JuryError&) {
                // A brute force may be beyond its depth, and would be so on the longer ones too.
            }
            return;
        }
    });
    return found;
}

std::string Oracle::answer(Worker& worker, const std::string& input, const CaseSettings& settings,
                           const std::string& which, const Effort& effort,
                           const std::stop_token& stop) const {
    const Problem& problem = prepared_.problem();
    if (problem.reference) return prepared_.case_maker().solve(worker, input, which, stop, effort);
    if (peers_.empty() || !problem.checks_one_output()) return "";
    std::string failure;
    for (const Peer& peer : peers_) {
        std::string output;
        const CaseResult result =
            judge_input(prepared_, worker, effort.screens ? peer.screened : *peer.solution.program,
                        {input, "", false}, settings, stop, &output,
                        effort.seconds.value_or(problem.case_making_limits.cpu_s));
        if (result.verdict == Verdict::AC) return output;
        if (failure.empty())
            failure = fmt::format("{} {} on {}", peer.solution.ref.name, first_line(result.message),
                                  which);
        if (result.verdict == Verdict::TLE) break;  // the others are slower still
    }
    throw JuryError("{}", failure);
}

void Oracle::require_passable(Worker& worker, const CaseData& data, const CaseSettings& settings,
                              const std::stop_token& stop) const {
    if (!has_solution() || prepared_.checker().compares()) return;
    if (!peers_.empty() && !prepared_.problem().checks_one_output()) return;
    const Check check = prepared_.checker().check(worker, data, settings, data.answer, stop);
    if (!check.is_accepted())
        throw JuryError("the checker does not accept what the reference prints: {}", check.message);
}

std::optional<Disagreement> Oracle::disagreement(Worker& worker, const CaseData& data,
                                                 const CaseSettings& settings, Verdict alleged,
                                                 const std::stop_token& stop) const {
    Disagreement found{.account = "", .is_on_limits = true};
    Strings lines;
    bool has_passed = false;
    for (const auto& [solution, screened] : peers_) {
        std::string output;
        CaseResult result = judge_input(prepared_, worker, screened, data, settings, stop, &output);
        if (result.verdict != Verdict::AC &&
            !(breaks_a_limit(result.verdict) && !breaks_a_limit(alleged)))
            result =
                judge_input(prepared_, worker, *solution.program, data, settings, stop, &output);
        if (breaks_a_limit(result.verdict) && !breaks_a_limit(alleged)) continue;
        lines.push_back(solution.ref.name + " " +
                        deed_of(result, output, data.answer, prepared_.problem()));
        has_passed |= result.verdict == Verdict::AC;
        if (result.verdict == Verdict::AC) continue;
        found.is_on_limits &= breaks_a_limit(result.verdict);
        if (!found.dissenter)
            std::tie(found.dissenter, found.dissent) = std::pair(&solution, result);
    }
    if (!peers_.empty() && !has_passed)
        throw JuryError("no accepted solution passes{}",
                        lines.empty() ? " within the limits" : ": " + lines.front());
    found.account = join(lines, "\n");
    return found.dissenter ? std::optional(found) : std::nullopt;
}

std::vector<std::size_t> stored_cases_by_size(const PreparedProblem& prepared) {
    std::multimap<std::size_t, std::size_t> by_size;
    std::set<std::string> seen;
    for (std::size_t index = 0; index < prepared.case_count(); ++index) {
        if (!prepared.case_at(index).generated() &&
            seen.insert(prepared.summary().cases[index].hash).second)
            by_size.emplace(prepared.data(index)->input.size(), index);
    }
    return converted(by_size, [](const auto& entry) { return entry.second; });
}

}  // namespace judge
