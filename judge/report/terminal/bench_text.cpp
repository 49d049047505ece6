#include "report/terminal/bench_text.hpp"

#include <cmath>

#include "report/terminal/failure_text.hpp"
#include "report/terminal/run_printer.hpp"
#include "report/terminal/table.hpp"
#include "report/terminal/tolerance_text.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

std::string name_of(const Timing& timing) {
    return short_name(timing.result.problem, timing.result.solution);
}

std::string factor_text(double factor) {
    return fmt::format("{:.{}f}", factor, factor < 0.1 ? 4 : factor < 10 ? 2 : 1);
}

std::string cost_text(const Timing& timing) {
    return timing.instructions > 0 ? counted(timing.instructions, "instruction")
                                   : duration_text(timing.median_ms);
}

std::string groups_text(const Timing& timing) {
    Table table("lrrrl");
    for (const GroupTiming& group : timing.groups) {
        table.add({group.group.empty() ? "ungrouped" : group.group,
                   counted(group.cases.size(), "case"),
                   group.instructions > 0 ? counted(group.instructions, "instruction")
                                          : "median " + duration_text(group.median_ms),
                   memory_text(group.memory_kib), growth_text(group)});
    }
    if (!timing.counts_repeat()) {
        return table.text() + fmt::format("the count does not repeat: it was {}, and then {}\n",
                                          with_commas(timing.instructions),
                                          with_commas(timing.instructions_again));
    }
    const CaseTiming& slowest = timing.slowest_case();
    return table.text() + fmt::format("slowest case: {}, {}\n", visible_line(slowest.id),
                                      duration_text(slowest.median_ms));
}

std::string totals_text(const BenchResult& bench) {
    Table totals("lrrll");
    totals.add({"", selection_text(bench), "memory",
                bench.counts_instructions ? "ratio" : "ratio (99% interval)"});
    for (const Timing& timing : bench.timings) {
        if (!timing.is_timed()) continue;
        const bool is_baseline = &timing == bench.baseline();
        totals.add({name_of(timing), cost_text(timing), memory_text(timing.memory_kib),
                    is_baseline ? "baseline" : ratio_text(timing.ratio),
                    is_baseline ? "" : comparison_text(timing.ratio, bench)});
    }
    return totals.text() +
           (bench.counts_instructions ? std::string(left_out_of_counts) + "\n" : "");
}

std::string what_would_help(const BenchResult& bench) {
    if (bench.counts_instructions)
        return "a count does not repeat, as when a program reads the clock, is random or has "
               "threads";
    return "give it more time with --for, or fewer cases with --case, or count with --instructions";
}

/// Where one of the two is the baseline, the ratio is the very one of the table.
std::string conclusion_on(const BenchResult& bench, const Timing& first, const Timing& second,
                          bool has_others) {
    const bool is_to_second = &second == bench.baseline();
    const Timing& measured = is_to_second ? first : second;
    const Timing& base = is_to_second ? second : first;
    const Ratio ratio = bench.ratio_of(measured, base);
    const std::string pair = name_of(first) + " and " + name_of(second);
    if (!ratio.is_bounded() && !bench.counts_instructions) {
        return fmt::format("It could not tell which is faster in only {}; {}.",
                           counted(bench.rounds, "round"), what_would_help(bench));
    }
    const std::string figure = fmt::format(
        "on {}, {} takes {} as {} as {}", selection_text(bench), name_of(measured),
        ratio_text(ratio), bench.counts_instructions ? "many instructions" : "long", name_of(base));
    if (!ratio.is_told())
        return fmt::format("It could not tell {} apart: {}; {}.", pair, figure,
                           what_would_help(bench));
    if (ratio.comparison() == "same") {
        return fmt::format(
            "{} {} the same {}, to within {:g}%: {}.", pair, has_others ? "lead at" : "have",
            bench.counts_instructions ? "count" : "speed", 100 * ratio.negligible, figure);
    }
    const char* lead = bench.counts_instructions ? (has_others ? "needs the fewest instructions"
                                                               : "needs fewer instructions")
                                                 : (has_others ? "is the fastest" : "is faster");
    return fmt::format("{} {}: {}.", name_of(first), lead, figure);
}

}  // namespace

std::string ratio_text(const Ratio& ratio) {
    if (!ratio.is_bounded()) return factor_text(ratio.estimate) + "x";
    if (ratio.negligible == Ratio::negligible_in_counts)
        return fmt::format("{:.4f}x", ratio.estimate);
    return fmt::format("{}x ({} to {})", factor_text(ratio.estimate), factor_text(ratio.low),
                       factor_text(ratio.high));
}

std::string comparison_text(const Ratio& ratio, const BenchResult& bench) {
    if (!ratio.is_bounded() && !bench.counts_instructions) return "could not tell: too few rounds";
    if (!ratio.is_told()) return "could not tell";
    if (ratio.comparison() == "same")
        return fmt::format("the same, to within {:g}%", 100 * ratio.negligible);
    if (bench.counts_instructions) return ratio.estimate < 1 ? "fewer" : "more";
    return std::string(ratio.comparison());
}

std::string growth_text(const GroupTiming& group) {
    if (group.size_unit.empty()) return "";
    if (!group.growth) return "growth: could not tell";
    return fmt::format("about {}^{:.1f} ({:.1f} to {:.1f})", group.size_unit,
                       group.growth->exponent, std::floor(10 * group.growth->low) / 10,
                       std::ceil(10 * group.growth->high) / 10);
}

std::string selection_text(const BenchResult& bench) {
    const std::size_t count = bench.baseline() ? bench.baseline()->cases.size() : 0;
    const std::string names = visible_line(join(bench.selection, ", "));
    if (count == 1) return "the case " + visible_line(bench.baseline()->cases.front().id);
    return names.empty() ? "all " + counted(count, "case")
                         : fmt::format("the {} of {}", counted(count, "case"), names);
}

std::string bench_text(const BenchResult& bench, const Hints& hints) {
    std::string text =
        fmt::format("{}  {}  seed {}  {}{}", visible_line(bench.problem.name),
                    bench.counts_instructions ? "counted twice" : counted(bench.rounds, "round"),
                    bench.seed, isolation_text(bench.isolation), end_of_header(bench.problem));
    for (const Timing& timing : bench.timings) {
        const SubmissionResult& result = timing.result;
        if (timing.is_timed()) {
            text += "  " + name_of(timing) + "\n" +
                    indented(notes_text(result) + groups_text(timing), "    ");
        } else {
            text += fmt::format("  {}  {}  {}\n", name_of(timing), verdict_text(result),
                                visible_line(first_line(result.message)));
            text += indented(notes_text(result) + failure_text(result, hints), "    ");
        }
    }
    return bench.baseline() ? text + "\n" + indented(totals_text(bench), "  ") : text;
}

std::string bench_conclusion(const BenchResult& bench) {
    std::vector<const Timing*> timed;
    for (const Timing& timing : bench.timings) {
        if (timing.is_timed()) timed.push_back(&timing);
    }
    if (timed.empty()) return "No solution was timed; the lines above say why.";
    if (timed.size() == 1) {
        return fmt::format("{} takes {} for {}.", name_of(*timed[0]), cost_text(*timed[0]),
                           selection_text(bench));
    }
    std::ranges::stable_sort(timed, {},
                             [](const Timing* timing) { return timing->ratio.estimate; });
    return conclusion_on(bench, *timed[0], *timed[1], timed.size() > 2);
}

}  // namespace judge
