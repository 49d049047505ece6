#include <thread>

#include "cli/advice.hpp"
#include "cli/context.hpp"
#include "cli/outputs.hpp"
#include "cli/shard_plan.hpp"
#include "report/terminal/group_table_text.hpp"
#include "results/run_index.hpp"
#include "results/run_json.hpp"
#include "support/clock.hpp"
#include "support/encoding.hpp"
#include "support/file_record.hpp"
#include "support/files.hpp"

namespace judge::cli {
namespace {

struct RunCall : Options {
    bool watch = false;
    bool table = false;

    std::string baseline;

    bool reuse = false;
    std::optional<Shard> shard;
    std::optional<Shard::By> shard_by;
};

void declare_run(CommandLine& line, RunCall& options) {
    line.operand("PROBLEM", as_text(options.problem), CommandLine::Need::optional);
    line.more_operands("FILE", options.files);
    take_settings(line, options, {"--seed", "--keep-going"});
    line.option({"--watch", "", "Judge again on each save, the last failing case first"},
                as_flag(options.watch));
    line.option({"--table", "", "Show solutions against groups, and the time limits that would do"},
                as_flag(options.table));
    take_settings(line, options, {"--show", "--debug", "--reference"});

    take_settings(line, options, judging_settings());
    take_settings(line, options, report_settings);
    line.option(
        {"--baseline", "OLD.json", "List what changed since that report; fail only on what is new"},
        as_text(options.baseline));
    take_settings(line, options, {"--strict-bytes"});
    take_settings_files(line, options);
    const auto store_shard = [&options](const std::string& value) {
        return (options.shard = parse_shard(value)).has_value();
    };
    line.option({"--shard", "K/N", "Judge only share K of N; join the reports with judge merge"},
                {Binding::Takes::one_value, "K/N, with K from 1 to N", store_shard});
    line.option(
        {"--shard-by", "WHAT", "problem, solution, or by default pair: one solution on one case"},
        as_choice(options.shard_by, Shard::by_names));
    line.option({"--reuse", "", "Take from the cache each result that nothing has changed for"},
                as_flag(options.reuse));
    line.needs("--shard-by", "--shard");
    line.excludes("--reuse", {"--show"});
    line.excludes("--table", {"--shard"});
    line.needs("--strict-bytes", "--baseline");
    line.excludes("--baseline", {"--watch", "--shard"});
}

/// Every call that is wrong is refused before any judging starts.
void check_run_call(const RunCall& options, const Context& context,
                    const std::vector<Problem>& problems,
                    const std::vector<RefusedProblem>& refused) {
    if (problems.size() + refused.size() > 1 && !options.cases.empty()) {
        throw CallError(
            "--case needs a problem; name one, as in: judge run {} --case {}",
            problems.empty() ? refused.front().name : context.hints().operand_for(problems.front()),
            options.cases.front());
    }
    std::size_t solutions = 0;
    for (const Problem& problem : problems) {
        solutions += context.named_or_stored(problem).size();
        if (options.shard && options.shard_by != Shard::By::problem && problem.derived_limit) {
            throw CallError(Advice::time_limit,
                            "the time limit of {} is derived, and each shard would find another",
                            problem.name);
        }
    }
    if (solutions > 0 || !refused.empty()) return;
    const Problem& problem = problems.front();
    problem.select_cases(options.cases);  // having no cases is the greater mistake
    Strings lines = converted(problem.warnings, std::mem_fn(&Diagnostic::text));
    lines.push_back("there is no solution to judge; name one, as in: " +
                    shell_line({"judge", "run", context.hints().operand_for(problem), "FILE"}));
    throw CallError("{}", join(lines, "\n"));
}

/// The case with the ID `first_case`, if there is one, is judged before the others.
RunReport judge_all(const RunCall& options, Context& context, const std::string& first_case = {},
                    const std::stop_token& stop = {}) {
    std::vector<RefusedProblem> refused;
    const std::vector<Problem> problems =
        context.open_named_or_all(refused, Context::Unanswered::are_noted);
    check_run_call(options, context, problems, refused);
    RunReport run = context.new_report();
    run.shard = options.shard;
    if (options.shard_by) run.shard->by = *options.shard_by;
    const ShardPlan plan = plan_shard(run.shard, options, context, problems);
    EvaluationOptions evaluation = context.evaluation_options();

    RunPrinter printer(context.console(), run, context.hints());
    if (options.show) printer.show_all_cases();
    const Sequel print_table = [&](const PreparedProblem& prepared,
                                   std::span<const Submission> solutions) {
        Console& console = context.console();
        console.print(group_table_text(tabulate(prepared, solutions, context.progress(), stop),
                                       console.width()));
    };
    for_each_problem(problems, refused, [&](const Problem& problem) {
        if (!plan.contains(&problem)) return;
        if (run.shard && run.shard->by == Shard::By::pair)
            evaluation.takes = pairs_of(*run.shard, problem);
        Preparation preparation = context.preparation(problem);
        preparation.explains_passes = options.show;
        preparation.past_results = options.reuse ? PastResults::are_reused : PastResults::are_kept;
        if (!first_case.empty()) preparation.judged_first = first_case;
        judge_problem(context.machine(), problem, preparation,
                      context.read(problem, plan.at(&problem)), evaluation, printer, run, stop,
                      options.table ? print_table : Sequel());
    });
    run.refused_problems = refused;
    printer.print_summary();
    return run;
}

void write_run(const RunCall& options, const Context& context, const RunReport& run,
               const std::vector<Change>& since_baseline = {}) {
    write_reports(options, run, context.hints(), since_baseline);
    // A stretch may well be empty, so for those it is the merge that asks this.
    if (!run.shard || run.shard->by == Shard::By::pair) require_some_judged(run);
}

Exit compare_with_baseline(const RunCall& options, RunReport baseline, const RunReport& run,
                           Context& context) {
    // What this call did not ask for has not vanished.
    if (!options.files.empty()) {
        baseline = part_for_files(std::move(baseline), run);
    } else if (options.problem && run.problems.size() + run.refused_problems.size() == 1) {
        std::erase_if(baseline.results, [&](const SubmissionResult& old) {
            return old.problem != run.problems.front().name;
        });
    }
    const auto changes =
        diff(baseline, run, options.strict_bytes ? Growth::is_regression : Growth::allowed);
    write_run(options, context, run, changes);
    Console& console = context.console();
    console.print("\nsince " + visible_line(options.baseline) + "\n");
    Exit code = report_changes(changes, run, console);
    const RunIndex old_run(baseline);
    for (const SubmissionResult& result : run.results) {
        const SubmissionResult* old = old_run.counterpart(result);
        if (!old || !old->verdict)
            code = std::max(code, exit_for(result));  // no old failure excuses it
    }
    return code;
}

/// One round of --watch. All is read afresh, as a new call would, the settings and languages too.
Exit judge_once(RunCall options, std::string& last_failure, const std::stop_token& stop) {
    static_cast<Options&>(options) = Options(*options.as_typed);
    complete_call(options);
    Context context(options);
    const RunReport run = judge_all(options, context, last_failure, stop);
    write_run(options, context, run);
    for (const SubmissionResult& result : run.results) {
        const CaseResult* failing = result.failing_case();
        if (failing && !result.as_expected) last_failure = failing->id;
    }
    return exit_for(run);
}

/// Notices a save to any file of a record, which may still be growing.
class Watcher {
public:
    explicit Watcher(const FileRecord& record) : record_(record) {}

    /// Cheap enough to ask often.
    bool has_changed() {
        if (const auto start = Clock::now(); !has_changed_ && start >= next_look_) {
            has_changed_ = record_.has_changed();
            // However many files there are, looking takes a tenth of the time at most.
            next_look_ = start + std::max<Clock::duration>(interval, 10 * (Clock::now() - start));
        }
        return has_changed_;
    }

    /// Returns once a change is complete, or once `stop` holds.
    void wait_for_change(const Condition& stop) {
        while (!stop() && !has_changed()) std::this_thread::sleep_for(interval);
        // A save may take several steps, so the files must stand still for a moment.
        for (std::string before, now; !stop() && before != (now = record_.changes()); before = now)
            std::this_thread::sleep_for(interval);
    }

private:
    static constexpr std::chrono::milliseconds interval{40};

    const FileRecord& record_;
    Clock::time_point next_look_;
    bool has_changed_ = false;
};

Exit watch(const RunCall& options) {
    const Condition interrupted = catch_interrupt();
    Console console(descriptor_for_people(options));
    Exit code = Exit::interrupted;
    std::string last_failure;
    for (bool is_first = true; !interrupted(); is_first = false) {
        FileRecord record(converted(outputs_of(options), resolved));
        Watcher watcher(record);
        const std::string waiting =
            console.paint(Tone::quiet, "waiting for a save; Ctrl-C ends") + "\n\n";
        try {
            const FileRecord::Keeping keeping(&record);
            const StopWhen outdated([&] { return interrupted() || watcher.has_changed(); });
            code = judge_once(options, last_failure, outdated.token());
            console.print(waiting);
        } catch (const Cancelled&) {
            // A save came meanwhile, or Ctrl-C.
        } catch (const Error& error) {
            if (is_first) throw;
            code = Exit::user_error;
            console.print(visible(with_advice(error)) + "\n" + waiting);
        }
        watcher.wait_for_change(interrupted);
    }
    return code;
}

Exit run(const RunCall& options) {
    check_outputs(options, {options.baseline});
    if (options.watch) return watch(options);
    Context context(options);
    std::optional<RunReport> baseline;
    if (!options.baseline.empty()) baseline = read_report(fs::path(options.baseline));
    const RunReport result = judge_all(options, context);
    if (baseline) return compare_with_baseline(options, std::move(*baseline), result, context);
    write_run(options, context, result);
    return exit_for(result);
}

}  // namespace

Subcommand run_command() {
    return {
        {"run",
         "Judge files, or every stored solution\n"
         "A file must be accepted. A stored solution must get the verdict of its folder.\n"
         "A file that is named alone is judged on the test files beside it.\n"
         "PROBLEM may be a Kattis, Polygon or library-checker package, a folder of them, or a zip.",
         {"judge run rooks mine.py --watch", "judge run main.cpp -I ~/lib --debug",
          "judge run tests.zip mine.cpp --tolerance 1e-6", "judge run contest/ --html report.html",
          "judge run my-problem --table --csv results.csv"}},
        declare_run,
        run};
}

}  // namespace judge::cli
