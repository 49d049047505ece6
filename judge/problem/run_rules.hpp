#pragma once

#include <string>

#include "sandbox/limits.hpp"

namespace judge {

/// Whether a crash or a non-zero exit fails a submission whose output is right.
enum class ExitRule { must_be_zero, ignored };

/// How a checker may read the submission's source.
enum class SourceAccess {
    none,
    in_its_folder,  ///< it starts in a folder of the submitted files alone
    by_argument,    ///< its last argument names the one submitted file
};

/// How a submission gets a case's input.
enum class InputRoute { standard_input, arguments, none };

/// How every case of a problem is run and checked. This is all that a runner knows of a problem.
struct RunRules {
    enum class Kind { batch, interactive, output_only };
    Kind kind = Kind::batch;
    std::size_t most_passes = 1;  ///< runs on one case, each on what the checker hands on

    InputRoute input_route = InputRoute::standard_input;
    std::string argument_separator = "\n";

    /// If set, a submission finds its input in this file of its folder, or leaves its output there.
    std::string input_file;
    std::string output_file;

    ExitRule exit_rule = ExitRule::must_be_zero;
    bool submissions_see_sources = false;  ///< one of several files finds them in its work folder

    SourceAccess source_access = SourceAccess::none;
    bool points_are_percent = false;  ///< those of a testlib checker, of what the case is worth
    Limits checker_limits = {10, 10, 2048, 8, 1024};  ///< checkers, interactor, visualizer
};

}  // namespace judge
