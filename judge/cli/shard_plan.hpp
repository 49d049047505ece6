#pragma once

#include "cli/context.hpp"

namespace judge::cli {

/// What one shard judges. Shards by problem or solution each take an equal stretch of the list of
/// those. So a shard meets few problems, and the shards in order make up the whole run.
class ShardPlan {
public:
    /// With no shard, it takes everything.
    ShardPlan(std::optional<Shard> shard, const Options& options, Context& context,
              const std::vector<Problem>& problems);

    const std::optional<Shard>& shard() const { return shard_; }

    /// Nothing if the problem is left to other shards.
    std::optional<std::vector<SubmissionRef>> submissions_of(const Problem& problem) const;

private:
    std::optional<Shard> shard_;
    std::map<const Problem*, std::vector<SubmissionRef>> own_;
};

}  // namespace judge::cli
