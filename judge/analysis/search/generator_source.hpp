#pragma once

#include "analysis/search/call_sequence.hpp"
#include "analysis/search/edit_source.hpp"

namespace judge {

/// A generator's seeds and, if it records them, edits of its draws.
class GeneratorSource : public InputSource {
public:
    /// The calls must have been explored. With an `editor`, an input that has no draws is changed
    /// and shrunk as text.
    GeneratorSource(const CaseMaker& maker, CallSequence calls, const CaseSettings& settings,
                    const EditSource* editor)
        : maker_(maker), calls_(std::move(calls)), settings_(settings), editor_(editor) {}

    const CallSequence& calls() const { return calls_; }

    /// One input from uniform draws, and then a few from edits of those.
    void offer_family(Worker& worker, std::size_t index, const Offer& offer,
                      const std::stop_token& stop) const override;
    void offer_large(Worker& worker, std::size_t index, const Offer& offer,
                     const std::stop_token& stop) const override;
    void offer_near(Worker& worker, const JudgedInput& parent, std::uint64_t seed,
                    const Offer& offer, const std::stop_token& stop) const override;
    Shrinking shrink(JudgedInput& failure, const ShrinkJob& job) const override;

    void offer_call(Worker& worker, const GeneratorCall& call, const GeneratorRun& how,
                    const Offer& offer, const std::stop_token& stop) const;

private:
    JudgedInput generate(Worker& worker, GeneratorCall call, const GeneratorRun& how,
                         const std::stop_token& stop) const;

    /// Nothing if the generator fails on a call that it need not take.
    std::optional<JudgedInput> try_to_generate(Worker& worker, const GeneratorCall& call,
                                               const GeneratorRun& how,
                                               const std::stop_token& stop) const;

    const CaseMaker& maker_;
    CallSequence calls_;
    const CaseSettings& settings_;
    const EditSource* editor_;
};

}  // namespace judge
