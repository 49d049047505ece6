#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

enum class Verdict { AC, WA, TLE, MLE, OLE, RE, CE, JE };
using Verdicts = std::vector<Verdict>;

constexpr std::array<std::string_view, 8> verdict_names = {"AC",  "WA", "TLE", "MLE",
                                                           "OLE", "RE", "CE",  "JE"};

constexpr std::string_view name_of(Verdict verdict) {
    return verdict_names.at(static_cast<std::size_t>(verdict));
}

/// A demand on the verdicts of the cases that a glob covers.
struct Rule {
    std::string cases = "*";
    Verdicts permitted = {};        ///< every case gets one of these; empty permits all
    Verdicts required = {};         ///< some case gets one of these; empty requires nothing
    std::string message = {};       ///< some case's message holds this
    bool ends_at_required = false;  ///< no case after a required verdict is forbidden
};

/// What a solution must get.
struct Expectation {
    Verdicts verdicts = {Verdict::AC};  ///< at its first failing case
    std::vector<Rule> rules = {};       ///< if any, these decide instead, over every case

    bool is_accepted() const { return verdicts == Verdicts{Verdict::AC}; }
};

}  // namespace judge
