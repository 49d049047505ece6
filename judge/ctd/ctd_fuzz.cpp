// Any bytes as a program, and after a line of %% as its input. Nothing may crash or hang, and the
// same seed must give the same input.
#include <cstdlib>

#include "ctd/generate.hpp"
#include "ctd/tally.hpp"
#include "ctd/validate.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace judge::ctd;
    constexpr std::uint64_t steps = 5'000;
    constexpr std::string_view divider = "\n%%\n";
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const std::size_t cut = std::min(bytes.find(divider), size);
    const std::string_view input = bytes.substr(std::min(cut + divider.size(), size));
    const auto generated = [&] {
        Budget budget(steps);
        return generate(parse(bytes.substr(0, cut)), size, 1 << size % 8, budget, 500);
    };
    try {
        if (generated() != generated()) std::abort();
        const Script script = parse(bytes.substr(0, cut));
        Tally tally(script);
        Budget budget(steps);
        objection_to(input, script, budget, &tally);
        tally.log();
    } catch (const Mistake&) {
        return 0;
    } catch (const OutOfSteps&) {
        return 0;
    }
    return 0;
}
