#pragma once

#include <string>

#include "cli/options.hpp"

namespace judge::cli {

/// A later one outranks an earlier one.
enum class Exit {
    success = 0,
    solution_failed = 1,
    user_error = 2,
    judge_error = 3,
    interrupted = 130
};

struct Subcommand {
    std::string name;
    std::string operands;  ///< as the help shows them: "PROBLEM [FILE...]"
    std::string summary;
    Strings examples;
    std::vector<Strings> options;
    Exit (*execute)(const Options&);

    /// Options that other commands take and this one refuses, and why.
    Strings refused = {};
    std::string refusal = {};
};

// Sets of options that several commands take.
inline const Strings machine_options = {"--root", "--cache-dir", "--isolation", "--jobs"};
inline const Strings source_options = {"--language", "--style"};
inline const Strings limit_options = {"--case", "--time-limit", "--memory-limit", "--ignore-exit"};
inline const Strings comparison_options = {"--compare", "--tolerance", "--checker",
                                           "--checker-protocol"};
inline const Strings report_options = {"--json", "--junit", "--html"};

Subcommand run_command();
Subcommand list_command();
Subcommand show_command();
Subcommand case_command();
Subcommand check_command();
Subcommand submit_command();
Subcommand board_command();
Subcommand stress_command();
Subcommand bench_command();
Subcommand diff_command();
Subcommand merge_command();
Subcommand init_command();
Subcommand new_command();
Subcommand doctor_command();

}  // namespace judge::cli
