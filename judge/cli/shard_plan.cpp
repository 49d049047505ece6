#include "cli/shard_plan.hpp"

#include "problem/digests.hpp"

namespace judge::cli {
namespace {

/// What can be known of a problem's run with nothing built, and no case read.
void add_to_plan(Key& plan, Machine& machine, const Problem& problem,
                 const std::vector<SubmissionRef>& refs) {
    plan.add_each(problem.name, converted(problem.cases, [](const Case& test) { return test.id; }));
    // Only the shard that has the problem reports a mistake in its files.
    Diagnostics().attempt([&] {
        std::optional<JuryProgram> grader;
        if (problem.grader) grader.emplace(machine, "grader", *problem.grader);
        plan.add_each(digest_of(problem.limits), digest_of_admission(problem, machine.languages()),
                      digest_of_rules(problem, Checker(machine, problem), grader));
    });
    for (const SubmissionRef& ref : refs) {
        plan.add_each(ref.name, ref.style);
        if (std::error_code absent; fs::is_other(ref.source.path, absent))
            continue;  // a pipe is read only once
        const SubmissionResult read = Submission(machine, problem, ref).result;
        plan.add_each(read.source_hash, read.build_hash);
    }
}

}  // namespace

ShardPlan plan_shard(std::optional<Shard>& shard, const Options& options, Context& context,
                     const std::vector<Problem>& problems) {
    const Shard::By by = shard ? shard->by : Shard::By::pair;
    std::vector<std::pair<const Problem*, std::vector<SubmissionRef>>> units;
    Key plan = Key().add_each(options.cases, options.keep_going);
    for (const Problem& problem : problems) {
        const std::vector<SubmissionRef> refs = context.named_or_stored(problem);
        if (by != Shard::By::pair) add_to_plan(plan, context.machine(), problem, refs);
        if (by != Shard::By::solution || refs.empty()) {
            units.emplace_back(&problem, refs);
            continue;
        }
        for (const SubmissionRef& ref : refs) units.emplace_back(&problem, std::vector{ref});
    }
    std::span own(units);
    if (by != Shard::By::pair) {
        const auto end_of = [&](std::size_t index) { return index * units.size() / shard->count; };
        own = own.first(end_of(shard->index)).subspan(end_of(shard->index - 1));
        shard->plan_hash = plan.hex();
    }
    ShardPlan taken;
    for (const auto& [problem, refs] : own) append(taken[problem], refs);
    return taken;
}

}  // namespace judge::cli
