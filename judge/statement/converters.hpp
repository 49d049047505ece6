#pragma once

#include "judging/machine.hpp"
#include "support/turns.hpp"

namespace judge::statement {

/// Runs the programs that a statement needs, such as pandoc, in the sandbox and on copies. What
/// they give is cached. Threads may share it.
class Converters {
public:
    /// The machine is asked for only if a program must run.
    explicit Converters(std::function<Machine&()> machine) : machine_(std::move(machine)) {}

    struct Tool {
        std::string name;
        std::string package;
        std::string locate = {};  ///< see Language::locate
    };

    /// What it prints, with `files` in its folder. Throws MissingToolchain, or a FileError that
    /// names `subject` if it fails.
    std::string run(const Tool& tool, const Strings& arguments, std::string_view input,
                    const fs::path& subject, const FileSet& files = {});

private:
    std::function<Machine&()> machine_;
    Turns turns_;
};

}  // namespace judge::statement
