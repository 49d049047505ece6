#pragma once

#include "judging/jury/checker.hpp"

namespace judge {

/// A job less its program and its case's bytes.
struct CaseTerms {
    const Checker& checker;  ///< with the problem's RunRules
    const CaseSettings& settings;
    Limits limits;
    std::string_view doubt_on_time_limit = {};  ///< if there is one, a TLE becomes a JE

    const RunRules& rules() const { return checker.rules(); }
};

/// All that one run and its check need. A runner gets nothing else, so whatever can decide a
/// verdict is in here, and so is in a job's digest. See judging/revision.hpp.
struct CaseJob {
    const Program& program;
    const CaseData& data;
    const CaseTerms& terms;
};

struct Trial {
    Run run;
    Check check;
};

/// Runs one pass of a job, and has it checked. There is one for each kind of problem.
using Runner = Trial(const CaseJob& job, Worker& worker, const std::stop_token& stop);

/// The program gets the whole input, and its output is checked once it has ended.
Runner run_in_batch;

/// The program talks to the interactor.
Runner run_in_dialogue;

}  // namespace judge
