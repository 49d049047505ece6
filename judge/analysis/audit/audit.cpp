#include "analysis/audit/audit.hpp"

#include <array>

#include "analysis/audit/checks.hpp"
#include "judging/evaluation.hpp"
#include "support/bounds.hpp"

namespace judge {
namespace {

struct NamedCheck {
    const char* name;
    std::string (*run)(const Audit&);
};

constexpr std::array<NamedCheck, 9> all_checks = {{
    {"solutions", check_solutions},
    {"time limit", check_time_limit},
    {"answers", check_answers},
    {"duplicates", check_duplicates},
    {"generator", check_generator},
    {"validator", check_validator},
    {"bounds", check_bounds},
    {"checker", check_checker},
    {"cases", check_cases},
}};

}  // namespace

void Audit::fault(std::string message, std::optional<Evidence> evidence, Data data) const {
    findings.push_back(
        {Finding::Weight::fault, std::move(message), std::move(evidence), std::move(data)});
}

void Audit::warn(std::string message, std::optional<Evidence> evidence, Data data) const {
    findings.push_back(
        {Finding::Weight::warning, std::move(message), std::move(evidence), std::move(data)});
}

std::size_t Audit::inspect(std::string_view activity, std::size_t count,
                           const Inspect& inspect) const {
    constexpr std::size_t most_kept = 10;
    std::mutex mutex;
    std::map<std::pair<Finding::Weight, std::size_t>, Finding> kept;  // faults before warnings
    std::size_t found = 0;
    const auto inspect_one = [&](Worker& worker, std::size_t index, const std::stop_token&) {
        observer.working(activity, index, count);
        const auto finding = inspect(worker, index);
        if (!finding) return;
        const std::lock_guard lock(mutex);
        ++found;
        kept.emplace(std::pair(finding->weight, index), *finding);
        if (kept.size() > most_kept) kept.erase(std::prev(kept.end()));
    };
    pool().for_each(count, inspect_one, stop);
    for (auto& [place, finding] : kept) findings.push_back(std::move(finding));
    return found;
}

Audit::JunkByKind Audit::junk_on_samples(const std::function<bool(std::size_t)>& test,
                                         const std::function<Junk(const CaseData&)>& damage) const {
    constexpr std::size_t most = 4;
    constexpr std::size_t quick_bytes = 256 * kib;
    std::vector<std::pair<std::size_t, std::size_t>> by_size;
    for (std::size_t index = 0; index < prepared.case_count(); ++index) {
        if (test(index)) by_size.emplace_back(prepared.data(index)->input.size(), index);
    }
    std::sort(by_size.begin(), by_size.end());
    while (by_size.size() > 1 && by_size.back().first > quick_bytes) by_size.pop_back();

    const std::size_t count = std::min(most, by_size.size());
    std::map<JunkKind, std::vector<TextOnCase>> by_kind;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t sample = by_size[i * by_size.size() / count].second;
        for (const auto& [kind, texts] : damage(*prepared.data(sample))) {
            for (const std::string& text : texts) by_kind[kind].push_back({sample, text});
        }
    }
    return {by_kind.begin(), by_kind.end()};
}

AuditResult audit(const PreparedProblem& prepared, std::vector<Submission> solutions,
                  const AuditOptions& options, Observer& observer, const std::stop_token& stop) {
    AuditResult result{prepared.summary(), options.plan.seed, prepared.machine().isolation()};
    if (prepared.fault()) {
        result.checks.push_back({"problem", "nothing can be judged on it, so no check was made"});
        result.checks.back().findings.push_back({Finding::Weight::fault, prepared.fault()->what()});
        return result;
    }
    std::optional<Oracle> oracle;
    try {
        std::vector<SubmissionResult> results = evaluate(prepared, solutions, {}, observer, stop);
        for (std::size_t i = 0; i < solutions.size(); ++i)
            solutions[i].result = std::move(results[i]);
        oracle.emplace(prepared, options.jury.empty() ? solutions : options.jury, "", stop);
        for (const NamedCheck& check : all_checks) {
            throw_if_stopped(stop);
            CheckResult& own = result.checks.emplace_back(CheckResult{check.name, "cut short"});
            const Audit audit{prepared, *oracle, solutions,    options,
                              observer, stop,    own.findings, result};
            try {
                own.summary = check.run(audit);
            } catch (const JuryError& failure) {
                audit.fault(failure.what());
            }
        }
    } catch (const Cancelled&) {
        if (!stop.stop_requested()) throw;
    }
    if (oracle && options.save) options.save(*oracle, result);
    result.was_interrupted = stop.stop_requested();
    return result;
}

}  // namespace judge
