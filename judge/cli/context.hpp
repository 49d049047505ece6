#pragma once

#include <optional>

#include "cli/command.hpp"
#include "formats/workspace/workspace.hpp"
#include "judging/run.hpp"
#include "report/console.hpp"

namespace judge::cli {

/// Turns the options into what the layers below work with.
class Context {
public:
    explicit Context(const Options& options);

    const Workspace& workspace() const { return workspace_; }
    const LanguageTable& languages() const { return languages_; }
    Console& console() { return console_; }

    /// With the options' limits, comparison and programs in place of its own.
    Problem open(const std::string& name_or_path);

    /// The one that the first operand names, or else all in the workspace.
    std::vector<Problem> open_named_or_all();

    /// Throws unless the problem is in a workspace of the user's. `instead` is the remedy for a
    /// folder that is only judged.
    void require_storable(const Problem& problem, std::string_view what,
                          std::string_view instead) const;

    SubmissionRef solution_in(const Problem& problem, const std::string& file) const;

    /// The files after the first operand, or else the problem's stored solutions.
    std::vector<SubmissionRef> named_or_stored_solutions(const Problem& problem) const;

    /// Starts the sandbox on first use, with the problems opened so far hidden from it.
    Workshop& workshop();

    RunOptions run_options() const;
    RunReport new_run();

    /// A command on this problem, with those of our options that can change a verdict,
    /// or `only` some of them.
    Strings command_line(const std::string& command, const Problem& problem,
                         const Strings& operands, const Strings& only = {}) const;

private:
    void override_comparison(Problem& problem) const;

    const Options& options_;
    Workspace workspace_;
    LanguageTable languages_;
    Console console_;
    Strings hidden_;
    std::optional<Workshop> workshop_;
};

Workspace find_workspace(const std::string& root);
void require_own(const Workspace& workspace, std::string_view purpose);
fs::path cache_folder(const Options& options);

/// From now on, the first Ctrl-C only makes the returned request hold.
StopRequest catch_interrupt();

}  // namespace judge::cli
