#pragma once

#include "analysis/search/generator_source.hpp"
#include "analysis/search/grammar_source.hpp"
#include "analysis/search/vetter.hpp"

namespace judge {

/// What a call asks of a search.
struct SearchPlan {
    std::uint64_t seed = 1;
    std::optional<CallSequence> calls = {};  ///< none if there is no generator to search with
    bool has_only_calls = false;             ///< it names generated cases, and no others
    enum class Tries { no_cases, short_cases, all_cases };
    Tries tries = Tries::no_cases;           ///< as they are, before their edits
    const CaseSettings* settings = nullptr;  ///< of the one group that every input must suit
    Strings programs = {};                   ///< sources whose constants are worth trying
};

/// A few of a problem's stored cases, most of them short, for a search that need not prepare all.
std::vector<const Case*> cases_to_start_from(const Problem& problem);

/// All the sources that a problem has, which take turns. Edits of its cases start from those that
/// are prepared.
class InputSources {
public:
    /// Throws a JuryError if a generator that the call names takes none of its calls.
    InputSources(const Vetter& vetter, SearchPlan plan, const std::stop_token& stop);
    InputSources(const InputSources&) = delete;
    InputSources& operator=(const InputSources&) = delete;

    bool empty() const { return sources_.empty(); }

    /// Whether a generator or a validator vouches for what they offer.
    bool can_prove() const { return vetter_.vouches() || generator_; }

    void offer_family(Worker& worker, std::size_t index, const Offer& offer,
                      const std::stop_token& stop) const;
    void offer_large(Worker& worker, std::size_t index, const Offer& offer,
                     const std::stop_token& stop) const;

    /// Null if there is none.
    const InputSource* generator() const { return generator_ ? &*generator_ : nullptr; }

    /// A prepared case, from the source that can go on from it, if there is one.
    void offer_case(Worker& worker, std::size_t test, const Offer& offer,
                    const std::stop_token& stop) const;

    /// What kept the search from the inputs that find the most, a sentence each.
    Strings weaknesses() const;

private:
    const Vetter& vetter_;
    const PreparedProblem& prepared_;
    const CaseSettings* group_settings_;
    std::optional<EditSource> editor_;
    std::optional<GeneratorSource> generator_;
    std::optional<GrammarSource> grammar_;
    std::vector<const InputSource*> sources_;
};

}  // namespace judge
