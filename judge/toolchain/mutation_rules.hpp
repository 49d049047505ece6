#pragma once

#include "toolchain/language.hpp"

// The small wrong changes that can be made to a language's sources. docs/reference.md describes
// each key. They stand in files of their own, so that only an audit pays for reading them.
namespace judge {

/// Each list holds alternatives. All but `into` are patterns of tokens.
struct ChangeRule {
    std::string kind;
    Strings find;
    Strings after = {};
    Strings before = {};
    Strings unless = {};
    Strings into = {};
};

struct MutationRules {
    Strings tokens;         ///< regular expressions, of which the longest match wins
    Strings comments;       ///< the same, for text that is passed over
    Strings not_operators;  ///< the same, for text whose signs are left alone, such as list<int>
    std::map<std::string, Strings> runs;       ///< by its name, the tokens that end a run of them
    std::map<std::string, std::string> words;  ///< such as how `true` is spelled
    std::vector<ChangeRule> changes;
};

/// All the language's files together. It has no changes if the language names none.
MutationRules read_mutation_rules(const Language& language);

}  // namespace judge
