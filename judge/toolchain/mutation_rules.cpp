#include "toolchain/mutation_rules.hpp"

#include "support/bounds.hpp"
#include "support/json.hpp"

namespace judge {
namespace {

ChangeRule read_change(const JsonValue& entry) {
    entry.allow_only(
        {"kind", "find", "after", "before", "unless", "into", "elsewhere", "declare", "last"});
    ChangeRule rule{entry["kind"].text(), entry["find"].texts()};
    entry.read_into("after", rule.after);
    entry.read_into("before", rule.before);
    entry.read_into("unless", rule.unless);
    rule.into = entry["into"].texts();
    entry.read_into("elsewhere", rule.elsewhere);
    entry.read_into("declare", rule.declare);
    entry.read_into("last", rule.is_last);
    return rule;
}

void add_bundle_rules(const JsonValue& entry, BundleRules& rules) {
    const std::map<std::string, std::string*> texts = {{"unless", &rules.unless},
                                                       {"directive", &rules.directive},
                                                       {"macro", &rules.macro},
                                                       {"preamble", &rules.preamble},
                                                       {"block_heads", &rules.block_heads},
                                                       {"other_heads", &rules.other_heads},
                                                       {"constant_heads", &rules.constant_heads},
                                                       {"main_head", &rules.main_head},
                                                       {"blame", &rules.blame},
                                                       {"lost_track", &rules.lost_track},
                                                       {"blame_of_bundle", &rules.blame_of_bundle},
                                                       {"prelude", &rules.prelude},
                                                       {"block", &rules.block},
                                                       {"branch", &rules.branch},
                                                       {"stand_in", &rules.stand_in},
                                                       {"before_copies", &rules.before_copies},
                                                       {"copy", &rules.copy},
                                                       {"undefine", &rules.undefine},
                                                       {"not_copied", &rules.not_copied},
                                                       {"end_of_main", &rules.end_of_main}};
    Strings keys = {"flags"};
    entry.read_into("flags", rules.flags);
    for (const auto& [key, text] : texts) {
        keys.push_back(key);
        if (const auto value = entry.find(key))
            *text = value->is_text() ? value->text() : join(value->texts(), "\n");
    }
    entry.allow_only(keys);
}

void add_token_rules(const JsonValue& file, Strings more_keys, TokenRules& rules) {
    append(more_keys, {"tokens", "comments", "not_operators", "runs", "words", "changes"});
    file.allow_only(more_keys);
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

void add_golf_rules(const JsonValue& entry, GolfRules& rules) {
    add_token_rules(entry, {"directive", "preamble", "indents", "joins_after", "guards"}, rules);
    entry.read_into("directive", rules.directive);
    entry.read_into("preamble", rules.preamble);
    entry.read_into("indents", rules.indents);
    entry.read_into("guards", rules.guards);
    entry.read_into("joins_after", rules.joins_after);
}

void add_rules(const JsonValue& file, MutationRules& rules) {
    add_token_rules(file, {"bundle", "golf"}, rules);
    if (const auto bundle = file.find("bundle")) add_bundle_rules(*bundle, rules.bundle);
    if (const auto golf = file.find("golf")) add_golf_rules(*golf, rules.golf);
}

}  // namespace

MutationRules read_mutation_rules(const Language& language) {
    MutationRules rules;
    for (const fs::path& file : language.mutations) {
        add_rules(JsonValue::read(file, max_settings_bytes), rules);
    }
    if (!rules.golf.changes.empty()) append(rules.golf.tokens, rules.tokens);
    if (rules.tokens.empty() && !rules.changes.empty()) {
        throw FileError(language.mutations.back(), "has changes and no \"tokens\"",
                        "name mutations/common.json before it");
    }
    return rules;
}

}  // namespace judge
