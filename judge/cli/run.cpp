#include "cli/context.hpp"
#include "cli/outputs.hpp"
#include "cli/watcher.hpp"
#include "judging/time_limit.hpp"
#include "report/read_report.hpp"
#include "report/run_printer.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"

namespace judge::cli {
namespace {

/// Every call that is wrong is refused before any judging starts.
void check_call(const Options& options, const Context& context, std::vector<Problem>& problems) {
    if (problems.size() > 1 && !options.cases.empty()) {
        throw UserError("--case needs a problem; name one, as in: judge run {} --case {}",
                        problems.front().name, options.cases.front());
    }
    std::size_t solutions = 0;
    for (const Problem& problem : problems) {
        problem.select_cases(options.cases);
        solutions += context.named_or_stored_solutions(problem).size();
        if (options.shard && problem.derived_limit) {
            throw UserError(
                "the time limit of {} is derived, and each shard would find another; "
                "give one with --time-limit",
                problem.name);
        }
    }
    if (solutions == 0) {
        throw UserError("there is no solution to judge; name one, as in: {}",
                        shell_line(context.command_line("run", problems.front(), {"FILE"})));
    }
}

RunReport judge_all(const Options& options, Context& context, const RunOptions& run_options) {
    std::vector<Problem> problems = context.open_named_or_all();
    check_call(options, context, problems);
    RunReport run = context.new_run();
    RunPrinter printer(context.console(), run);
    for (Problem& problem : problems) {
        derive_time_limit(context.workshop(), problem, printer);
        judge_solutions(context.workshop(), problem, context.named_or_stored_solutions(problem),
                        run_options, printer, run);
        if (run_options.stop && run_options.stop()) return run;
    }
    printer.print_summary();
    return run;
}

void report(const Options& options, const RunReport& run,
            const std::vector<Change>& since_baseline = {}) {
    write_reports(options, run, since_baseline);
    if (std::none_of(run.results.begin(), run.results.end(),
                     [](const auto& result) { return result.verdict; })) {
        throw UserError(
            "every solution was skipped, so nothing was judged; install a toolchain named above");
    }
}

Exit compare_with_baseline(const Options& options, RunReport baseline, const RunReport& run,
                           Console& console) {
    // A file is the same one however its path is spelt.
    for (SubmissionResult& old : baseline.results) {
        for (const SubmissionResult& result : run.results) {
            std::error_code absent;
            if (options.operands.size() > 1 && !counterpart(old, run) &&
                !counterpart(result, baseline) &&
                fs::equivalent(old.solution, result.solution, absent))
                old.solution = result.solution;
        }
    }
    // What this call did not ask for has not vanished.
    std::erase_if(baseline.results, [&](const SubmissionResult& old) {
        if (options.operands.size() > 1) return counterpart(old, run) == nullptr;
        return !options.operands.empty() && old.problem != run.problems.front().name;
    });
    const auto changes =
        diff(baseline, run, options.strict_bytes ? Growth::is_regression : Growth::allowed);
    report(options, run, changes);
    console.print("\nsince " + visible_line(options.baseline) + "\n");
    Exit code = report_changes(changes, run, console);
    for (const SubmissionResult& result : run.results) {
        const SubmissionResult* old = counterpart(result, baseline);
        if (!old || !old->verdict)
            code = std::max(code, exit_for(result));  // no old failure excuses it
    }
    return code;
}

/// The files that were named, or else all that the problems are made of.
std::vector<fs::path> paths_to_watch(const Options& options, Context& context) {
    if (options.operands.size() > 1) return {options.operands.begin() + 1, options.operands.end()};
    std::vector<fs::path> paths;
    for (const Problem& problem : context.open_named_or_all()) {
        paths.push_back(problem.folder);
        for (const JurySource& generator : problem.generators)
            paths.push_back(generator.source.path);
        if (!problem.workspace.empty())
            paths.push_back(problem.workspace / "solutions" / problem.name);
    }
    return paths;
}

Exit watch(const Options& options, Context& context) {
    std::vector<fs::path> reports;
    for (const std::string& file : outputs_of(options)) reports.push_back(resolved(file));
    Watcher watcher(paths_to_watch(options, context), reports);
    const StopRequest interrupted = catch_interrupt();
    RunOptions run_options = context.run_options();
    run_options.stop = [&] { return interrupted() || watcher.has_changed(); };

    Exit code = Exit::interrupted;
    for (bool is_first = true; is_first || watcher.wait_for_change(interrupted); is_first = false) {
        try {
            const RunReport run = judge_all(options, context, run_options);
            if (run_options.stop()) continue;
            report(options, run);
            code = exit_for(run);
            for (const SubmissionResult& result : run.results) {
                const CaseResult* failing = result.failing_case();
                if (failing && !result.as_expected) run_options.first_cases = {failing->id};
            }
        } catch (const Error& error) {
            if (is_first) throw;
            code = Exit::user_error;
            context.console().print(visible(error.what()) + "\n");
        }
        context.console().print(
            context.console().paint(Tone::quiet, "waiting for a save; Ctrl-C ends") + "\n\n");
    }
    return code;
}

Exit run(const Options& options) {
    if (options.strict_bytes && options.baseline.empty()) {
        throw UserError("--strict-bytes needs something to compare with; add --baseline OLD.json");
    }
    if (!options.baseline.empty() && (options.watch || options.shard)) {
        throw UserError(
            "--baseline does not go with --watch or --shard; use judge diff on the report");
    }
    Context context(options);
    if (options.watch) return watch(options, context);
    std::optional<RunReport> baseline;
    if (!options.baseline.empty()) baseline = read_report(fs::path(options.baseline));
    const RunReport result = judge_all(options, context, context.run_options());
    if (baseline)
        return compare_with_baseline(options, std::move(*baseline), result, context.console());
    report(options, result);
    return exit_for(result);
}

}  // namespace

Subcommand run_command() {
    return {"run",
            "[PROBLEM [FILE...]]",
            "Judge files, or every stored solution\n"
            "A file must be accepted. A stored solution must get the verdict of its folder.",
            {"judge run rooks mine.py", "judge run rooks mine.py --watch",
             "judge run downloads/abc mine.cpp --tolerance 1e-6", "judge run --html report.html"},
            {{"--seed", "--keep-going", "--watch"},
             limit_options,
             source_options,
             comparison_options,
             report_options,
             {"--baseline", "--strict-bytes", "--shard"},
             machine_options},
            run};
}

}  // namespace judge::cli
