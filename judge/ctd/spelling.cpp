#include "ctd/spelling.hpp"

#include <algorithm>

namespace judge::ctd {
namespace {

/// Letters first, as a setter would choose. Other bytes only if the class has nothing printable.
std::string alphabet_of(const ByteSet& bytes) {
    constexpr std::pair<int, int> spans[] = {{'a', 'z'}, {'!', '`'}, {'{', '~'}, {' ', ' '}};
    std::string alphabet;
    for (const auto& [first, last] : spans) {
        for (int byte = first; byte <= last; ++byte) {
            if (bytes[byte]) alphabet += static_cast<char>(byte);
        }
    }
    for (std::size_t byte = 0; byte < bytes.size() && alphabet.empty(); ++byte) {
        if (bytes[byte]) alphabet += static_cast<char>(byte);
    }
    return alphabet;
}

std::string digits_of(const Value& units) {
    return units.text().substr(units < 0);
}

}  // namespace

void Speller::spell(const Regex& regex, std::int64_t length) {
    budget.spend();
    length = std::clamp(length, regex.shortest, regex.longest);
    if (regex.kind == Regex::Kind::byte) spell_bytes(regex.bytes, 1);
    if (regex.kind == Regex::Kind::sequence) spell_sequence(regex, length);
    if (regex.kind == Regex::Kind::choice) spell_choice(regex, length);
    if (regex.kind == Regex::Kind::repeat) spell_repeat(regex, length);
}

void Speller::spell_bytes(const ByteSet& bytes, std::int64_t count) {
    budget.spend(count);
    const std::string alphabet = alphabet_of(bytes);
    if (alphabet.empty()) return;
    for (std::int64_t i = 0; i < count; ++i) {
        // A rare stranger among few letters is the lone wall or the one mismatch.
        const bool is_free = style.letters == 0 || (style.width % 2 == 0 && dice.one_in(16));
        const std::size_t pick = dice.below(is_free ? alphabet.size() : style.letters);
        text += alphabet[(style.offset + pick) % alphabet.size()];
    }
}

void Speller::spell_sequence(const Regex& sequence, std::int64_t length) {
    const std::size_t start = text.size();
    std::int64_t later_least = 0, later_most = 0;
    for (const Regex& part : sequence.parts) {
        later_least += part.shortest;
        later_most += part.longest;
    }
    for (const Regex& part : sequence.parts) {
        later_least -= part.shortest;
        later_most -= part.longest;
        const std::int64_t left = length - static_cast<std::int64_t>(text.size() - start);
        spell(part, dice.between(std::clamp(left - later_most, part.shortest, part.longest),
                                 std::clamp(left - later_least, part.shortest, part.longest)));
    }
}

void Speller::spell_choice(const Regex& choice, std::int64_t length) {
    const std::size_t count = choice.parts.size();
    std::size_t pick = dice.below(count);
    for (std::size_t tried = 0; insists && tried < count; ++tried, pick = (pick + 1) % count) {
        if (choice.parts[pick].shortest <= length && length <= choice.parts[pick].longest) break;
    }
    spell(choice.parts[pick], length);
}

void Speller::spell_repeat(const Regex& repeat, std::int64_t length) {
    const Regex& part = repeat.parts[0];
    if (part.longest == 0) return;
    if (!insists && repeat.least == 0 && repeat.most == 1 && part.longest == part.shortest) {
        if (dice.one_in(2)) spell(part, length);
        return;
    }
    if (part.kind == Regex::Kind::byte) return spell_bytes(part.bytes, length);
    const auto allowed = [&](std::int64_t count) {
        return std::clamp(count, repeat.least, repeat.most);
    };
    const std::int64_t most = allowed(length / std::max<std::int64_t>(part.shortest, 1));
    const std::int64_t least = allowed((length + part.longest - 1) / part.longest);
    const std::size_t start = text.size();
    for (std::int64_t rounds = dice.between(std::min(least, most), most); rounds > 0; --rounds)
        spell(part, (length - static_cast<std::int64_t>(text.size() - start)) / rounds);
}

std::string in_fixed_notation(const Value& units, std::int64_t places) {
    std::string digits = digits_of(units);
    if (std::ssize(digits) <= places) digits.insert(0, places + 1 - digits.size(), '0');
    if (places > 0) digits.insert(digits.size() - places, ".");
    return (units < 0 ? "-" : "") + digits;
}

std::string in_scientific_notation(const Value& units, std::int64_t places) {
    std::string digits = digits_of(units);
    const std::int64_t exponent = std::ssize(digits) - 1 - places;
    digits.resize(places + 1, '0');
    if (places > 0) digits.insert(1, ".");
    return (units < 0 ? "-" : "") + digits + "e" + std::to_string(exponent);
}

}  // namespace judge::ctd
