#include "analysis/golf/golf_edits.hpp"

#include <set>

#include "analysis/mutation/token_matcher.hpp"

namespace judge {
namespace {

/// Spaces are tokens too, since nothing says which of them matter.
GolfRules rules_for_any_language() {
    GolfRules rules;
    rules.tokens = {"([A-Za-z0-9_]|[^[:print:][:cntrl:]])+", "[ \t\r]+", "\n", "[^[:space:]]"};
    return rules;
}

bool overlap(const SourceChange& one, const SourceChange& other) {
    return one.offset < other.offset + other.length && other.offset < one.offset + one.length;
}

SourceChange change_at(const std::string& source, std::size_t offset, std::size_t length,
                       std::string text) {
    return {"", offset, length, kept_apart(std::move(text), source, offset, length)};
}

/// The shortest first.
Strings unused_names(std::span<const Token> tokens) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::set<std::string_view> used;
    for (const Token& token : tokens) used.insert(token.text);
    Strings names;
    for (const std::string_view lead : {"", "Q", "Z", "X", "J"}) {
        for (const char letter : letters) {
            const std::string name = std::string(lead) + letter;
            if (!used.contains(name)) names.push_back(name);
        }
    }
    return names;
}

class Rewriter {
public:
    Rewriter(const std::string& source, const GolfRules& rules, std::size_t end_of_preamble)
        : source_(source),
          end_of_preamble_(end_of_preamble),
          matcher_(source, rules),
          words_(rules.words) {}

    void apply(const ChangeRule& rule) {
        std::size_t next_name = 0;
        std::set<std::string_view> seen;
        for (const TokenMatcher::Match& match : matcher_.find(rule)) {
            // From any other place of the same text, the same edit would come.
            if (!rule.elsewhere.empty() && !seen.insert(match.text).second) continue;
            words_["new"] = names_.empty() ? "_" : names_[next_name % names_.size()];
            for (const std::string& into : rule.into) {
                GolfEdit edit = edit_at(match, rule, into);
                if (into.find("{new}") != std::string::npos) {
                    if (edit.gain() <= 0) continue;
                    edit.new_name = words_["new"];
                    ++next_name;
                }
                edits.push_back(std::move(edit));
            }
        }
    }

    std::vector<GolfEdit> edits;

private:
    SourceChange replacing(const TokenMatcher::Match& match, const std::string& text) const {
        return change_at(source_, match.offset, match.text.size(), filled_in(text, match, words_));
    }

    GolfEdit edit_at(const TokenMatcher::Match& match, const ChangeRule& rule,
                     const std::string& into) {
        GolfEdit edit{rule.kind, {replacing(match, into)}, "", rule.is_last};
        for (const auto& [pattern, text] : rule.elsewhere) {
            for (const TokenMatcher::Match& other :
                 matcher_.find({"", {pattern}}, match.captures)) {
                const SourceChange place = replacing(other, text);
                const auto is_in_the_way = [&](const SourceChange& one) {
                    return overlap(one, place);
                };
                if (std::ranges::none_of(edit.places, is_in_the_way)) edit.places.push_back(place);
            }
        }
        if (!rule.declare.empty())
            edit.places.push_back(
                {"", end_of_preamble_, 0, filled_in(rule.declare, match, words_)});
        std::ranges::sort(edit.places, {}, [](const SourceChange& place) {
            return std::pair(place.offset, place.length);
        });
        return edit;
    }

    const std::string& source_;
    const std::size_t end_of_preamble_;
    TokenMatcher matcher_;
    const Strings names_ = unused_names(matcher_.tokens());
    std::map<std::string, std::string> words_;
};

/// Gives each line one space for each block that it is in. A line that is indented for no reason
/// joins the block before it, so that a block's head can be deleted alone.
class Indenter {
public:
    std::string indent_for(std::size_t width, bool opens_block) {
        if (opens_block || widths_.empty()) {
            widths_.push_back(width);
        } else {
            while (widths_.size() > 1 && width <= widths_[widths_.size() - 2]) widths_.pop_back();
        }
        return std::string(widths_.size() - 1, ' ');
    }

private:
    std::vector<std::size_t> widths_;
};

}  // namespace

std::ptrdiff_t GolfEdit::gain() const {
    std::ptrdiff_t bytes = 0;
    for (const SourceChange& place : places)
        bytes += static_cast<std::ptrdiff_t>(place.length) - std::ssize(place.replacement);
    return bytes;
}

bool GolfEdit::can_go_with(const GolfEdit& other) const {
    if (!new_name.empty() && new_name == other.new_name) return false;
    return std::ranges::none_of(places, [&](const SourceChange& place) {
        return std::ranges::any_of(other.places,
                                   [&](const SourceChange& its) { return overlap(place, its); });
    });
}

std::string with_edits(std::string source, const std::vector<GolfEdit>& edits) {
    std::vector<SourceChange> places;
    for (const GolfEdit& edit : edits) append(places, edit.places);
    std::ranges::sort(places, std::greater(), [](const SourceChange& place) {
        return std::pair(place.offset, place.length);
    });
    for (const SourceChange& place : places) source = place.applied_to(std::move(source));
    return source;
}

SourceChange change_between(std::string_view before, std::string_view after) {
    const std::size_t start = std::ranges::mismatch(before, after).in1 - before.begin();
    before.remove_prefix(start);
    after.remove_prefix(start);
    const std::size_t end =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first -
        before.rbegin();
    return {"", start, before.size() - end, std::string(after.substr(0, after.size() - end))};
}

GolfEditor::GolfEditor(GolfRules rules)
    : knows_language_(!rules.tokens.empty()),
      rules_(knows_language_ ? std::move(rules) : rules_for_any_language()),
      tokenizer_(rules_),
      directive_(or_nothing(rules_.directive)),
      preamble_(or_nothing(rules_.preamble)) {}

bool GolfEditor::run_together(std::string_view first, std::string_view second) const {
    const std::string both = std::string(first) + std::string(second);
    const std::vector<Token> tokens = tokenizer_.split(both);
    return tokens.size() != 2 || tokens[0].text != first;
}

std::string GolfEditor::squeezed(const std::string& source) const {
    if (!knows_language_) return source;
    const std::vector<std::string_view> directives = directive_.matches(source);
    const auto directive_of = [&](const Token& token) {
        const auto next =
            std::ranges::upper_bound(directives, token.text.data(), {}, &std::string_view::data);
        const bool is_in_one = next != directives.begin() && token.text.data() < (next - 1)->end();
        return is_in_one ? next - directives.begin() : 0;
    };

    const std::vector<Token> tokens = tokenizer_.split(source);
    std::string text;
    Indenter indenter;
    const Token* last = nullptr;
    const Token* line_end = nullptr;
    for (const Token& token : tokens) {
        if (token.text == "\n") {
            line_end = &token;
            continue;
        }
        const auto width = static_cast<std::size_t>(
            token.text.data() - (line_end ? line_end->text.end() : source.data()));
        if (!last) {
            indenter.indent_for(width, false);
        } else if (line_end && !contains(rules_.joins_after, last->text)) {
            text += "\n" + (rules_.indents ? indenter.indent_for(width, last->text == ":") : "");
        } else if (directive_of(*last) != directive_of(token)) {
            text += '\n';
        } else if (last->text.end() != token.text.begin()) {
            // A macro's name and a bracket after it must not become a macro with arguments.
            const bool is_body_of_macro =
                directive_of(token) && last->is_name() && token.text == "(";
            if (is_body_of_macro || run_together(last->text, token.text)) text += ' ';
        }
        text += token.text;
        last = &token;
        line_end = nullptr;
    }
    return text;
}

std::vector<GolfEdit> GolfEditor::squeezes(const std::string& source) const {
    std::vector<GolfEdit> edits;
    GolfEdit of_line{"drop spaces", {}};
    const auto end_line = [&] {
        if (!of_line.places.empty())
            edits.push_back({of_line.kind, std::exchange(of_line.places, {})});
    };
    std::vector<Token> tokens = tokenizer_.split(source);
    tokens.push_back({std::string_view(source).substr(source.size())});
    std::string_view last = std::string_view(source).substr(0, 0);
    for (const Token& token : tokens) {
        const std::string_view gap(last.end(), token.text.begin());
        const std::size_t offset = gap.data() - source.data();
        const bool is_indent = rules_.indents && last == "\n";
        if (const std::size_t end = gap.find_last_not_of(" \t\r\n");
            end != std::string_view::npos) {
            edits.push_back({"drop comment", {change_at(source, offset, end + 1, "")}});
        } else if (!gap.empty() && !is_indent && !run_together(last, token.text)) {
            of_line.places.push_back({"", offset, gap.size(), ""});
        }
        if (token.text == "\n" || gap.find('\n') != std::string_view::npos) end_line();
        last = token.text;
    }
    end_line();
    return edits;
}

std::vector<GolfEdit> GolfEditor::rewrites(const std::string& source) const {
    const std::vector<std::string_view> preambles = preamble_.matches(source);
    Rewriter rewriter(source, rules_, preambles.empty() ? 0 : preambles.front().size());
    for (const ChangeRule& rule : rules_.changes) rewriter.apply(rule);
    return std::move(rewriter.edits);
}

std::vector<GolfEdit> GolfEditor::deletions(const std::string& source) const {
    constexpr int longest_run = 5;
    constexpr int longest_statement = 200;
    const std::vector<Token> tokens = tokenizer_.split(source);
    const auto without = [&](std::size_t first, std::size_t last) {
        const std::string_view text(tokens[first].text.begin(), tokens[last].text.end());
        return change_at(source, text.data() - source.data(), text.size(), "");
    };
    const auto ends_statement = [&](std::size_t at) {
        return contains(Strings{";", "}", "\n"}, tokens[at].text) || at + 1 == tokens.size();
    };

    std::vector<GolfEdit> edits;
    std::vector<GolfEdit> of_statements;
    std::vector<GolfEdit> of_runs;
    std::set<const char*> in_directives;
    // Each needs a build of its own, and a part of one is seldom needless.
    for (const std::string_view line : directive_.matches(source)) {
        edits.push_back(
            {"delete", {change_at(source, line.data() - source.data(), line.size(), "")}});
        for (const char& byte : line) in_directives.insert(&byte);
    }
    for (std::size_t first = 0; first < tokens.size(); ++first) {
        if (in_directives.contains(tokens[first].text.data())) continue;
        if (const std::size_t partner = tokens[first].partner)
            edits.push_back({"delete", {without(first, first), without(partner, partner)}});
        const bool starts_statement =
            first == 0 || ends_statement(first - 1) || tokens[first - 1].text == "{";
        int statements = 0;
        std::size_t next = first;
        for (int steps = 0; next < tokens.size() && !tokens[next].closes(); ++steps) {
            if (steps >= (starts_statement && statements < 2 ? longest_statement : longest_run))
                break;
            const std::size_t last = std::max(next, tokens[next].partner);
            const bool is_whole = starts_statement && ends_statement(last);
            std::vector<GolfEdit>& of_longer = is_whole ? of_statements : of_runs;
            if (steps < longest_run || is_whole)
                (last == first ? edits : of_longer).push_back({"delete", {without(first, last)}});
            statements += ends_statement(last) ? 1 : 0;
            next = last + 1;
        }
    }
    append(of_statements, edits);
    append(of_statements, of_runs);
    return of_statements;
}

}  // namespace judge
