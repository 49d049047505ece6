#pragma once

#include "judging/oracle.hpp"

// The one rule for making a case of an input, whoever found it: it is valid, the reference solves
// it, and the checker accepts that answer. Accepted solutions that stand in for one must all agree.
namespace judge {

/// There is no sure answer to a valid input, so nobody could be held to it.
struct UnsolvedInput : CallError {
    using CallError::CallError;
};

/// The case that a file with this text would give. Throws a FileError that names `file` if it is
/// invalid, and otherwise UnsolvedInput. `seconds` is the time that the reference may take.
CaseData admit_as_case(const Oracle& oracle, const fs::path& file, const std::string& text,
                       const CaseSettings& settings, std::optional<double> seconds = {},
                       const std::stop_token& stop = {});

struct NewCase {
    std::string name;        ///< a layout that numbers its cases has no use for it
    std::string group = {};  ///< empty for the one in which it counts
    bool may_be_too_slow_for_some =
        true;  ///< of the accepted solutions that stand in for a reference
};

/// Whether cases may be added to it.
bool takes_cases(const Problem& problem);

/// Throws what `save_case` would for any input: if the name is taken or is not plain, or if the
/// group takes no case.
void check_room_for(const NewCase& wanted, const Problem& problem);

/// What a file holds, as submissions would get it in that group, or in the one that it would join.
/// Throws a FileError if it is invalid there.
std::string take_found_input(const PreparedProblem& prepared, const fs::path& file,
                             const std::string& text, const std::string& group);

struct SavedCase {
    std::string id;
    fs::path file = {};        ///< empty if the input was that case already
    std::string effect = {};   ///< on scores; empty if there is nothing to say
    std::string warning = {};  ///< empty if it reads back as it was given, and suits them all
    bool counts = true;        ///< so a solution that fails it is worse off

    /// "saved as FILE", and what that means for scores.
    std::string text() const;
};

/// The ID of a prepared case that has this input, in that group if one is named. Empty if none has.
std::string case_with_input(const PreparedProblem& prepared, const std::string& input,
                            const std::string& group);

/// Admits a found input, and stores it in the problem's own layout. Throws, and stores nothing, if
/// it is not admitted.
SavedCase save_case(const Oracle& oracle, const NewCase& wanted, const CaseData& found);

/// The file in which a case's answer is missing. Null if there is none.
const fs::path* missing_answer_file(const Case& test);

/// Admits such a case's input, and stores its answer. Throws as `admit_as_case` does.
void save_missing_answer(const Oracle& oracle, const Case& test);

/// A name that only this input gets, such as `audit-3fa9c01d`.
std::string name_by_content(std::string_view prefix, std::string_view input);

}  // namespace judge
