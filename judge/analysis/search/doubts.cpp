// The inputs of a search that prove nothing against its program, since they put the problem's own
// solutions in doubt.

#include "analysis/search/search.hpp"
#include "analysis/search/shrinker.hpp"

namespace judge {

bool Search::is_undisputed(Worker& worker, const JudgedInput& input,
                           const std::stop_token& stop) try {
    const Oracle& oracle = vetter_.oracle();
    if (input.origin == Origin::edited)
        oracle.require_passable(worker, input.data, *input.settings, stop);
    auto found =
        oracle.disagreement(worker, input.data, *input.settings, input.result.verdict, stop);
    if (!found) return true;
    const std::lock_guard lock(mutex_);
    if (!found->is_on_limits) disputed_.insert(input.data.hash());
    const auto [entry, is_new] = disputes_.try_emplace(found->dissenter->ref.name, *found, input);
    const auto& [known, its_input] = entry->second;
    const bool is_better = known.is_on_limits == found->is_on_limits
                               ? is_simpler(input.generated, its_input.generated)
                               : known.is_on_limits;
    if (is_better) entry->second = {std::move(*found), input};
    return false;
} catch (const JuryError& failure) {
    vetter_.note_unsolved(input, failure.what());
    return false;
}

bool Search::has_dissented(const std::string& solution) const {
    const std::lock_guard lock(mutex_);
    return disputes_.contains(solution);
}

std::vector<Finding> Search::disagreements(double seconds, const std::stop_token& stop) {
    WorkerPool& pool = prepared_.machine().pool();
    std::vector<Finding> findings;
    for (auto [solution, dispute] : disputes_) {
        auto& [found, input] = dispute;
        const Contender dissenter(found.dissenter->program.value());
        const auto judge = [&](Worker& worker, JudgedInput simpler,
                               const std::stop_token& own_stop) -> std::optional<JudgedInput> {
            if (!vet(worker, simpler, Rigour::screening, own_stop)) return std::nullopt;
            vetter_.oracle().require_passable(worker, simpler.data, *simpler.settings, own_stop);
            dissenter.judge(prepared_, worker, simpler, Rigour::screening, own_stop);
            return simpler;
        };
        Observer silent;
        JudgedInput simplest = input;
        simplest.result = found.dissent;
        // A slow input that is shrunk ends just over the limit, where it shows nothing.
        if (!found.is_on_limits &&
            input.source->shrink(simplest, {pool, judge, seconds, silent, stop}).steps > 0) {
            pool.run([&, &dispute = dispute](Worker& worker) {
                if (!vet(worker, simplest, Rigour::full, {})) return;
                try {
                    const auto again = vetter_.oracle().disagreement(
                        worker, simplest.data, *simplest.settings, simplest.result.verdict, {});
                    if (again) dispute = {*again, simplest};
                } catch (const JuryError&) {
                    // None of them passes it, so the longer input tells more.
                }
            });
        }
        const auto is_it = [&, &text = input.data.input](const Finding& other) {
            return other.data->input == text;
        };
        if (std::ranges::any_of(findings, is_it)) continue;
        const bool is_proof = !found.is_on_limits && sources_.can_prove();
        findings.push_back(finding_on_input(
            is_proof ? Finding::Weight::fault : Finding::Weight::warning,
            fmt::format("{} on this input{}\n{}",
                        found.is_on_limits ? "only some of the accepted solutions keep the limits"
                                           : "the accepted solutions disagree",
                        sources_.can_prove() ? "" : ", which may be invalid", found.account),
            input.data.input));
    }
    std::ranges::stable_sort(findings, {}, &Finding::weight);
    return findings;
}

std::optional<Finding> Search::unsolved_input(double seconds, const std::stop_token& stop) {
    const std::optional<JudgedInput> first = vetter_.tally().shortest_unsolved;
    if (!first || !vetter_.vouches()) return std::nullopt;
    // The vetter keeps the shortest, so the shrinker need only be told which ones are unsolved.
    const auto judge = [&](Worker& worker, JudgedInput input,
                           const std::stop_token& own_stop) -> std::optional<JudgedInput> {
        if (vet(worker, input, Rigour::full, own_stop)) is_undisputed(worker, input, own_stop);
        if (vetter_.tally().shortest_unsolved->generated != input.generated) return std::nullopt;
        input.result = first->result;
        return input;
    };
    Observer silent;
    JudgedInput simplest = *first;
    simplest.source->shrink(simplest, {prepared_.machine().pool(), judge, seconds, silent, stop});
    const JudgedInput shortest = vetter_.tally().shortest_unsolved.value();
    return finding_on_input(Finding::Weight::warning,
                            "the validator accepts this input, but no right solution passes it\n" +
                                shortest.result.message,
                            shortest.data.input);
}

}  // namespace judge
