#include "analysis/timing/bench.hpp"

#include "analysis/timing/instructions.hpp"
#include "cli/context.hpp"
#include "cli/git.hpp"
#include "cli/outputs.hpp"
#include "report/html/page.hpp"
#include "report/json/json_report.hpp"
#include "report/terminal/bench_text.hpp"
#include "support/bounds.hpp"

namespace judge::cli {
namespace {

struct BenchCall : Options {
    double seconds = 30;
    bool instructions = false;
    std::string against;
    std::optional<double> fail_if_slower;
};

void declare_bench(CommandLine& line, BenchCall& options) {
    line.operand("PROBLEM", as_text(options.problem));
    line.more_operands("FILE", options.files);
    line.option({"--for", "SECONDS", "The most time to spend timing; by default 30"},
                as_number(options.seconds, 0.001, 1e6));
    line.option(
        {"--instructions", "", "Count instructions with Valgrind, which no noise can change"},
        as_flag(options.instructions));
    line.option({"--against", "GIT_REV", "Time the file beside its version in that commit"},
                as_text(options.against));
    line.option({"--fail-if-slower", "PERCENT",
                 "Exit 1 if a solution is surely this much slower than the first"},
                as_number(options.fail_if_slower, 0, 1e6));
    take_settings(line, options, {"--seed"});
    take_settings(line, options, judging_settings());
    take_settings(line, options, {"--json", "--html"});
    take_settings_files(line, options);
}

/// Its local files are taken from that commit too, unless they lie outside its repository.
SubmissionRef earlier_version(SubmissionRef solution, const std::string& revision,
                              const Cache& cache) {
    solution.source.content =
        committed_version(solution.source.path, revision, cache.temp_folder());
    if (auto& search = solution.source.local_search) {
        search->read = [revision, temp = cache.temp_folder(),
                        root = repository_of(solution.source.path)](const fs::path& file) {
            return repository_of(file) == root ? committed_version(file, revision, temp)
                                               : read_file(file, max_source_bytes);
        };
    }
    solution.name += "@" + revision;
    return solution;
}

std::vector<SubmissionRef> choose_solutions(const BenchCall& options, Context& context,
                                            const Problem& problem) {
    std::vector<SubmissionRef> solutions = meant_to_pass(context.named_or_stored(problem));
    if (solutions.empty())
        throw CallError("there is no solution to time; name one after the problem");
    if (!options.against.empty()) {
        if (options.files.size() != 1)
            throw CallError("--against times one file; name exactly one after the problem");
        solutions.insert(solutions.begin(), earlier_version(solutions.front(), options.against,
                                                            context.machine().cache()));
    }
    if (options.fail_if_slower && solutions.size() < 2) {
        throw CallError(
            "--fail-if-slower needs something to compare with; name two files, or give --against");
    }
    return solutions;
}

/// Only the low end of the interval can close the gate, so noise does not.
Exit gate(const BenchResult& result, double percent, Console& console) {
    Exit code = Exit::success;
    for (const Timing& timing : result.timings) {
        if (!timing.is_timed() || &timing == result.baseline()) continue;
        const std::string name = short_name(result.problem.name, timing.result.solution);
        if (!timing.ratio.is_bounded()) {
            const std::string lack =
                result.counts_instructions ? "too unsteady a count" : "too few rounds";
            console.print(
                console.paint(Tone::warning, lack + " to hold " + name + " to --fail-if-slower") +
                "\n");
            code = std::max(code, Exit::user_error);
        } else if (timing.ratio.low > 1 + percent / 100) {
            console.print(
                console.paint(Tone::bad,
                              fmt::format("{} is surely more than {:g}% slower{}", name, percent,
                                          result.counts_instructions ? ", in instructions" : "")) +
                "\n");
            code = std::max(code, Exit::solution_failed);
        }
    }
    return code;
}

/// A stored solution that cannot be counted is passed over, and a named one is refused.
void keep_countable(std::vector<Submission>& submissions, const Problem& problem,
                    const LanguageTable& languages) {
    if (problem.most_passes > 1)
        throw CallError(
            "{} has several passes, whose instructions cannot be counted; leave out --instructions",
            problem.name);
    Strings countable;
    for (const Language& language : languages.all()) {
        if (language.counts_repeat) countable.push_back(language.name);
    }
    for (Submission& submission : submissions) {
        if (!submission.source || submission.source->language->counts_repeat) continue;
        submission.result.message = fmt::format("counts of instructions do not repeat in {}",
                                                submission.source->language->name);
        submission.source.reset();
        if (submission.ref.is_stored) continue;
        throw CallError("{}: {}, only in {}; leave out --instructions", submission.ref.name,
                        submission.result.message, join(countable, ", "));
    }
}

Exit time_solutions(const BenchCall& options) {
    Context context(options);
    const Problem problem = context.open();
    std::vector<Submission> submissions =
        context.read(problem, choose_solutions(options, context, problem));
    const fs::path valgrind = options.instructions ? find_valgrind() : "";
    if (options.instructions) keep_countable(submissions, problem, context.languages());
    Console& console = context.console();
    const auto prepared = prepare(context.machine(), problem, context.preparation(problem),
                                  submissions, context.progress());
    BenchResult result =
        options.instructions
            ? count_instructions(*prepared, std::move(submissions), valgrind, context.progress())
            : bench(*prepared, std::move(submissions), options.seconds, context.progress());
    result.selection = options.cases;

    console.print(bench_text(result, context.hints()) + "\n");
    Exit code =
        options.fail_if_slower ? gate(result, *options.fail_if_slower, console) : Exit::success;
    for (const Timing& timing : result.timings) code = std::max(code, exit_for(timing.result));
    console.print(console.paint(Tone::strong, bench_conclusion(result)) + "\n");
    if (!options.json.empty()) write_output(options.json, json_of(result));
    if (!options.html.empty()) write_output(options.html, html::page_of(result, context.hints()));
    return code == Exit::success && !result.baseline() ? Exit::user_error : code;
}

}  // namespace

Subcommand bench_command() {
    return {{"bench",
             "Say which solution is faster, and how sure that is\n"
             "With no files, the stored accepted solutions are timed. Ratios are to the first.",
             {"judge bench rooks old.cpp new.cpp",
              "judge bench logic-dots --case dense --html bench.html",
              "judge bench rooks mine.cpp --instructions --against HEAD --fail-if-slower 2"}},
            declare_bench,
            time_solutions};
}

}  // namespace judge::cli
