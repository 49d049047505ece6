// The checks on where the cases' bytes come from: stored answers, repeats and the generator.
#include <atomic>

#include "analysis/audit/checks.hpp"
#include "judging/explain/evidence.hpp"

namespace judge {
namespace {

/// Throws a JuryError if the reference fails.
std::optional<Finding> compare_with_reference(const Audit& audit, Worker& worker,
                                              std::size_t index) {
    constexpr double brute_force_seconds = 2;
    const std::string& id = audit.prepared.case_at(index).id;
    const auto data = audit.prepared.data(index);
    const std::string output = audit.prepared.case_maker().solve(
        worker, data->input, id, audit.stop,
        {audit.options.may_have_brute_force ? std::optional(brute_force_seconds) : std::nullopt});
    const Check check = audit.prepared.checker().check(
        worker, *data, audit.prepared.settings_at(index), output, audit.stop);
    if (check.is_accepted()) return std::nullopt;
    const char* complaint = check.finding == Check::Finding::rejected
                                ? "the reference contradicts the stored answer"
                                : "the reference cannot be checked against the stored answer";
    return Finding{Finding::Weight::fault,
                   fmt::format("{} of {}: {}", complaint, id, check.message),
                   evidence_of(audit.prepared.checker(), *data, output, check), data};
}

/// That of the last case of each mode, which is its largest.
std::vector<GeneratorCall> calls_to_repeat(const Audit& audit) {
    std::map<GeneratorMode, GeneratorCall> by_mode;
    for (const Case& test : audit.problem().cases) {
        if (!test.generated()) continue;
        by_mode[*test.generated()->mode] =
            GeneratorCall::for_case(audit.problem(), test, audit.options.plan.seed);
    }
    if (by_mode.empty() && audit.options.plan.calls) {
        GeneratorCall call = audit.options.plan.calls->largest_at(0);
        if (call.size)
            call.size = std::min<std::int64_t>(*call.size, 10);  // the likeliest to be taken
        return {call};
    }
    return converted(by_mode, [](const auto& entry) { return entry.second; });
}

}  // namespace

std::string check_answers(const Audit& audit) {
    if (audit.problem().kind == Problem::Kind::interactive) return "the interactor decides";
    if (audit.problem().most_passes > 1) return "the checker decides, over several passes";
    if (!audit.problem().reference) return "there is no reference to compare them with";
    std::multimap<std::size_t, std::size_t> by_size;
    for (std::size_t index = 0; index < audit.prepared.case_count(); ++index) {
        if (!std::holds_alternative<ReferenceAnswer>(audit.prepared.case_at(index).answer))
            by_size.emplace(audit.prepared.data(index)->input.size(), index);
    }
    const auto stored = converted(by_size, [](const auto& entry) { return entry.second; });
    if (stored.empty()) return "all come from the reference";

    // A brute force that cannot do one case proves nothing, and is spared those after it.
    std::atomic<std::size_t> beyond_it = 0;
    const auto compare = [&](Worker& worker, std::size_t i) -> std::optional<Finding> {
        try {
            if (beyond_it == 0) return compare_with_reference(audit, worker, stored[i]);
        } catch (const JuryError& failure) {
            if (!audit.options.may_have_brute_force)
                return Finding{Finding::Weight::fault, failure.what()};
        }
        ++beyond_it;
        return std::nullopt;
    };
    const std::size_t wrong = audit.inspect("checking the answers", stored.size(), compare);
    audit.result.doubts_reference = wrong > 0;
    if (beyond_it > 0) {
        audit.warn(fmt::format("the reference failed or was slow, so {} went unchecked",
                               counted(beyond_it, "larger case")));
    }
    // A checker need not look at the answer at all.
    return fmt::format(audit.problem().checkers.empty()
                           ? fmt::runtime("the reference agrees with {} of {}")
                           : fmt::runtime("the reference passes the checker beside {} of {}"),
                       with_commas(stored.size() - wrong - beyond_it),
                       counted(stored.size(), "stored answer"));
}

std::string check_duplicates(const Audit& audit) {
    constexpr std::size_t most_named = 10;
    std::map<std::string, std::string> first_by_input;
    Strings repeats;
    for (std::size_t index = 0; index < audit.prepared.case_count(); ++index) {
        const CaseSettings& settings = audit.prepared.settings_at(index);
        Key key = Key().add("input", audit.prepared.data(index)->input);
        key.add_each("arguments", settings.submission_args)
            .add_each("checker", settings.checker_args);
        for (const auto& [name, bytes] : settings.files) key.add("file", name).add("", bytes);
        const Case& test = audit.prepared.case_at(index);
        // Subtasks share cases on purpose.
        if (audit.problem().is_scored()) key.add("group", audit.problem().group_id(test));

        const std::string& id = test.id;
        const auto [first, is_new] = first_by_input.emplace(key.hex(), id);
        if (!is_new) repeats.push_back(id + " repeats " + first->second);
    }
    std::string summary =
        fmt::format("{} among {}", counted(first_by_input.size(), "different input"),
                    counted(audit.prepared.case_count(), "case"));
    if (repeats.size() > most_named) {
        repeats[most_named] = "and " + with_commas(repeats.size() - most_named) + " more";
        repeats.resize(most_named + 1);
    }
    if (!repeats.empty()) audit.warn("duplicate cases: " + join(repeats, ", "));
    return summary;
}

std::string check_generator(const Audit& audit) {
    constexpr std::uint64_t other_seeds = 8;
    const std::vector<GeneratorCall> calls = calls_to_repeat(audit);
    if (calls.empty()) return "no case is generated";
    const auto hash_of = [&](Worker& worker, const GeneratorCall& call) {
        return sha256(audit.prepared.case_maker().generate(worker, call, {}, audit.stop).input);
    };

    Strings hashes(calls.size());
    audit.pool().for_each(
        calls.size(),
        [&](Worker& worker, std::size_t i, const std::stop_token&) {
            hashes[i] = hash_of(worker, calls[i]);
        },
        audit.stop);
    std::this_thread::sleep_for(std::chrono::seconds(1));  // so that a seed from the clock shows

    const auto repeat = [&](Worker& worker, std::size_t i) -> std::optional<Finding> {
        if (hash_of(worker, calls[i]) == hashes[i]) return std::nullopt;
        return Finding{Finding::Weight::fault,
                       "the generator is not deterministic: it made two different inputs from the "
                       "arguments " +
                           shell_line(calls[i].arguments())};
    };
    if (audit.inspect("checking the generator", calls.size(), repeat) > 0)
        return "not deterministic";

    const auto differs = [&](Worker& worker, std::size_t step, const std::stop_token&) {
        GeneratorCall call = calls[step % calls.size()];
        call.seed = 1 + step / calls.size();
        return hash_of(worker, call) != hashes[step % calls.size()];
    };
    const std::size_t steps = other_seeds * calls.size();
    if (audit.pool().find_first(steps, differs, audit.stop) < steps)
        return "deterministic, and follows its seed";
    audit.warn("the generator ignores its seed, so a fresh seed brings no new case");
    return "deterministic";
}

}  // namespace judge
