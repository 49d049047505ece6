#include "judging/explain/evidence_keeper.hpp"

#include <utility>

namespace judge {
namespace {

std::size_t bytes_of(const Evidence& evidence) {
    return sizeof(Evidence) + evidence.input.text.size() + evidence.answer.text.size() +
           evidence.output.text.size() + evidence.errors.size();
}

}  // namespace

bool EvidenceKeeper::take(std::size_t index, CaseResult& failure, const Expectation& expectation,
                          std::size_t room_bytes) {
    const Kept kept{index, failure, bytes_of(*failure.evidence)};
    failure.evidence.reset();

    const std::lock_guard lock(mutex_);
    if (index < first_dropped_) {
        first_.emplace(index, kept);
        first_bytes_ += kept.bytes;
        fit_into(room_bytes);
    }
    if (!displaces_decisive(kept, expectation)) return false;
    decisive_ = kept;
    return true;
}

/// The rule that picks one failure among all is asked to pick among these two.
bool EvidenceKeeper::displaces_decisive(const Kept& candidate,
                                        const Expectation& expectation) const {
    if (!decisive_) return true;
    const bool is_earlier = candidate.index < decisive_->index;
    SubmissionResult both;
    both.expectation = expectation;
    both.cases = {candidate.failure, decisive_->failure};
    if (!is_earlier) std::swap(both.cases[0], both.cases[1]);
    return both.failing_case()->evidence == candidate.failure.evidence;
}

void EvidenceKeeper::fit_into(std::size_t room_bytes) {
    while (first_bytes_ > room_bytes) {
        const auto last = std::prev(first_.end());
        first_dropped_ = last->first;
        first_bytes_ -= last->second.bytes;
        first_.erase(last);
    }
}

void EvidenceKeeper::give_back(SubmissionResult& result, std::size_t room_bytes) {
    const std::lock_guard lock(mutex_);
    fit_into(room_bytes);
    if (decisive_) first_.emplace(decisive_->index, *decisive_);
    decisive_.reset();
    std::map<std::pair<std::string, std::uint64_t>, std::shared_ptr<Evidence>> by_case;
    for (auto& [index, kept] : std::exchange(first_, {}))
        by_case[{kept.failure.id, kept.failure.seed}] = std::move(kept.failure.evidence);
    for (CaseResult& test : result.cases) {
        if (by_case.empty()) break;
        if (auto kept = by_case.extract({test.id, test.seed})) test.evidence = kept.mapped();
    }
}

}  // namespace judge
