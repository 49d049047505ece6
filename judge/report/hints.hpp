#pragma once

#include <string>

#include "results/result.hpp"

namespace judge {

/// What a view may tell the reader to type next. A result holds only facts, so this comes from
/// whoever knows how the judge was called. Each text is empty where there is nothing to offer.
class Hints {
public:
    virtual ~Hints() = default;

    /// A shell line that judges the submission again: on one case, or on all if that is null.
    virtual std::string judge_again(const SubmissionResult&, const CaseResult*) const { return ""; }

    /// A shell line that prints a case's input.
    virtual std::string print_input(const SubmissionResult&, const CaseResult&) const { return ""; }

    virtual std::string on(Advice) const { return ""; }
};

}  // namespace judge
