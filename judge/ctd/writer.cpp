#include "ctd/writer.hpp"

#include <algorithm>
#include <cmath>

#include "ctd/spelling.hpp"

namespace judge::ctd {
namespace {

[[noreturn]] void give_up() {
    throw Refusal("a dead end");
}

Value or_give_up(const std::optional<Value>& value) {
    if (!value) give_up();
    return *value;
}

/// The multiples of 10^-places in a range, as integers.
Range in_units(const Range& range, std::int64_t places) {
    const Value scale = power(10, places);
    return {0 - (0 - range.low * scale).floor(), (range.high * scale).floor()};
}

}  // namespace

InputWriter::InputWriter(const Script& script, const Roles& roles, const Scale& scale, Dice& dice,
                         Budget& budget)
    : Interpreter(script, budget), roles_(roles), max_bytes_(scale.max_bytes), dice_(dice) {
    budget.spend(script.command_count);
    // Values of different commands can only tie if they come from the same few.
    const bool is_shared = dice.one_in(2);
    const Style shared = dice.narrow_style(scale.size);
    for (std::size_t id = 0; id < script.command_count; ++id) {
        Style style = dice.style(scale.size);
        if (is_shared && !dice.one_in(8)) {
            const bool fills_size = style.fills_size;
            style = shared;
            style.fills_size = fills_size;
        }
        sites_.push_back({style, id == scale.favourite ? scale.favourite_size : scale.size});
    }
}

bool InputWriter::keeps_promise(const std::string& text) const {
    return text.empty() || promise_.bytes[static_cast<unsigned char>(text.front())];
}

void InputWriter::on_text(const std::string& text) {
    if (!keeps_promise(text)) give_up();
    if (!text.empty()) promise_ = {};
    text_ += text;
    if (text_.size() > max_bytes_) throw TooLong();
}

void InputWriter::on_end() {
    if (!promise_.may_end) give_up();
    promise_.bytes.reset();
}

void InputWriter::on_assertion(const Command& /*command*/, bool is_true) {
    if (!is_true) give_up();
}

bool InputWriter::is_at_end() {
    has_tossed_ = true;
    promise_.may_end = promise_.may_end && (promise_.bytes.none() || dice_.one_in(2));
    if (promise_.may_end) promise_.bytes.reset();
    return promise_.may_end;
}

bool InputWriter::is_next_among(const std::string& bytes) {
    has_tossed_ = true;
    ByteSet among;
    for (const unsigned char byte : bytes) among.set(byte);
    const bool may_miss = promise_.may_end || (promise_.bytes & ~among).any();
    const bool hits = (promise_.bytes & among).any() && (!may_miss || dice_.one_in(2));
    promise_.bytes &= hits ? among : ~among;
    promise_.may_end &= !hits;
    return hits;
}

/// A test that looks ahead is asked until it gives the answer that the size calls for.
bool InputWriter::goes_on(const Command& loop, std::int64_t done) {
    constexpr int most_tosses = 64;
    Site& site = sites_[loop.id];
    if (done == 0) site.rounds = *dice_.count({0, Regex::endless}, site.style, site.size).small();
    const Promise before = promise_;
    for (int toss = 1;; ++toss) {
        has_tossed_ = false;
        const bool answer = holds(loop.arguments[0]);
        if (answer == (done < site.rounds) || !has_tossed_ || toss == most_tosses) return answer;
        promise_ = before;
    }
}

void InputWriter::run_round(const Command& loop, std::int64_t round, std::int64_t count) {
    constexpr int most_tries = 24;
    Site& site = sites_[loop.id];
    if (round == 0) site.start = text_.size();
    // Where the rounds so far show that the rest cannot fit, there is no need to write them.
    const std::size_t written = text_.size() - site.start;
    if (written > max_bytes_ / 64 && round > 2 && written / round * count > max_bytes_ * 5 / 4)
        throw TooLong();

    const std::size_t mark = variables_.mark();
    const std::size_t length = text_.size();
    const Promise before = promise_;
    for (int tried = 1;; ++tried) {
        try {
            return Interpreter::run_round(loop, round, count);
        } catch (const Refusal&) {
            constexpr int cost_of_throwing = 50;
            budget_.spend(cost_of_throwing);
            if (tried == most_tries || !variables_.undo_to(mark)) throw;
            text_.resize(length);
            promise_ = before;
        }
    }
}

template <typename Draw>
std::optional<Value> InputWriter::write_drawn(const Command& command, const Draw& draw) {
    constexpr int styled_tries = 3, all_tries = 16;
    for (int tried = 0; tried < all_tries; ++tried) {
        const Candidate candidate = draw(tried >= styled_tries);
        if (write_if_fit(command, candidate)) return candidate.value;
    }
    return std::nullopt;
}

bool InputWriter::write_if_fit(const Command& command, const Candidate& candidate) {
    budget_.spend(1 + candidate.text.size() / 8);
    if (!keeps_promise(candidate.text)) return false;
    if (command.target && !claim_as_unique(*command.target, candidate.value)) return false;
    on_text(candidate.text);
    return true;
}

/// False if the value would complete a tuple that is there already.
bool InputWriter::claim_as_unique(const Expr& target, const Value& value) {
    const std::vector<VariableId>& group = roles_.unique_with[target.variable];
    if (group.empty()) return true;
    const Index index = index_of(target);
    const auto cell = [&](VariableId id) {
        return id == target.variable ? &value : variables_[id].find(index);
    };
    std::uint64_t hash = mixed(1, group.front());
    for (const VariableId id : group) {
        if (!cell(id)) return true;
        hash = mixed(hash, cell(id)->hash());
    }
    const auto [claim, is_new] = claims_.try_emplace(hash, index);
    Index& holder = claim->second;
    const auto is_still_there = [&](VariableId id) {
        const Value* held = variables_[id].find(holder);
        return held && *held == *cell(id);
    };
    if (is_new || holder == index) return true;
    if (std::ranges::all_of(group, is_still_there)) return false;
    holder = index;
    return true;
}

/// A narrow style widens as an array under UNIQUE uses its values up.
Style InputWriter::style_of(const Command& command) const {
    Style style = sites_[command.id].style;
    if (!command.target || roles_.unique_with[command.target->variable].empty()) return style;
    const auto used = static_cast<double>(variables_[command.target->variable].size());
    const bool is_alone = roles_.unique_with[command.target->variable].size() == 1;
    style.width += static_cast<std::int64_t>(2 * (is_alone ? used : std::sqrt(used)));
    return style;
}

Range InputWriter::narrowed(Range range, const Command& command) {
    for (const Limit& limit : roles_.limits[command.id]) {
        if (!limit.is_known_ahead || limit.is_on_length() != (command.kind == Command::Kind::regex))
            continue;
        const Value bound = evaluate(*limit.bound);
        if (!bound.is_integer()) continue;
        if (limit.is_upper) range.high = std::min(range.high, bound - limit.is_strict());
        if (!limit.is_upper) range.low = std::max(range.low, bound + limit.is_strict());
    }
    if (range.high < range.low) give_up();
    return range;
}

Value InputWriter::on_integer(const Command& command, const Range& range) {
    const Range allowed = narrowed(range, command);
    const Site& site = sites_[command.id];
    const auto draw = [&](bool is_free) {
        const Value value =
            roles_.sets_size(command)
                ? dice_.count(allowed, is_free ? Style() : site.style,
                              site.size + (is_free ? 9 : 0))
                : dice_.value(allowed, is_free ? Style() : style_of(command), site.size);
        return Candidate{value, value.text()};
    };
    if (site.pool.empty() && !is_crowded(command, allowed)) {
        if (const auto value = write_drawn(command, draw)) return *value;
    }
    return or_give_up(write_from_pool(command, allowed));
}

/// Chance is slow to find the values that a long permutation still lacks.
bool InputWriter::is_crowded(const Command& command, const Range& range) const {
    constexpr std::int64_t few = 1000;
    if (!command.target || roles_.unique_with[command.target->variable].size() != 1) return false;
    const auto used = static_cast<std::int64_t>(variables_[command.target->variable].size());
    return used > few && range.high - range.low < 4 * used;
}

std::optional<Value> InputWriter::write_from_pool(const Command& command, const Range& range) {
    std::vector<Value>& pool = sites_[command.id].pool;
    const auto drain = [&]() -> std::optional<Value> {
        while (!pool.empty()) {
            std::swap(pool[dice_.below(pool.size())], pool.back());
            const Value value = pool.back();
            pool.pop_back();
            if (range.has(value) && write_if_fit(command, {value, value.text()})) return value;
        }
        return std::nullopt;
    };
    if (auto value = drain()) return value;
    const std::size_t used = command.target ? variables_[command.target->variable].size() : 0;
    const Value last = std::min(range.high, range.low + static_cast<std::int64_t>(4 * used + 100));
    for (Value value = range.low; !(last < value); value = value + 1) pool.push_back(value);
    budget_.spend(pool.size());
    return drain();
}

Value InputWriter::on_float(const Command& command, const Range& range,
                            const std::optional<Range>& decimals) {
    constexpr std::int64_t most_places = 100;
    const Site& site = sites_[command.id];
    const Range allowed = decimals.value_or(Range{0, most_places});
    const Value finest = std::min(allowed.high, Value(most_places));
    if (finest < allowed.low) give_up();
    const auto draw = [&](bool is_free) {
        std::int64_t places =
            *std::clamp(Value(site.style.decimals + (is_free ? 6 : 0)), allowed.low, finest)
                 .small();
        Range units = in_units(range, places);
        while (units.high < units.low) {
            if (finest == places) give_up();
            budget_.spend(range.low.weight() * range.high.weight());
            units = in_units(range, ++places);
        }
        const Value drawn = dice_.value(units, is_free ? Style() : style_of(command), site.size);
        std::string text = command.notation == Command::Notation::scientific
                               ? in_scientific_notation(drawn, places)
                               : in_fixed_notation(drawn, places);
        return Candidate{or_give_up(Value::parse(text)).as_float(), std::move(text)};
    };
    return or_give_up(write_drawn(command, draw));
}

Value InputWriter::on_regex(const Command& command, const Regex& regex) {
    const Site& site = sites_[command.id];
    const Range lengths = narrowed({regex.shortest, regex.longest}, command);
    const bool insists = !roles_.limits[command.id].empty();
    const auto draw = [&](bool is_free) {
        Speller speller{dice_, budget_, is_free ? Style() : site.style, insists};
        const std::int64_t length =
            *dice_.count(lengths, speller.style, site.size + (is_free ? 3 : 0)).small();
        if (text_.size() + length > max_bytes_) throw TooLong();
        speller.spell(regex, length);
        return Candidate{command.target ? Value::of_string(speller.text) : Value(), speller.text};
    };
    return or_give_up(write_drawn(command, draw));
}

}  // namespace judge::ctd
