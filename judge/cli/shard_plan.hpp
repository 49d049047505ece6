#pragma once

#include "cli/context.hpp"

namespace judge::cli {

/// What one shard judges. Shards by problem or solution each take an equal stretch of the list of
/// those. So a shard meets few problems, and the shards in order make up the whole run.
/// A problem that is left to other shards is absent.
using ShardPlan = std::map<const Problem*, std::vector<SubmissionRef>>;

/// Also gives the shard its `plan_hash`. With no shard, it takes everything.
ShardPlan plan_shard(std::optional<Shard>& shard, const Options& options, Context& context,
                     const std::vector<Problem>& problems);

}  // namespace judge::cli
