#pragma once

#include "toolchain/language.hpp"

// The small changes that can be made to a language's sources: wrong ones for an audit, and those of
// golf. docs/reference.md describes each key. They stand in files of their own, so that no other
// command pays for reading them.
namespace judge {

/// Each list holds alternatives. All but `into` are patterns of tokens.
struct ChangeRule {
    std::string kind;
    Strings find;
    Strings after = {};
    Strings before = {};
    Strings unless = {};
    Strings into = {};

    // For golf alone.
    std::map<std::string, std::string> elsewhere =
        {};                    ///< each other match of a pattern, and its text
    std::string declare = {};  ///< goes after the preamble
    bool is_last = false;      ///< it would hide what the other rules look for
};

/// How many mutants go into one source. See analysis/mutation/bundle_text.hpp.
struct BundleRules {
    Strings flags;  ///< for the compiler, after its others

    // Regular expressions.
    std::string unless;          ///< a source whose blocks cannot be copied
    std::string directive;       ///< a line for the preprocessor
    std::string macro;           ///< its group is the name of one that the source defines
    std::string preamble;        ///< the start of a source, which the prelude must follow
    std::string block_heads;     ///< those that open statements, even with no `;` of their own
    std::string other_heads;     ///< those that open something else, even with one
    std::string constant_heads;  ///< nothing below them can ask which mutant is chosen
    std::string main_head;
    std::string not_copied;  ///< its group is left out of a copy
    std::string blame;       ///< in the compiler's log; its group is a mutant's number
    std::string
        lost_track;  ///< in that log; the errors after it may only follow from an earlier one
    std::string blame_of_bundle;  ///< the same, for an error that it would not have alone

    // Templates. A language with no `prelude` has no bundles, and one with no `copy` only blocks.
    std::string prelude;
    std::string block;
    std::string branch;
    std::string stand_in;  ///< for the original, where there are only copies
    std::string before_copies;
    std::string copy;
    std::string undefine;

    std::string end_of_main;
};

struct TokenRules {
    Strings tokens;         ///< regular expressions, of which the longest match wins
    Strings comments;       ///< the same, for text that is passed over
    Strings not_operators;  ///< the same, for text whose signs are left alone, such as list<int>
    std::map<std::string, Strings> runs;       ///< by its name, the tokens that end a run of them
    std::map<std::string, std::string> words;  ///< such as how `true` is spelled
    std::vector<ChangeRule> changes;
};

/// It has no tokens unless the language has rules for golf.
struct GolfRules : TokenRules {
    std::string directive;  ///< a regular expression for a line that must stay one
    std::string preamble;   ///< the same, for the start of a source that declarations must follow
    bool indents = false;   ///< a line that ends in a colon opens a block
    Strings guards;       ///< flags for the compiler, with which an index out of bounds is a crash
    Strings joins_after;  ///< the tokens after which a line end is needless
};

struct MutationRules : TokenRules {
    BundleRules bundle;
    GolfRules golf;
};

/// All the language's files together. It has no changes if the language names none.
MutationRules read_mutation_rules(const Language& language);

}  // namespace judge
