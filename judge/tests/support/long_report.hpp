#pragma once

#include <fmt/format.h>

#include "support/text.hpp"

namespace judge::test {

/// The JSON of a run's only shard, with one case. The nth solution is called `name_of(n)` and has
/// n bytes. All pass but the last, which fails as it should.
inline std::string long_report(int solutions, std::string (*name_of)(int)) {
    const std::string limits = R"("limits": {"time_s": 1, "memory_mib": 1, "output_mib": 1})";
    Strings results;
    for (int i = 0; i < solutions; ++i) {
        results.push_back(fmt::format(
            R"({{"problem": "p", "solution": "{0}", "bytes": {1}, "chars": {1}, {2},
                "verdict": "{3}", "expected": ["{3}"], "as_expected": true, "cases_total": 1,
                "cases": [{{"id": "a", "seed": 1, "hash": "", "verdict": "{3}", "cpu_ms": 1,
                           "wall_ms": 1, "memory_kib": 1, "message": ""}}]}})",
            name_of(i), i, limits, i + 1 < solutions ? "AC" : "WA"));
    }
    return fmt::format(
        R"({{"format": 1, "kind": "run", "seed": 1, "isolation": "full", "shard": "1/1",
            "problems": [{{"name": "p", "title": "", {}, "all_cases": true, "rules_hash": "",
                          "notes": [], "cases": [{{"id": "a", "seed": 1, "hash": ""}}]}}],
            "results": [{}]}})",
        limits, join(results, ","));
}

}  // namespace judge::test
