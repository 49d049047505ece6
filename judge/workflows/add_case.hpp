// The one rule for making a case of an input, whoever found it: it is valid, the reference solves
// it, and the checker accepts that answer.

#pragma once

#include "judging/prepared_problem.hpp"

namespace judge {

/// The reference fails on a valid input, so nobody could be held to it.
struct UnsolvedInput : CallError {
    using CallError::CallError;
};

/// The case that a file with this text would give. Throws a FileError that names `file` if it is
/// invalid, and otherwise UnsolvedInput. `seconds` is the time that the reference may take.
CaseData admit_as_case(const PreparedProblem& prepared, const fs::path& file,
                       const std::string& text, const CaseSettings& settings,
                       std::optional<double> seconds = {}, const std::stop_token& stop = {});

struct SavedCase {
    std::string id;
    fs::path file;
    std::string effect = {};   ///< on scores; empty if there is nothing to say
    std::string warning = {};  ///< empty if it reads back as it was given

    /// "saved as FILE", and what that means for scores.
    std::string text() const;
};

/// Admits a found input, and stores it in regression/: in a scored problem, for the group that it
/// joins. Throws, and stores nothing, if it is not admitted, or if the name is taken or is not
/// plain.
SavedCase save_regression_case(const PreparedProblem& prepared, const std::string& name,
                               const CaseData& found);

/// A name that only this input gets, such as `audit-3fa9c01d`.
std::string name_by_content(std::string_view prefix, std::string_view input);

}  // namespace judge
