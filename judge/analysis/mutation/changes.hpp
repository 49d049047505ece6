#pragma once

#include "toolchain/mutation_rules.hpp"

namespace judge {

/// One small change to a source, which makes a mutant of it.
struct SourceChange {
    std::string kind;
    std::size_t offset = 0;
    std::size_t length = 0;
    std::string replacement = {};

    std::string applied_to(std::string source) const {
        return source.replace(offset, length, replacement);
    }
};

/// Every change that the rules allow, each once, in the order of the source.
std::vector<SourceChange> find_changes(const std::string& source, const MutationRules& rules);

}  // namespace judge
