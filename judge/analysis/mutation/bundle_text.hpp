#pragma once

#include <set>

#include "analysis/mutation/outline.hpp"

namespace judge {

/// Holds the number of the mutant that a bundle is to be. With 0, it is the solution itself.
constexpr std::string_view mutant_variable = "JUDGE_MUTANT";

/// One source that holds many mutants, numbered from 1.
struct BundleText {
    std::string text;
    std::vector<std::size_t> numbers;  ///< beside the changes
    std::size_t first_copy = SIZE_MAX;
    std::size_t unchanged_copy = 0;  ///< the last, if there are copies
};

/// Most of a compile goes on headers and linking, which the mutants of a bundle share. A change
/// inside a statement block costs a copy of that block, which is chosen as the block is entered.
/// Any other costs a copy of the whole source.
class BundleWriter {
public:
    /// The rules must outlive this.
    BundleWriter(std::string source, const MutationRules& rules);

    enum class Way { none, block, copy };
    Way way_of(const SourceChange& change) const;

    /// The bytes that it adds to a bundle.
    std::size_t size_of(const SourceChange& change) const;

    /// Each change must have a way.
    BundleText write(const std::vector<SourceChange>& changes) const;

    /// The numbers that a compiler's errors name.
    std::set<std::size_t> blamed_in(const std::string& log) const;

    /// Those among them that might compile alone.
    std::set<std::size_t> excused_in(const std::string& log) const;

private:
    using Block = Outline::Block;

    /// The changed copies of one block.
    struct Branches {
        std::size_t first = 0;
        std::size_t last = 0;
        std::string text = {};
    };
    using Switches = std::map<Block, Branches>;

    std::string stand_in() const;
    std::string with_switches(Block span, const Switches& switches,
                              Switches::const_iterator& next) const;
    std::string branch(std::size_t number, Block block, SourceChange change) const;
    std::string copy(std::size_t number, const SourceChange& change) const;

    std::string source_;
    const BundleRules& rules_;
    Outline outline_;
    std::size_t preamble_size_ = 0;
    std::string undefines_;  ///< of the source's own macros
};

}  // namespace judge
