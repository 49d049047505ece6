#pragma once

#include "ctd/dice.hpp"

// Making the text of a token.
namespace judge::ctd {

/// Makes strings that match a regular expression.
struct Speller {
    Dice& dice;
    Budget& budget;
    Style style;
    bool insists = false;  ///< on the length; if not, a choice or an option may go either way
    std::string text = {};

    /// Adds a match whose length is as near to this as it easily can be.
    void spell(const Regex& regex, std::int64_t length);

private:
    void spell_bytes(const ByteSet& bytes, std::int64_t count);
    void spell_sequence(const Regex& sequence, std::int64_t length);
    void spell_choice(const Regex& choice, std::int64_t length);
    void spell_repeat(const Regex& repeat, std::int64_t length);
};

/// The number `units` / 10^`places`, with that many decimals.
std::string in_fixed_notation(const Value& units, std::int64_t places);

/// The same with an exponent. Digits for which it has no room are lost.
std::string in_scientific_notation(const Value& units, std::int64_t places);

}  // namespace judge::ctd
