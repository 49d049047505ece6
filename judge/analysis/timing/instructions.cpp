#include "analysis/timing/instructions.hpp"

#include <atomic>
#include <charconv>
#include <numeric>

#include "judging/prepared_problem.hpp"
#include "results/conclusion.hpp"
#include "support/bounds.hpp"

namespace judge {
namespace {

constexpr const char* count_file = ".instructions";

using Counts = std::vector<std::uint64_t>;  ///< by case

Program under_valgrind(Program program, const fs::path& valgrind, const Limits& limits) {
    program.instrument = {valgrind,
                          "--quiet",
                          "--tool=cachegrind",
                          "--cache-sim=no",
                          "--vgdb=no",
                          fmt::format("--main-stacksize={}", limits.memory_mib * mib),
                          fmt::format("--cachegrind-out-file={}", count_file)};
    const fs::path prefix = valgrind.parent_path().parent_path();
    if (prefix == "/usr") return program;
    for (const fs::path& part : {valgrind, prefix / "libexec/valgrind", prefix / "lib/valgrind"}) {
        if (fs::exists(part)) program.instrument_files.push_back(part);
    }
    return program;
}

std::uint64_t count_on_case(const PreparedProblem& prepared, Worker& worker, const Program& program,
                            std::size_t index, const std::stop_token& stop) {
    const CaseResult run = judge_case(prepared, worker, program, index, stop);
    if (run.verdict != Verdict::AC) {
        throw Error("it is right, but under Valgrind it gets {} on {}: {}\n{}",
                    name_of(run.verdict), run.id, run.message,
                    run.evidence ? run.evidence->errors : "");
    }
    constexpr std::string_view label = "\nsummary: ";
    const std::string text =
        read_plain_file(worker.for_submissions().last_folder() / count_file, 64 * mib).value_or("");
    const std::size_t summary = text.rfind(label);
    std::uint64_t count = 0;
    if (summary != std::string::npos)
        std::from_chars(text.data() + summary + label.size(), text.data() + text.size(), count);
    if (count == 0) throw Error("Valgrind left no count for {}", run.id);
    return count;
}

/// A busy machine changes no count, so the cases run side by side.
Counts count_on_all(const PreparedProblem& prepared, const Program& program, Observer& observer) {
    Counts counts(prepared.case_count());
    std::atomic<std::size_t> done = 0;
    prepared.machine().pool().for_each(
        counts.size(), [&](Worker& worker, std::size_t index, const std::stop_token& stop) {
            counts[index] = count_on_case(prepared, worker, program, index, stop);
            observer.working("counting " + program.name, ++done, counts.size());
        });
    return counts;
}

void add_counts(const PreparedProblem& prepared, const Program& program, Timing& timing,
                Observer& observer) {
    const Counts counts = count_on_all(prepared, program, observer);
    const Counts again = count_on_all(prepared, program, observer);
    timing.instructions = std::reduce(counts.begin(), counts.end());
    timing.instructions_again = std::reduce(again.begin(), again.end());
    for (GroupTiming& group : timing.groups) {
        for (const std::size_t index : group.cases) {
            timing.cases[index].instructions = counts[index];
            group.instructions += counts[index];
        }
    }
    fit_growths(prepared, timing);
}

}  // namespace

fs::path find_valgrind() {
    const std::vector<fs::path> found = find_on_path("valgrind");
    if (found.empty())
        throw MachineError("counting instructions needs Valgrind; install the package valgrind");
    return resolved(found.front());
}

BenchResult count_instructions(const PreparedProblem& prepared, std::vector<Submission> submissions,
                               const fs::path& valgrind, Observer& observer) {
    const auto programs = converted(submissions, [](const Submission& one) { return one.program; });
    BenchResult result = bench(prepared, std::move(submissions), 0, observer);
    result.counts_instructions = true;
    for (std::size_t i = 0; i < programs.size(); ++i) {
        Timing& timing = result.timings[i];
        if (!timing.is_timed()) continue;
        try {
            add_counts(prepared, under_valgrind(programs[i].value(), valgrind, prepared.limits()),
                       timing, observer);
        } catch (const Error& failure) {
            blame_the_problem(timing.result, JudgeError("{}", failure.what()));
        }
    }
    for (Timing& timing : result.timings) {
        if (timing.is_timed()) timing.ratio = result.ratio_of(timing, *result.baseline());
    }
    return result;
}

}  // namespace judge
