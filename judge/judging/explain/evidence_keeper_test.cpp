#include "judging/explain/evidence_keeper.hpp"

#include <doctest/doctest.h>

#include <numeric>

namespace judge {

TEST_CASE("the first failures and the decisive one keep their evidence, in any order of ending") {
    constexpr std::size_t bytes_each = 10'000;
    std::vector<std::size_t> order(5);
    std::iota(order.begin(), order.end(), 0);
    do {
        SubmissionResult result;
        result.cases.resize(order.size());
        EvidenceKeeper keeper;
        for (const std::size_t index : order) {
            CaseResult& test = result.cases[index];
            test.id = std::to_string(index);
            test.verdict = index == 3 ? Verdict::JE : Verdict::WA;
            test.evidence = std::make_shared<Evidence>();
            test.evidence->errors.assign(bytes_each, test.id[0]);
            keeper.take(index, test, result.expectation, bytes_each * 7 / 2);
        }
        keeper.give_back(result, bytes_each * 5 / 2);
        std::string kept;
        for (const CaseResult& test : result.cases)
            kept += test.evidence ? test.evidence->errors[0] : '-';
        CHECK(kept == "01-3-");
    } while (std::next_permutation(order.begin(), order.end()));
}

}  // namespace judge
