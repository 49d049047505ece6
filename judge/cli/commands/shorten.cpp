#include "analysis/golf/shorten.hpp"

#include <csignal>
#include <random>

#include "analysis/mutation/original.hpp"
#include "cli/advice.hpp"
#include "cli/outputs.hpp"
#include "cli/searching.hpp"
#include "report/json/json_report.hpp"
#include "report/terminal/shortening_text.hpp"
#include "support/encoding.hpp"

namespace judge::cli {
namespace {

struct ShortenCall : Options {
    double seconds = ShortenOptions().seconds;
    std::optional<BoardOrder> sort;
    std::string destination;
    bool save = false;
    std::uint64_t search_seed = std::random_device()();
};

void declare_shorten(CommandLine& line, ShortenCall& options) {
    line.operand("PROBLEM", as_text(options.problem));
    line.operand("FILE", as_texts(options.files));
    line.option({"--output", "FILE", "Where the shortest version goes", "-o"},
                as_text(options.destination));
    line.option({"--for", "SECONDS", "About how long to spend; by default 60"},
                as_number(options.seconds, 1, 1e6));
    line.option({"--sort", "KEY", "What to make fewer: bytes (the default) or chars"},
                {Binding::Takes::one_value, "bytes or chars", [&options](const std::string& value) {
                     options.sort = value == "chars" ? BoardOrder::chars : BoardOrder::bytes;
                     return value == "chars" || value == "bytes";
                 }});
    line.option({"--save", "", "Store the inputs that refuted a version as cases"},
                as_flag(options.save));
    line.option({"--seed", "N", "The seed of the search; by default a new one in each call"},
                as_whole_number(options.search_seed, 0, max_seed));
    Strings steering = search_settings;
    std::erase(steering, "--seed");
    take_settings(line, options, steering);
    take_settings(line, options, source_settings);
    take_settings(line, options, build_settings);
    take_settings(line, options, answering_settings());
    take_settings(line, options, report_settings);
    take_settings_files(line, options);
    line.refuse({"--case"}, "a shorter version must pass every case");
}

void check_destination(const ShortenCall& options) {
    const std::string& file = options.destination;
    if (file.empty() || file == "-")
        throw CallError("name the file to write, as in: -o shorter.py");
    std::error_code absent;
    if (fs::equivalent(file, options.files.front(), absent))
        throw CallError("{} is never changed; give -o another name", options.files.front());
    if (contains(converted(outputs_of(options), resolved), resolved(file)))
        throw CallError("a report would go to {} too; give each its own file", file);
    if (fs::is_directory(file) || access(resolved(file).parent_path().c_str(), W_OK) != 0)
        throw CallError("cannot write {}; name a file in a folder that you can write to", file);
}

void check_solution(const Submission& solution) {
    if (!solution.source || !solution.source->is_single)
        throw CallError("{} is not one file of source, so it cannot be shortened",
                        solution.ref.name);
    if (solution.source->original.size() > max_mutated_bytes)
        throw CallError("{} is over the limit of {} KiB", solution.ref.name,
                        max_mutated_bytes / kib);
}

/// Returns the lines that say what became of them.
std::string offer_as_cases(const Shortening& shortening, const Problem& problem,
                           const std::optional<Answerer>& answerer, const ShortenCall& options) {
    const std::vector<Refutation>& refutations = shortening.refutations;
    if (refutations.empty()) return "";
    std::string text = fmt::format("{} refuted a version that passed every case\n",
                                   counted(refutations.size(), "input"));
    if (!shortening.doubt.empty())
        return text +
               fmt::format(
                   "such an input may be invalid, so it is not saved; --json has it\nhint: {}\n",
                   how_to_prove);
    if (!answerer) {
        return text + (takes_cases(problem) ? "add --save to keep such inputs as cases\n"
                                            : "add --json FILE to get such inputs\n");
    }
    for (const Refutation& refutation : refutations) {
        const NewCase wanted{name_by_content("shorten", refutation.data.input), options.group};
        try {
            text +=
                visible_line(save_case(answerer->oracle(), wanted, refutation.data).text()) + "\n";
        } catch (const Error& refusal) {
            text += "not saved: " + visible_line(with_advice(refusal)) + "\n";
        }
    }
    return text;
}

/// A file that is shorter may be the best of an earlier call. Returns the lines that say what was
/// done.
std::string write_shortest(const std::string& file, const std::string& text) {
    std::string account;
    if (const fs::path real = resolved(file); fs::is_regular_file(real)) {
        if (const std::size_t bytes = fs::file_size(real); bytes > 0 && bytes < text.size()) {
            const fs::path aside = fmt::format("{}.{}", real.string(), bytes);
            fs::rename(real, aside);
            account = visible_line(fmt::format("{} was shorter, and is kept as {}", file,
                                               display_path(aside))) +
                      "\n";
        }
    }
    write_output(file, text);
    return account + visible_line("wrote " + file) + "\n";
}

Exit shorten_solution(const ShortenCall& options) {
    check_destination(options);
    Context context(options);
    Problem problem = context.open();
    if (problem.source_access == SourceAccess::by_argument)
        throw CallError("the checker of {} reads the source, so no edit could be judged apart",
                        problem.name);
    if (options.save) require_shelf(problem, "leave out --save, and take the inputs from --json");
    bound_validators(problem, options.seconds / 10);
    std::vector<Submission> solutions = context.read(problem, context.named_or_stored(problem));
    Submission& solution = solutions.front();
    check_solution(solution);

    // The original is good enough to compare with, but not to answer a case that is stored.
    std::optional<Answerer> answerer;
    if (options.save)
        answerer.emplace(context, problem, Preparation{.cases = cases_to_start_from(problem)})
            .require_solution();

    // The cases are those of `judge run`, whatever the search's seed.
    Options searching = options;
    searching.seed = options.search_seed;
    const SearchPlan plan = plan_search(searching, problem, solutions);
    Preparation preparation{Preparation::Purpose::search, problem.select_cases()};
    const auto prepared =
        prepare(context.machine(), problem, preparation, solutions, context.progress());
    const auto judged = [&](Submission submission) {
        return judge_on(*prepared, std::move(submission), context.evaluation_options(),
                        context.progress(), {});
    };
    Console& console = context.console();
    const auto report_failure = [&](const RunReport& run, const std::string& sequel) {
        RunPrinter(console, run, context.hints()).print_all();
        console.print(visible_line(sequel) + "\n");
        write_reports(options, run, context.hints());
        return exit_for(run);
    };

    RunReport run = judged(solution);
    if (run.results.front().verdict != Verdict::AC)
        return report_failure(run, "only a solution that is accepted can be shortened");
    solution.result = run.results.front();
    if (std::ranges::any_of(solution.result.cases,
                            [](const CaseResult& test) { return test.points.has_value(); }))
        throw CallError(
            "the checker of {} gives points, which an accepted version might still lose",
            problem.name);
    console.print(fmt::format("{}  shorten  seed {}  {:g} s  {}{}",
                              console.paint(Tone::strong, visible_line(problem.name)), plan.seed,
                              prepared->limits().cpu_s,
                              isolation_text(context.machine().isolation()),
                              end_of_header(prepared->summary())));

    const Oracle oracle(*prepared, solutions, "", {});
    const StopWhen interrupted(catch_interrupt({SIGINT, SIGTERM, SIGHUP}));
    const BoardOrder order = options.sort.value_or(BoardOrder::bytes);
    const Shortening shortening =
        shorten(oracle, solution, plan, {options.seconds, order == BoardOrder::chars},
                context.progress(), interrupted.token());
    const std::string written = write_shortest(options.destination, shortening.text);
    console.print(shortening_text(shortening, unit_of(order), prepared->case_count()) + written);
    console.print(offer_as_cases(shortening, problem, answerer, options));

    if (!shortening.edits.empty()) {
        SubmissionRef shortest = solution.ref;
        shortest.name = options.destination;
        shortest.source.content = shortening.text;
        run = judged(Submission(context.machine(), problem, shortest));
    }
    if (run.results.front().verdict != Verdict::AC)
        return report_failure(
            run,
            options.destination + " failed when it was judged once more, so do not rely on it");
    Options other_reports = options;
    other_reports.json.clear();
    write_reports(other_reports, run, context.hints());
    if (!options.json.empty()) write_output(options.json, json_of(shortening, run));
    if (shortening.error) std::rethrow_exception(shortening.error);
    return shortening.was_stopped ? Exit::interrupted : Exit::success;
}

}  // namespace

Subcommand shorten_command() {
    return {
        {"shorten",
         "Golf a solution, and keep only what survives a search for wrong and slow inputs\n"
         "FILE is never changed. Ctrl-C keeps the shortest version that survives a brief search.",
         {"judge shorten rooks mine.py -o short.py",
          "judge shorten dots-and-boxes plain.cpp --for 300 -o golf.cpp"}},
        declare_shorten,
        shorten_solution};
}

}  // namespace judge::cli
