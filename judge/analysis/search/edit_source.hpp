#pragma once

#include "analysis/edits/editor.hpp"
#include "analysis/search/vetter.hpp"

namespace judge {

/// Edits of the problem's cases, and edits of those that were taken. It needs no generator.
class EditSource : public InputSource {
public:
    struct Start {
        std::shared_ptr<const CaseData> data;
        const CaseSettings* settings;
        bool is_tried = false;  ///< as it is, before any edit
    };

    /// The starts go from the shortest to the longest. With none, it only serves other sources.
    EditSource(std::vector<Start> starts, edits::Vocabulary vocabulary, const Vetter& vetter,
               std::uint64_t seed);

    bool has_starts() const { return !starts_.empty(); }

    void offer_family(Worker& worker, std::size_t index, const Offer& offer,
                      const std::stop_token& stop) const override;
    void offer_large(Worker& worker, std::size_t index, const Offer& offer,
                     const std::stop_token& stop) const override;
    void offer_near(Worker& worker, const JudgedInput& parent, std::uint64_t seed,
                    const Offer& offer, const std::stop_token& stop) const override;
    Shrinking shrink(JudgedInput& failure, const ShrinkJob& job) const override;

    void offer_case(const Start& start, const Offer& offer) const;

private:
    class Walk;

    /// Of at most so many bytes if there is such a one, and likelier a short one.
    const Start& any_start(std::size_t most_bytes, Dice& dice) const;

    std::vector<Start> tried_;
    std::vector<Start> starts_;
    edits::Vocabulary vocabulary_;
    edits::Daring daring_;
    bool is_vouched_for_;
    std::uint64_t seed_;
};

}  // namespace judge
