#include "results/diff.hpp"

#include <fmt/format.h>

#include <map>

#include "results/run_index.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

std::string limits_text(const Limits& limits) {
    return fmt::format("{:g} s, {} MiB, {} MiB of output", limits.cpu_s, limits.memory_mib,
                       limits.output_mib);
}

std::string some_of(Strings ids) {
    constexpr std::size_t most = 6;
    const std::size_t count = ids.size();
    ids.resize(std::min(count, most));
    return fmt::format("{}: {}{}", counted(count, "case"), join(ids, ", "),
                       count > most ? fmt::format(" and {} more", count - most) : "");
}

std::map<std::string, std::string> hashes_by_id(const ProblemSummary& problem) {
    std::map<std::string, std::string> hashes;
    for (const CaseSummary& test : problem.cases) hashes[visible(test.id)] += test.hash;
    return hashes;
}

void diff_problem(const ProblemSummary& before, const ProblemSummary& after,
                  std::vector<Change>& changes) {
    const std::size_t earlier_changes = changes.size();
    const std::string old_limits = limits_text(before.limits);
    const std::string new_limits = limits_text(after.limits);
    if (old_limits != new_limits) {
        changes.push_back(
            {"differs", after.name, fmt::format("limits were {}, now {}", old_limits, new_limits)});
    }
    // A report with no revision has its rules hashed in another way, or never got that far.
    if (before.revision.empty() == after.revision.empty() &&
        before.rules_hash != after.rules_hash) {
        changes.push_back({"differs", after.name,
                           "the checker, the comparison, the scoring or --ignore-exit changed"});
    }
    Strings came;
    Strings went;
    Strings altered;
    auto old_cases = hashes_by_id(before);
    for (const auto& [id, hash] : hashes_by_id(after)) {
        const auto old = old_cases.extract(id);
        if (!old) came.push_back(id);
        // A case has no hash if a JE kept it from being made.
        if (old && old.mapped() != hash && !hash.empty() && !old.mapped().empty())
            altered.push_back(id);
    }
    for (const auto& [id, hash] : old_cases) went.push_back(id);
    if (!came.empty()) changes.push_back({"came", after.name, some_of(came)});
    if (!went.empty()) {
        changes.push_back(after.coverage == Coverage::whole
                              ? Change{"went", after.name, some_of(went)}
                              : Change{"differs", after.name, "--case left out " + some_of(went)});
    }
    if (!altered.empty())
        changes.push_back({"differs", after.name, "other data in " + some_of(altered)});
    if (changes.size() == earlier_changes && !before.revision.empty() && !after.revision.empty() &&
        before.revision != after.revision) {
        changes.push_back({"differs", after.name, "its cases are run in another order or way"});
    }
}

/// Two separate runs are noisy, so only a large change is shown, and none fails.
void diff_time(const SubmissionResult& before, const SubmissionResult& after,
               std::vector<Change>& changes) {
    constexpr double least_ratio = 2;
    constexpr double least_ms = 50;
    const double was = before.slowest_ms();
    const double now = after.slowest_ms();
    if (std::max(was, now) < least_ratio * std::min(was, now) || std::abs(now - was) < least_ms)
        return;
    changes.push_back({now > was ? "slower" : "faster", after.solution,
                       fmt::format("slowest case was {}, now {}; confirm it with judge bench",
                                   duration_text(was), duration_text(now))});
}

/// Whether it passed only because the case that it failed before was not among those selected.
bool was_spared(const SubmissionResult& before, const SubmissionResult& after,
                const ProblemSummary* problem) {
    if (!problem || problem->coverage == Coverage::whole) return false;
    const CaseResult* failed = before.verdict ? before.failing_case() : nullptr;
    if (!failed || after.verdict != Verdict::AC) return false;
    const std::string id = visible(failed->id);
    return std::none_of(after.cases.begin(), after.cases.end(),
                        [&](const CaseResult& test) { return visible(test.id) == id; });
}

void diff_verdict(const SubmissionResult& before, const SubmissionResult& after,
                  std::vector<Change>& changes) {
    const std::string story =
        fmt::format("was {}, now {}{}{}", verdict_text(before), verdict_text(after),
                    after.message.empty() ? "" : ": ", first_line(after.message));
    const bool was_right = before.verdict && before.as_expected;
    if (!after.verdict) {
        changes.push_back({"skipped", after.solution, story, before.verdict.has_value()});
    } else if (was_right && !after.as_expected) {
        changes.push_back({"broke", after.solution, story, true});
    } else if (before.verdict && !was_right && after.as_expected) {
        changes.push_back({"mended", after.solution, story});
    } else if (before.verdict != after.verdict || !after.as_expected) {
        changes.push_back({after.as_expected ? "changed" : "failing", after.solution, story});
    }
}

void diff_score(const SubmissionResult& before, const SubmissionResult& after,
                std::vector<Change>& changes) {
    if (!before.score() || !after.score()) return;
    const Objective objective = after.scorecard->objective;
    const bool is_loss = is_worse(*after.score(), *before.score(), objective);
    if (!is_loss && !is_worse(*before.score(), *after.score(), objective)) return;
    // A failed case adds no points, so where fewer are better, only whole scores compare.
    if (objective == Objective::fewest_points && (before.failing_case() || after.failing_case()))
        return;
    changes.push_back({is_loss ? "lost" : "gained", after.solution,
                       fmt::format("scored {}, now {}", total_text(before), total_text(after)),
                       is_loss});
}

void diff_cost(const SubmissionResult& before, const SubmissionResult& after, Growth growth,
               std::vector<Change>& changes) {
    if (before.bytes != after.bytes) {
        const bool grew = after.bytes > before.bytes;
        changes.push_back(
            {grew ? "grew" : "shrank", after.solution,
             fmt::format("from {} to {}", with_commas(before.bytes), counted(after.bytes, "byte")),
             grew && growth == Growth::is_regression});
    }
    if (before.verdict == Verdict::AC && after.verdict == Verdict::AC)
        diff_time(before, after, changes);
}

}  // namespace

std::vector<Change> diff_conditions(const RunReport& before, const RunReport& after) {
    std::vector<Change> changes;
    if (before.seed != after.seed) {
        changes.push_back(
            {"differs", "seed",
             fmt::format("was {}, now {}", seed_text(before.seed), seed_text(after.seed))});
    }
    const RunIndex old_run(before);
    for (const ProblemSummary& problem : after.problems) {
        if (const ProblemSummary* old = old_run.problem(problem.name)) {
            diff_problem(*old, problem, changes);
        }
    }
    return changes;
}

std::vector<Change> diff(const RunReport& before, const RunReport& after, Growth growth) {
    std::vector<Change> changes = diff_conditions(before, after);
    if (before.shard != after.shard) {
        changes.push_back(
            {"differs", "shard", "the two runs took different shares; merge the shards first"});
    }
    const RunIndex old_run(before);
    const RunIndex new_run(after);
    // The solutions of a workspace have their problem in their names. Those of packages do not.
    const auto name_problem = [&](const SubmissionResult& result, std::size_t first_change) {
        if (std::max(before.problems.size(), after.problems.size()) < 2 ||
            result.solution.starts_with("solutions/" + result.problem + "/"))
            return;
        for (std::size_t i = first_change; i < changes.size(); ++i)
            changes[i].subject.insert(0, result.problem + "/");
    };
    for (const SubmissionResult& result : after.results) {
        const std::size_t first_change = changes.size();
        const SubmissionResult* old = old_run.counterpart(result);
        if (old) {
            if (!was_spared(*old, result, new_run.problem(result.problem))) {
                diff_verdict(*old, result, changes);
            }
            diff_score(*old, result, changes);
            diff_cost(*old, result, growth, changes);
        } else {
            changes.push_back(
                {"came", result.solution,
                 verdict_text(result) + (result.as_expected ? "" : ", not as expected")});
        }
        if (!old || !old->verdict) changes[first_change].has_no_past = true;
        name_problem(result, first_change);
    }
    for (const SubmissionResult& old : before.results) {
        if (new_run.counterpart(old)) continue;
        changes.push_back({"went", old.solution, "was " + verdict_text(old), true});
        name_problem(old, changes.size() - 1);
    }
    std::stable_partition(changes.begin(), changes.end(),
                          [](const Change& change) { return change.is_regression; });
    return changes;
}

RunReport part_for_files(RunReport baseline, const RunReport& run) {
    // A file is the same one however its path is spelt.
    std::map<std::pair<std::string, fs::path>, std::string> new_names;
    const RunIndex old_run(baseline);
    for (const SubmissionResult& result : run.results) {
        if (old_run.counterpart(result)) continue;
        new_names.emplace(std::pair(result.problem, resolved(result.solution)), result.solution);
    }
    const RunIndex new_run(run);
    for (SubmissionResult& old : baseline.results) {
        if (new_run.counterpart(old) || old.solution.empty()) continue;
        if (auto name = new_names.extract({old.problem, resolved(old.solution)})) {
            old.solution = std::move(name.mapped());
        }
    }
    std::erase_if(baseline.results,
                  [&](const SubmissionResult& old) { return !new_run.counterpart(old); });
    return baseline;
}

}  // namespace judge
