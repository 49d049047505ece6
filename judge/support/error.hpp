#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

// Every error has a scope: how much of a command it ends. What a submission did wrong is never an
// error. It is a verdict.
//
//   CallError, MachineError    the command
//   FileError (diagnostic.hpp) the submission or the problem that was being read
//   JudgeError, JuryError      one case or one problem, which gets JE
namespace judge {

/// A choice of the user's that may get round a failure. The code that meets the failure does not
/// know how that choice is made: cli/advice.cpp puts it into words.
enum class Advice {
    none,
    bundle,
    cache_folder,
    checker_protocol,
    fewer_jobs,
    file_names,
    hard_limits,
    ignore_exit,
    interactor,
    interactor_protocol,
    isolation,
    language,
    local_folder,
    new_problem,
    reference,
    run_report,
    shards,
    time_limit,
    trust,
};

class Error : public std::runtime_error {
public:
    template <typename... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : Error(Advice::none, format, std::forward<Args>(args)...) {}

    template <typename... Args>
    Error(Advice advice, fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)), advice_(advice) {}

    Advice advice() const { return advice_; }

private:
    Advice advice_;
};

/// The command asks for something that cannot be done.
struct CallError : Error {
    using Error::Error;
};

/// The machine lacks something, such as disk space. A std::system_error means the same.
struct MachineError : Error {
    using Error::Error;
};

/// The judging failed, as when a sandbox dies.
struct JudgeError : Error {
    using Error::Error;
};

/// The judging failed because one of the problem's own programs did.
struct JuryError : JudgeError {
    using JudgeError::JudgeError;
};

}  // namespace judge
