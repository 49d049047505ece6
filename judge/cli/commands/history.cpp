#include "cli/context.hpp"
#include "cli/outputs.hpp"
#include "report/json/json_report.hpp"
#include "report/terminal/board_text.hpp"
#include "report/terminal/table.hpp"
#include "support/encoding.hpp"

namespace judge::cli {
namespace {

struct HistoryCall : Options {
    enum class Unit { bytes, chars };

    std::optional<std::string> entry;
    std::optional<Unit> unit;
};

void declare_history(CommandLine& line, HistoryCall& options) {
    line.operand("PROBLEM", as_text(options.problem));
    line.operand("ENTRY", as_text(options.entry), CommandLine::Need::optional);
    line.option({"--sort", "KEY", "What makes a record: bytes (the default) or chars"},
                as_choice(options.unit, {"bytes", "chars"}));
    take_settings(line, options, {"--json"});
}

const Entry& entry_named(const std::vector<Entry>& entries, const std::string& id,
                         const std::string& listing) {
    const auto entry = std::ranges::find(entries, lower_case(id), &Entry::id);
    if (entry != entries.end()) return *entry;
    throw CallError("there is no entry \"{}\"; take one from the first column of: {}", id, listing);
}

Exit history(const HistoryCall& options) {
    Context context(options);
    const Problem problem = context.open(Context::Unanswered::are_noted);
    if (problem.workspace.empty())
        throw CallError("{} is only judged, and has no history", display_path(problem.folder));
    const std::string operand = context.hints().operand_for(problem);
    const std::string listing = shell_line({"judge", "history", operand});
    std::vector<Entry> entries = entries_and_unrecorded(problem);
    if (options.entry) {
        if (!options.json.empty())
            throw CallError("an entry is printed as it is; leave out --json");
        const std::string& source = entry_named(entries, *options.entry, listing).source;
        // It may be anyone's, so a terminal gets its control codes as text.
        write_output("-", isatty(STDOUT_FILENO) ? indented(visible(source), "") : source);
        return Exit::success;
    }

    const BoardOrder order =
        options.unit == HistoryCall::Unit::chars ? BoardOrder::chars : BoardOrder::bytes;
    const History found = history_of(problem.name, std::move(entries), order, context.languages());
    context.console().print(
        found.lines.empty()
            ? "nothing is stored yet; add a solution with: " +
                  visible_line(shell_line({"judge", "submit", operand, "FILE"})) + "\n"
            : history_text(found) + "print one with: " + visible_line(listing) + " ENTRY\n");
    if (!options.json.empty()) write_output(options.json, json_of(found));
    return Exit::success;
}

}  // namespace

Subcommand history_command() {
    return {{"history",
             "Show how a problem's records fell, or print an old solution",
             {"judge history rooks", "judge history rooks 3f2a1c9e > old.py"}},
            declare_history,
            history};
}

}  // namespace judge::cli
