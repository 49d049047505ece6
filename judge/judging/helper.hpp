#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "judging/workshop.hpp"

namespace judge {

/// One of a problem's own programs: a generator, validator, checker, visualizer or reference.
/// It is built on first use, and its faults are JudgeErrors. Safe for several threads.
class Helper {
public:
    /// Throws MissingToolchain.
    Helper(Workshop& workshop, std::string role, const SourceRef& source,
           const fs::path& driver = {});

    const std::string& key() const { return program_.key; }

    const FileSet& files() const { return program_.files; }

    /// "the checker cases/x/checker.cpp"
    std::string title() const { return "the " + role_ + " " + program_.name; }

    /// Uses the worker's sandbox for helpers, so call this or `command` before filling its folder.
    void build(Worker& worker);

    Command command(Worker& worker, const Limits& limits, const Strings& arguments = {});

    std::string in_users_terms(const std::string& text) const {
        return program_.in_users_terms(text);
    }

    /// Whether its stderr points into its own source, as that of an uncaught error does.
    bool cites_itself(const Run& outcome) const {
        return in_users_terms(outcome.errors) != outcome.errors;
    }

    /// Throws the JudgeError for a run that went wrong. `context` continues the sentence.
    [[noreturn]] void fail(const Run& outcome, const Limits& limits,
                           const std::string& context) const;

private:
    Workshop& workshop_;
    std::string role_;
    Program program_;
    std::mutex mutex_;
    bool is_built_ = false;
    std::optional<CompileError> error_;
};

}  // namespace judge
