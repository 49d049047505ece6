#include "ctd/generate.hpp"

#include <algorithm>

#include "ctd/validate.hpp"
#include "ctd/writer.hpp"

namespace judge::ctd {
namespace {

enum class Outcome { valid, dead_end, too_long };

Outcome attempt(InputWriter& writer, const Script& script, Budget& budget) try {
    writer.run();
    return objection_to(writer.text(), script, budget) ? Outcome::dead_end : Outcome::valid;
} catch (const Refusal&) {
    return Outcome::dead_end;
} catch (const Mistake&) {  // such as a division by zero, which other values may avoid
    return Outcome::dead_end;
} catch (const TooLong&) {
    return Outcome::too_long;
}

/// The others give way first, and the favourite once they have nothing left to give.
void shrink(Scale& scale) {
    std::int64_t& size = scale.size > 1 ? scale.size : scale.favourite_size;
    size = std::max<std::int64_t>(size / 3, 1);
}

}  // namespace

std::optional<std::string> generate(const Script& script, std::uint64_t seed, std::int64_t size,
                                    Budget& budget, std::size_t max_bytes) try {
    constexpr int most_attempts = 400;
    constexpr int steps_to_start = 500;
    constexpr int patience = 8;  // dead ends that may be bad luck, and not the size's fault
    constexpr std::size_t costly_bytes = 50'000;
    constexpr std::int64_t modest_size = 30;

    size = std::clamp<std::int64_t>(size, 1, static_cast<std::int64_t>(max_bytes));
    const Roles roles(script);
    Dice dice(mixed(seed, size));
    Scale scale{size, max_bytes, {}, size};
    if (!roles.sized_commands.empty() && dice.one_in(2))
        scale.favourite = roles.sized_commands[dice.below(roles.sized_commands.size())];

    for (int tried = 1; tried <= most_attempts; ++tried) {
        budget.spend(steps_to_start);
        InputWriter writer(script, roles, scale, dice, budget);
        const Outcome outcome = attempt(writer, script, budget);
        if (outcome == Outcome::valid) return writer.text();
        if (outcome == Outcome::too_long || writer.text().size() > costly_bytes) {
            shrink(scale);
        } else if (tried % patience == 0 && scale.size > modest_size) {
            shrink(scale);
            scale.favourite.reset();
        } else if (tried % (4 * patience) == 0) {
            scale.size += 1 + scale.size / 2;  // the rules may allow nothing so small
            scale.favourite.reset();
        }
    }
    return std::nullopt;
} catch (const OutOfSteps&) {
    return std::nullopt;
}

}  // namespace judge::ctd
