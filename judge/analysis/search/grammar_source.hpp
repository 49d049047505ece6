#pragma once

#include "analysis/search/edit_source.hpp"

namespace judge {

/// A validator that is a grammar, run forward. What it makes is edited and shrunk as text.
class GrammarSource : public InputSource {
public:
    GrammarSource(const CaseMaker& maker, const CaseSettings& settings, const EditSource& editor,
                  std::uint64_t seed)
        : maker_(maker), settings_(settings), editor_(editor), seed_(seed) {}

    void offer_family(Worker& worker, std::size_t index, const Offer& offer,
                      const std::stop_token& stop) const override;
    void offer_large(Worker& worker, std::size_t index, const Offer& offer,
                     const std::stop_token& stop) const override;
    void offer_near(Worker& worker, const JudgedInput& parent, std::uint64_t seed,
                    const Offer& offer, const std::stop_token& stop) const override {
        editor_.offer_near(worker, parent, seed, offer, stop);
    }
    Shrinking shrink(JudgedInput& failure, const ShrinkJob& job) const override {
        return editor_.shrink(failure, job);
    }

private:
    Reply offer_one(Worker& worker, std::uint64_t seed, std::int64_t size, const Offer& offer,
                    const std::stop_token& stop) const;

    const CaseMaker& maker_;
    const CaseSettings& settings_;
    const EditSource& editor_;
    std::uint64_t seed_;
};

}  // namespace judge
