#include "analysis/mutation/changes.hpp"

#include <map>
#include <span>

#include "analysis/mutation/tokens.hpp"

namespace judge {
namespace {

bool is_word_char(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) || c == '_';
}

class ChangeFinder {
public:
    /// The line ends around the source let its first and last statements look like the others.
    ChangeFinder(const std::string& source, const MutationRules& rules)
        : text_("\n" + source + "\n"),
          rules_(rules),
          tokenizer_(rules),
          tokens_(tokenizer_.split(text_)) {}

    std::vector<SourceChange> find() {
        for (const ChangeRule& rule : rules_.changes) apply(rule);
        return converted(changes_, [](const auto& entry) { return entry.second; });
    }

private:
    using TokenPattern = std::span<const std::string>;
    using TokenPatterns = std::vector<Strings>;

    /// Is told where a match ends, and says whether that one will do.
    using Accept = std::function<bool(std::size_t end)>;

    TokenPatterns split(const Strings& patterns) const {
        return converted(patterns,
                         [&](const std::string& one) { return tokenizer_.split_pattern(one); });
    }

    void apply(const ChangeRule& rule) {
        const TokenPatterns after = split(rule.after.empty() ? Strings{""} : rule.after);
        const TokenPatterns before = split(rule.before.empty() ? Strings{""} : rule.before);
        const TokenPatterns find = split(rule.find);
        const TokenPatterns unless = split(rule.unless);
        const Accept any_end = [](std::size_t) { return true; };

        const Accept find_from = [&](std::size_t first) {
            if (first == tokens_.size() || tokens_[first].is_spared) return false;
            if (matches_any(unless, first, any_end)) return false;
            matches_any(find, first, [&](std::size_t end) {
                if (end == first || !matches_any(before, end, any_end)) return false;
                for (const std::string& into : rule.into) add(rule.kind, first, end, into);
                return true;
            });
            return false;  // so that every way to match `after` is tried
        };
        for (std::size_t at = 0; at < tokens_.size(); ++at) matches_any(after, at, find_from);
    }

    bool matches_any(const TokenPatterns& patterns, std::size_t at, const Accept& accept) const {
        return std::any_of(patterns.begin(), patterns.end(),
                           [&](const Strings& pattern) { return matches(pattern, at, accept); });
    }

    bool matches(TokenPattern pattern, std::size_t at, const Accept& accept) const {
        if (pattern.empty()) return accept(at);
        if (at == tokens_.size()) return false;
        const std::string& wanted = pattern.front();
        if (wanted.size() > 2 && wanted.front() == '{') {
            const auto run = rules_.runs.find(wanted.substr(1, wanted.size() - 2));
            if (run != rules_.runs.end())
                return matches_run(run->second, pattern.subspan(1), at, accept);
        }
        const Token& token = tokens_[at];
        const bool fits = wanted == "{name}" ? token.is_name()
                          : wanted == "{n}"  ? token.number().has_value()
                                             : token.text == wanted;
        return fits && matches(pattern.subspan(1), at + 1, accept);
    }

    /// As few tokens as will do, with their brackets balanced, and then the rest of the pattern.
    bool matches_run(const Strings& enders, TokenPattern rest, std::size_t at,
                     const Accept& accept) const {
        constexpr int longest_run = 200;
        for (int steps = 0; steps < longest_run && at < tokens_.size(); ++steps) {
            const Token& token = tokens_[at];
            const bool closes = token.text == ")" || token.text == "]" || token.text == "}";
            if (closes || contains(enders, token.text)) return false;
            at = std::max(at, token.partner) + 1;
            if (matches(rest, at, accept)) return true;
        }
        return false;
    }

    void add(const std::string& kind, std::size_t first, std::size_t end, const std::string& into) {
        const std::string_view found(tokens_[first].text.begin(), tokens_[end - 1].text.end());
        const std::size_t start = found.data() - text_.data();
        if (start == 0 || start + found.size() == text_.size()) return;  // a line end of ours

        std::string text = filled_in(into, tokens_[first], found);
        if (text == found) return;
        // In golfed code a new word could run into the one beside it.
        const auto joins = [](char old_edge, char new_edge, char neighbour) {
            return is_word_char(neighbour) && is_word_char(new_edge) && !is_word_char(old_edge);
        };
        if (!text.empty() && joins(found.front(), text.front(), text_[start - 1]))
            text.insert(0, " ");
        if (!text.empty() && joins(found.back(), text.back(), *found.end())) text += ' ';
        changes_.try_emplace({start, found.size(), text},
                             SourceChange{kind, start - 1, found.size(), text});
    }

    std::string filled_in(std::string into, const Token& first, std::string_view found) const {
        for (const auto& [name, word] : rules_.words) {
            into = replace_all(into, "{" + name + "}", word);
        }
        if (const auto number = first.number()) {
            into = replace_all(into, "{n+1}", std::to_string(*number + 1));
            into = replace_all(into, "{n-1}", std::to_string(*number - 1));
        }
        return replace_all(into, "{}", found);
    }

    std::string text_;
    const MutationRules& rules_;
    Tokenizer tokenizer_;
    std::vector<Token> tokens_;
    std::map<std::tuple<std::size_t, std::size_t, std::string>, SourceChange> changes_;
};

}  // namespace

std::vector<SourceChange> find_changes(const std::string& source, const MutationRules& rules) {
    if (rules.changes.empty()) return {};
    return ChangeFinder(source, rules).find();
}

}  // namespace judge
