#include "analysis/mutation/bundle_text.hpp"

#include "support/pattern.hpp"

namespace judge {
namespace {

/// In one pass, since code can hold what looks like a placeholder.
std::string from_template(std::string_view text, const std::map<std::string, std::string>& values) {
    std::string filled;
    while (!text.empty()) {
        const auto value = std::ranges::find_if(
            values, [&](const auto& entry) { return text.starts_with(entry.first); });
        const bool is_plain = value == values.end();
        filled += is_plain ? text.substr(0, 1) : value->second;
        text.remove_prefix(is_plain ? 1 : value->first.size());
    }
    return filled;
}

std::set<std::size_t> numbers_caught_by(const std::string& rule, const std::string& log) {
    std::set<std::size_t> numbers;
    if (rule.empty()) return numbers;
    for (const std::string& number : Pattern(rule).captures(log))
        numbers.insert(std::strtoull(number.c_str(), nullptr, 10));
    return numbers;
}

}  // namespace

BundleWriter::BundleWriter(std::string source, const MutationRules& rules)
    : source_(std::move(source)), rules_(rules.bundle), outline_(source_, rules) {
    if (!rules_.preamble.empty()) {
        for (const std::string_view start : Pattern(rules_.preamble).matches(source_)) {
            if (start.data() == source_.data()) preamble_size_ = start.size();
        }
    }
    if (rules_.macro.empty()) return;
    for (const std::string& name : Pattern(rules_.macro).captures(source_))
        undefines_ += from_template(rules_.undefine, {{"{name}", name}});
}

BundleWriter::Way BundleWriter::way_of(const SourceChange& change) const {
    if (rules_.prelude.empty()) return Way::none;
    if (outline_.block_around(change)) return Way::block;
    // That can swallow a declaration, and a copy would then quietly use the original's.
    if (outline_.leaves_directive(change)) return Way::none;
    if (rules_.copy.empty() || !outline_.main_body()) return Way::none;
    // A new macro would reach into the later copies.
    const bool defines =
        !rules_.macro.empty() && Pattern(rules_.macro).found_in(change.replacement);
    return defines ? Way::none : Way::copy;
}

std::size_t BundleWriter::size_of(const SourceChange& change) const {
    return outline_.block_around(change).value_or(Block{0, source_.size()}).size();
}

BundleText BundleWriter::write(const std::vector<SourceChange>& changes) const {
    // The mutants of one block get numbers in a row, so that one test passes over them all.
    std::multimap<Block, std::size_t> in_blocks;
    std::vector<std::size_t> outside;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        if (const auto block = outline_.block_around(changes[i])) {
            in_blocks.emplace(*block, i);
        } else {
            outside.push_back(i);
        }
    }

    BundleText bundle{source_.substr(0, preamble_size_), std::vector<std::size_t>(changes.size())};
    std::size_t number = 0;
    Switches switches;
    for (const auto& [block, i] : in_blocks) {
        bundle.numbers[i] = ++number;
        Branches& branches = switches.try_emplace(block, Branches{number}).first->second;
        branches.last = number;
        branches.text += branch(number, block, changes[i]);
    }
    auto next = switches.cbegin();
    bundle.text += from_template(rules_.prelude, {{"{variable}", std::string(mutant_variable)}});
    bundle.text += switches.empty() && !rules_.stand_in.empty()
                       ? stand_in()
                       : with_switches({preamble_size_, source_.size()}, switches, next);
    if (outside.empty()) return bundle;

    bundle.first_copy = number + 1;
    bundle.text += undefines_ + from_template(rules_.before_copies,
                                              {{"{first}", std::to_string(bundle.first_copy)}});
    for (const std::size_t i : outside) {
        bundle.numbers[i] = ++number;
        bundle.text += copy(number, changes[i]);
    }
    bundle.unchanged_copy = ++number;
    bundle.text += copy(number, {});
    return bundle;
}

/// Beside the original, a copy that lacks a declaration would quietly use the original's. Its
/// headers stay, since none may be read first inside a copy.
std::string BundleWriter::stand_in() const {
    std::string text;
    for (const Block& line : outline_.directives()) {
        if (line.start >= preamble_size_) text += source_.substr(line.start, line.size()) + "\n";
    }
    return text + rules_.stand_in;
}

/// Takes the switches from `next` on that lie in the span.
std::string BundleWriter::with_switches(Block span, const Switches& switches,
                                        Switches::const_iterator& next) const {
    std::string text;
    while (next != switches.end() && next->first.start < span.end) {
        const auto& [block, branches] = *next++;
        text += source_.substr(span.start, block.start - span.start);
        text += from_template(rules_.block, {{"{first}", std::to_string(branches.first)},
                                             {"{last}", std::to_string(branches.last)},
                                             {"{code}", with_switches(block, switches, next)},
                                             {"{branches}", branches.text}});
        span.start = block.end;
    }
    return text + source_.substr(span.start, span.size());
}

std::string BundleWriter::branch(std::size_t number, Block block, SourceChange change) const {
    change.offset -= block.start;
    return from_template(
        rules_.branch, {{"{number}", std::to_string(number)},
                        {"{code}", change.applied_to(source_.substr(block.start, block.size()))}});
}

std::string BundleWriter::copy(std::size_t number, const SourceChange& change) const {
    // Only the real main may end without a return.
    const std::size_t main_end = outline_.main_body().value().end - 1;
    std::string code = change.applied_to(source_);
    if (change.offset > main_end) {
        code.insert(main_end, rules_.end_of_main);
    } else if (change.offset + change.length <= main_end) {
        code.insert(main_end + code.size() - source_.size(), rules_.end_of_main);
    }
    if (!rules_.not_copied.empty()) code = Pattern(rules_.not_copied).replace_groups(code, "");
    return from_template(
        rules_.copy, {{"{number}", std::to_string(number)}, {"{code}", code + "\n" + undefines_}});
}

std::set<std::size_t> BundleWriter::blamed_in(const std::string& log) const {
    if (!rules_.lost_track.empty()) {
        for (const std::string_view sign : Pattern(rules_.lost_track).matches(log)) {
            auto surely = numbers_caught_by(rules_.blame, log.substr(0, sign.data() - log.data()));
            if (!surely.empty()) return surely;
        }
    }
    return numbers_caught_by(rules_.blame, log);
}

std::set<std::size_t> BundleWriter::excused_in(const std::string& log) const {
    return numbers_caught_by(rules_.blame_of_bundle, log);
}

}  // namespace judge
