#include "results/merge.hpp"

#include <map>
#include <set>

#include "results/conclusion.hpp"
#include "results/diff.hpp"
#include "results/run_index.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

void check_complete(const std::vector<ShardReport>& shards) {
    std::map<int, std::string> files;
    for (const auto& [file, run] : shards) {
        if (!run.shard) throw CallError(Advice::shards, "{} is not a shard", file);
        const int count = shards.front().run.shard->count;
        if (run.shard->count != count) {
            throw CallError("{} is one of {} shards, but {} is one of {}; use the same N for all",
                            file, run.shard->count, shards.front().file, count);
        }
        if (const auto [other, is_new] = files.emplace(run.shard->index, file); !is_new) {
            throw CallError("{} and {} are both shard {}/{}; give each shard once", other->second,
                            file, run.shard->index, count);
        }
    }
    const int count = shards.front().run.shard->count;
    for (int index = 1; index <= count; ++index) {
        if (!files.contains(index)) {
            throw CallError(Advice::shards, "shard {}/{} is missing", index, count);
        }
    }
}

/// Empty if the two are shares of one run.
std::string mismatch(const RunReport& first, const RunReport& other) {
    if (const auto changes = diff_conditions(first, other); !changes.empty()) {
        return fmt::format("{}: {}", changes.front().subject, changes.front().message);
    }
    const Shard& shard = first.shard.value();
    if (shard.by != other.shard.value().by) return "they divide the work in different ways";
    if (shard.plan_hash != other.shard->plan_hash) return "they had different solutions or options";
    if (shard.by != Shard::By::pair) return "";
    if (first.refused_problems.size() != other.refused_problems.size())
        return "a problem was refused in only one";
    if (first.results.size() != other.results.size()) return "they hold different solutions";
    const RunIndex other_index(other);
    for (const SubmissionResult& result : first.results) {
        const SubmissionResult* twin = other_index.counterpart(result);
        if (!twin) return "only one holds " + result.solution;
        if (twin->source_hash != result.source_hash)
            return result.solution + " was edited between them";
        if (twin->verdict.has_value() != result.verdict.has_value()) {
            return "only one has the toolchain for " + result.solution;
        }
        if (twin->build_hash != result.build_hash || twin->language != result.language ||
            twin->style != result.style || twin->on_every_case != result.on_every_case) {
            return result.solution + " was judged with different options";
        }
    }
    return "";
}

/// Each shard judged all its cases up to its own first failure, so together they hold all the
/// cases up to the first failure of all.
void gather(SubmissionResult& result, const ProblemSummary& problem,
            const std::vector<std::size_t>& order, const std::vector<RunIndex>& shards) {
    std::map<std::pair<std::string, std::uint64_t>, const CaseResult*> judged;
    for (const RunIndex& shard : shards) {
        const SubmissionResult& share = *shard.counterpart(result);
        // Skipped, CE, a JE of the whole problem, or the shard that has all of a scored one.
        if (share.cases.empty() ? share.verdict != Verdict::AC : share.scorecard.has_value()) {
            result = share;
            return;
        }
        for (const CaseResult& test : share.cases) judged[{test.id, test.seed}] = &test;
    }
    std::map<std::size_t, const CaseResult*> needed;
    for (const std::size_t index : order) {
        const CaseSummary& test = problem.cases[index];
        const auto found = judged.find({test.id, test.seed});
        if (found == judged.end()) {
            throw CallError("no shard judged {} on {}; run the shards again", result.solution,
                            test.id);
        }
        needed[index] = found->second;
        if (stops_judging(result, *found->second)) break;
    }
    result.cases = converted(needed, [](const auto& entry) { return *entry.second; });
    conclude(result, problem.coverage);
}

void require_one_run(const ShardReport& one, const ShardReport& other) {
    if (const std::string reason = mismatch(one.run, other.run); !reason.empty()) {
        throw CallError(
            "{} and {} are not shards of one run ({}); run them with the same files and options",
            one.file, other.file, reason);
    }
}

template <typename Named>
void add_new_ones(std::vector<Named>& all, const std::vector<Named>& more,
                  std::set<std::string>& names) {
    std::ranges::copy_if(more, std::back_inserter(all),
                         [&](const Named& one) { return names.insert(one.name).second; });
}

/// Each judged a stretch of the whole list. Neighbours may share a problem.
RunReport join_stretches(const std::vector<ShardReport>& shards, Isolation isolation) {
    std::map<int, const ShardReport*> in_order;
    for (const ShardReport& shard : shards) in_order[shard.run.shard->index] = &shard;
    RunReport whole{shards.front().run.seed, isolation};
    std::set<std::string> judged;
    std::set<std::string> refused;
    const ShardReport* previous = &shards.front();
    for (const auto& [index, shard] : in_order) {
        require_one_run(*previous, *shard);
        if (!shard->run.problems.empty()) previous = shard;
        append(whole.results, shard->run.results);
        add_new_ones(whole.problems, shard->run.problems, judged);
        add_new_ones(whole.refused_problems, shard->run.refused_problems, refused);
    }
    return whole;
}

}  // namespace

RunReport merge(const std::vector<ShardReport>& shards) {
    check_complete(shards);
    RunReport merged = shards.front().run;
    for (const ShardReport& shard : shards) {
        require_one_run(shards.front(), shard);
        merged.isolation = std::min(merged.isolation, shard.run.isolation);
    }
    if (merged.shard->by != Shard::By::pair) return join_stretches(shards, merged.isolation);
    merged.shard.reset();
    const auto indexes =
        converted(shards, [](const ShardReport& shard) { return RunIndex(shard.run); });
    std::map<const ProblemSummary*, std::vector<std::size_t>> orders;
    for (const ProblemSummary& problem : shards.front().run.problems)
        orders[&problem] = judging_order(problem);
    for (SubmissionResult& result : merged.results) {
        const ProblemSummary* problem = indexes.front().problem(result.problem);
        if (!problem || problem->cases.empty()) {
            throw CallError("{} lists no cases of {}; run the shards again", shards.front().file,
                            result.problem);
        }
        gather(result, *problem, orders[problem], indexes);
    }
    return merged;
}

}  // namespace judge
