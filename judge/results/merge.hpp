#pragma once

#include <string>
#include <vector>

#include "results/result.hpp"

namespace judge {

struct ShardReport {
    std::string file;
    RunReport run;
};

/// The result of one unsharded run. Throws on a missing, doubled or mismatched shard.
RunReport merge(const std::vector<ShardReport>& shards);

}  // namespace judge
