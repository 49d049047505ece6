#include "cli/outputs.hpp"

#include <fcntl.h>

#include "report/csv/csv.hpp"
#include "report/html/page.hpp"
#include "report/json/json_report.hpp"
#include "report/junit/junit.hpp"
#include "report/terminal/table.hpp"
#include "support/files.hpp"

namespace judge::cli {
namespace {

/// Such as /dev/null or a pipe, which is written to and must not be replaced.
bool is_special(const fs::path& file) {
    std::error_code absent;
    return fs::is_other(file, absent) || is_within(file, "/dev/fd") || file == "/dev/stdout";
}

/// Guards against `--json mine.py`, typed as if the option took no value.
bool holds_something_else(const fs::path& file) {
    const std::string start = read_plain_file(resolved(file), 1).value_or("");
    if (start.empty()) return false;
    if (file.filename() == "judge.json") return !is_a_report(file);
    if (contains(Strings{"problem.json", "languages.json"}, file.filename().native())) return true;
    return start != "{" && start != "<" &&
           !contains(Strings{".json", ".xml", ".html", ".csv", ".pdf", ".zip"}, extension_of(file));
}

}  // namespace

Strings outputs_of(const Options& options) {
    Strings files = {options.json, options.junit, options.html, options.csv, options.output};
    std::erase(files, "");
    return files;
}

int descriptor_for_people(const Options& options) {
    return contains(outputs_of(options), "-") ? STDERR_FILENO : STDOUT_FILENO;
}

void check_outputs(const Options& options, const Strings& more_inputs) {
    Strings inputs = options.files;
    append(inputs, more_inputs);
    const Strings files = outputs_of(options);
    for (const std::string& file : files) {
        if (std::count(files.begin(), files.end(), file) > 1 && file != "/dev/null") {
            throw CallError("two reports would both go to {}; give each its own file", file);
        }
        if (file == "-" || is_special(file)) continue;
        const auto is_it = [&](const std::string& input) {
            std::error_code absent;
            return fs::equivalent(file, input, absent);
        };
        if (holds_something_else(file) || std::any_of(inputs.begin(), inputs.end(), is_it)) {
            throw CallError("the report would overwrite {}; give it another name", file);
        }
        fs::path folder = resolved(file).parent_path();
        while (access(folder.c_str(), F_OK) != 0 && errno == ENOENT) folder = folder.parent_path();
        if (fs::is_directory(file) || access((folder / ".").c_str(), W_OK) != 0) {
            throw CallError(
                "cannot write a report to {}; name a file in a folder that you can write to", file);
        }
    }
}

void write_output(const std::string& file, std::string_view text) {
    if (file == "-") {
        Console(STDOUT_FILENO).print(text);
    } else if (is_special(file)) {
        const Descriptor stream(checked(open(file.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC), file));
        checked(write_all(stream.get(), text) ? 0 : -1, "cannot write " + file);
    } else {
        write_atomically(resolved(file), text);
    }
}

void write_reports(const Options& options, const RunReport& run, const Hints& hints,
                   const std::vector<Change>& since_baseline) {
    if (!options.json.empty()) write_output(options.json, json_of(run));
    if (!options.junit.empty()) write_output(options.junit, junit_of(run, hints, since_baseline));
    if (!options.html.empty()) write_output(options.html, html::page_of(run, hints));
    if (!options.csv.empty()) write_output(options.csv, csv_of(run));
}

Exit exit_for(const SubmissionResult& result) {
    if (result.verdict == Verdict::JE) return Exit::judge_error;
    if (result.is_refused()) return Exit::user_error;
    return result.as_expected ? Exit::success : Exit::solution_failed;
}

Exit exit_for(const RunReport& run) {
    Exit worst = run.refused_problems.empty() ? Exit::success : Exit::user_error;
    for (const ProblemSummary& problem : run.problems) {
        if (!problem.unanswered.empty()) worst = Exit::user_error;
    }
    for (const SubmissionResult& result : run.results) worst = std::max(worst, exit_for(result));
    return worst;
}

void require_some_judged(const RunReport& run) {
    const auto is_judged = [](const SubmissionResult& result) {
        return result.verdict.has_value();
    };
    if (std::ranges::any_of(run.results, is_judged) || exit_for(run) != Exit::success) return;
    throw MachineError(
        "every solution was skipped, so nothing was judged; install a toolchain named above");
}

Exit report_changes(const std::vector<Change>& changes, const RunReport& after, Console& console) {
    Table table("lll");
    std::size_t regressions = 0;
    for (const Change& change : changes) {
        table.add({change.kind, change.subject, change.message});
        regressions += change.is_regression ? 1 : 0;
    }
    console.print(indented(table.text(), "  "));
    const std::size_t unmatched = std::ranges::count(changes, true, &Change::has_no_past);
    Strings findings;
    if (regressions > 0)
        findings.push_back(console.paint(Tone::bad, counted(regressions, "regression")));
    if (unmatched == after.results.size()) {
        findings.push_back(console.paint(
            Tone::warning,
            "nothing could be compared, since the old report judged none of these solutions"));
    } else if (regressions == 0) {
        findings.push_back(
            console.paint(Tone::good, changes.empty() ? "no changes" : "no regressions"));
        if (unmatched > 0)
            findings.push_back(counted(unmatched, "solution") + " could not be compared");
    }
    console.print(join(findings, "; ") + "\n");
    if (const Exit code = exit_for(after); code > Exit::solution_failed) return code;
    return regressions > 0 ? Exit::solution_failed : Exit::success;
}

}  // namespace judge::cli
