#pragma once

#include "analysis/mutation/changes.hpp"
#include "analysis/mutation/tokens.hpp"

// What might make a source shorter. Nothing here knows whether it stays right.
namespace judge {

/// Changes to a source that only make sense together, as those of a new name do.
struct GolfEdit {
    std::string kind;
    std::vector<SourceChange> places;  ///< in the order of the source, and apart from one another
    std::string new_name = {};         ///< which no edit that is made along with it may use
    bool is_last = false;              ///< to be tried only once no other single edit wins

    /// In bytes, before the source is squeezed.
    std::ptrdiff_t gain() const;

    bool can_go_with(const GolfEdit& other) const;
};

/// They must be able to go with one another.
std::string with_edits(std::string source, const std::vector<GolfEdit>& edits);

/// The one change that makes the second of the first.
SourceChange change_between(std::string_view before, std::string_view after);

/// Threads may share it.
class GolfEditor {
public:
    /// With no tokens in the rules, it offers only deletions.
    explicit GolfEditor(GolfRules rules);

    /// Without comments, and with only the spaces that keep its tokens and its blocks apart.
    std::string squeezed(const std::string& source) const;

    /// About the same in parts: each comment, and the spaces of each line.
    std::vector<GolfEdit> squeezes(const std::string& source) const;

    /// Every rewrite that the rules allow, whether or not it is shorter.
    std::vector<GolfEdit> rewrites(const std::string& source) const;

    /// Of a few tokens in a row, of a statement or a line, or of a pair of brackets. Statements
    /// come first, and runs last.
    std::vector<GolfEdit> deletions(const std::string& source) const;

private:
    bool run_together(std::string_view first, std::string_view second) const;

    const bool knows_language_;
    const GolfRules rules_;
    const Tokenizer tokenizer_;
    const Pattern directive_;
    const Pattern preamble_;
};

}  // namespace judge
