#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "judging/machine.hpp"
#include "problem/problem.hpp"

namespace judge {

/// One of a problem's own programs: a generator, validator, checker, interactor, visualizer or
/// reference. Its source is read once and built once, each on first use. Threads may share it.
class JuryProgram {
public:
    /// `role` is one of the words above. With a driver, the source is a function.
    JuryProgram(Machine& machine, std::string role, JurySource source, fs::path driver = {});

    const fs::path& path() const { return source_.source.path; }
    Protocol protocol() const { return source_.protocol; }

    /// Of its source and its protocol. Throws a FileError if it cannot be read.
    std::string digest() const;

    /// Throws a FileError if it cannot be read, or has no toolchain.
    const Program& program() const;

    /// On what runs it, where there was a choice. Empty until it is read.
    std::string dialect_note() const;

    /// "the checker cases/x/checker.cpp"
    std::string title() const { return "the " + role_ + " " + program().name; }

    /// Throws a JuryError if it does not compile.
    void build(Worker& worker, const std::stop_token& stop = {}) const;

    /// May build it in the worker's jury sandbox, so call this before filling that one's folder.
    Command command(Worker& worker, const Limits& limits, const Strings& arguments = {}) const;

    /// Does a step that runs it in the worker's jury sandbox, and that throws if it fails.
    /// The step is repeated if the cache was deleted under it.
    void despite_cache_loss(Worker& worker, const std::function<void()>& step) const;

    /// Whether its stderr points into its own source, as that of an uncaught error does.
    bool cites_itself(const Run& run) const;

    /// A message about a run of it that went wrong. `context` continues the first sentence.
    std::string failure(const Run& run, const Limits& limits, std::string_view context) const;

private:
    const Source& text() const;  ///< with `reading_` held

    Machine& machine_;
    std::string role_;
    JurySource source_;
    fs::path driver_;

    mutable std::mutex reading_;
    mutable std::optional<Source> text_;
    mutable std::optional<Program> program_;
    mutable std::string dialect_note_;
    mutable std::mutex building_;
    mutable bool is_built_ = false;
    mutable std::optional<CompileError> compile_error_;
};

}  // namespace judge
