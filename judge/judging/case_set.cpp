#include "judging/case_set.hpp"

#include "support/bounds.hpp"

namespace judge {

CaseSet::CaseSet(CaseMaker& maker, const std::vector<const Case*>& cases,
                 const std::vector<std::uint64_t>& seeds)
    : maker_(maker) {
    for (const std::uint64_t& seed : seeds) {
        for (const Case* test : cases) {
            if (&seed == seeds.data() || test->generated()) entries_.push_back({test, seed});
        }
    }
}

void CaseSet::prepare(Worker& worker, std::size_t index) {
    constexpr std::size_t most_kept = 64 * mib;
    Entry& entry = entries_[index];
    auto loaded = data(worker, index);
    entry.hash = loaded->hash();
    if ((bytes_seen_ += loaded->input.size() + loaded->answer.size()) <= most_kept) {
        entry.data = std::move(loaded);
    }
}

CaseSummary CaseSet::summary(std::size_t index) const {
    const Entry& entry = entries_[index];
    return {entry.test->id, entry.seed, entry.hash};
}

void CaseSet::label(std::size_t index, CaseResult& result) const {
    const Entry& entry = entries_[index];
    result.id = entry.test->id;
    result.seed = entry.seed;
    result.hash = entry.hash;
}

std::shared_ptr<const CaseData> CaseSet::data(Worker& worker, std::size_t index) const {
    const Entry& entry = entries_[index];
    if (entry.data) return entry.data;
    return std::make_shared<const CaseData>(maker_.load(worker, *entry.test, entry.seed));
}

}  // namespace judge
