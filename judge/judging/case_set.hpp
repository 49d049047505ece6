#pragma once

#include <atomic>
#include <memory>

#include "judging/case_maker.hpp"
#include "judging/result.hpp"

namespace judge {

/// The cases of one run, in order. Up to a fixed total they stay in memory; the rest are read
/// again for each solution. Safe for several threads.
class CaseSet {
public:
    /// Every case at the first seed, then the generated ones at each further seed.
    CaseSet(CaseMaker& maker, const std::vector<const Case*>& cases,
            const std::vector<std::uint64_t>& seeds);

    std::size_t size() const { return entries_.size(); }
    const Case& at(std::size_t index) const { return *entries_[index].test; }

    /// Makes and validates one case. Call it once for each, before anything below.
    void prepare(Worker& worker, std::size_t index);

    CaseSummary summary(std::size_t index) const;
    void label(std::size_t index, CaseResult& result) const;
    std::shared_ptr<const CaseData> data(Worker& worker, std::size_t index) const;

private:
    struct Entry {
        const Case* test;
        std::uint64_t seed;
        std::string hash = {};
        std::shared_ptr<const CaseData> data = {};
    };

    CaseMaker& maker_;
    std::vector<Entry> entries_;
    std::atomic<std::size_t> bytes_seen_ = 0;
};

}  // namespace judge
