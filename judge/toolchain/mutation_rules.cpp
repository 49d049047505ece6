#include "toolchain/mutation_rules.hpp"

#include "support/bounds.hpp"
#include "support/json.hpp"

namespace judge {
namespace {

ChangeRule read_change(const JsonValue& entry) {
    entry.allow_only({"kind", "find", "after", "before", "unless", "into"});
    ChangeRule rule{entry["kind"].text(), entry["find"].texts()};
    entry.read_into("after", rule.after);
    entry.read_into("before", rule.before);
    entry.read_into("unless", rule.unless);
    rule.into = entry["into"].texts();
    return rule;
}

void add_rules(const JsonValue& file, MutationRules& rules) {
    file.allow_only({"tokens", "comments", "not_operators", "runs", "words", "changes"});
    const auto add_texts = [&](const char* key, Strings& texts) {
        if (const auto more = file.find(key)) append(texts, more->texts());
    };
    add_texts("tokens", rules.tokens);
    add_texts("comments", rules.comments);
    add_texts("not_operators", rules.not_operators);
    file.read_into("runs", rules.runs);
    file.read_into("words", rules.words);
    append(rules.changes, converted(file.items_of("changes"), read_change));
}

}  // namespace

MutationRules read_mutation_rules(const Language& language) {
    MutationRules rules;
    for (const fs::path& file : language.mutations) {
        add_rules(JsonValue::read(file, max_settings_bytes), rules);
    }
    if (rules.tokens.empty() && !rules.changes.empty()) {
        throw FileError(language.mutations.back(), "has changes and no \"tokens\"",
                        "name mutations/common.json before it");
    }
    return rules;
}

}  // namespace judge
