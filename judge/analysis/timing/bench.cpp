#include "analysis/timing/bench.hpp"

#include <random>

#include "results/conclusion.hpp"

namespace judge {
namespace {

/// One submission's runs.
struct Series {
    Submission& submission;
    std::vector<std::vector<double>> by_case;
    std::vector<std::size_t> memory_kib;
    std::vector<double> rounds_ms = {};

    bool is_running() const { return submission.program && submission.result.cases.empty(); }
};

class Benchmark {
public:
    Benchmark(const PreparedProblem& prepared, std::vector<Submission>& submissions)
        : prepared_(prepared) {
        const std::size_t count = prepared.case_count();
        for (Submission& submission : submissions) {
            prepared.admit(submission);
            series_.push_back({submission, std::vector<std::vector<double>>(count),
                               std::vector<std::size_t>(count)});
        }
        input_bytes_.resize(count);
    }

    std::size_t rounds() const { return rounds_; }

    /// A round that is cancelled is not counted.
    void run_round(Worker& worker, const std::stop_token& stop) {
        std::vector<Series*> order;
        for (Series& series : series_) order.push_back(&series);
        for (std::size_t index = 0; index < prepared_.case_count(); ++index) {
            std::erase_if(order, [](const Series* series) { return !series->is_running(); });
            if (order.empty()) break;
            const auto data = prepared_.data(index);
            input_bytes_[index] = data->input.size();
            std::shuffle(order.begin(), order.end(), random_);
            for (Series* series : order) run(worker, *series, index, *data, stop);
        }
        for (Series& series : series_) {
            if (!series.is_running()) continue;
            double& total = series.rounds_ms.emplace_back(0);
            for (const auto& times : series.by_case) total += times[rounds_];
        }
        ++rounds_;
    }

    /// The first round only warms up, unless there was time for no other.
    std::vector<double> counted_part(const std::vector<double>& times) const {
        return {times.begin() + (rounds_ > 1 ? 1 : 0),
                times.begin() + static_cast<std::ptrdiff_t>(rounds_)};
    }

    bool is_settled() const {
        std::vector<std::vector<double>> totals;
        for (const Series& series : series_) {
            if (series.is_running()) totals.push_back(counted_part(series.rounds_ms));
        }
        if (totals.size() == 1) {
            // With nothing to compare it to, it is its own median that must be known well.
            return paired_ratio(totals[0], std::vector(totals[0].size(), median(totals[0])))
                .is_tight();
        }
        return std::all_of(totals.begin(), totals.end(), [&](const auto& times) {
            return paired_ratio(times, totals[0]).is_tight();
        });
    }

    std::vector<Timing> timings() const {
        std::vector<Timing> all;
        std::optional<std::size_t> baseline;
        for (const Series& series : series_) {
            Timing& timing = all.emplace_back();
            timing.result = series.submission.result;
            if (series.submission.program) conclude(timing.result, Coverage::whole);
            if (!timing.is_timed()) continue;
            summarise(series, timing);
            timing.ratio = baseline ? paired_ratio(timing.rounds_ms, all[*baseline].rounds_ms)
                                    : Ratio{1, 1, 1};
            if (!baseline) baseline = all.size() - 1;
        }
        return all;
    }

private:
    void run(Worker& worker, Series& series, std::size_t index, const CaseData& data,
             const std::stop_token& stop) {
        const CaseSettings& settings = prepared_.settings_at(index);
        CaseResult result =
            judge_input(prepared_, worker, *series.submission.program, data, settings, stop);
        series.by_case[index].push_back(result.charged_ms);
        series.memory_kib[index] = std::max(series.memory_kib[index], result.memory_kib);
        if (result.verdict == Verdict::AC) return;
        static_cast<CaseSummary&>(result) = prepared_.summary().cases[index];
        series.submission.result.cases.push_back(std::move(result));
    }

    void summarise(const Series& series, Timing& timing) const {
        timing.rounds_ms = counted_part(series.rounds_ms);
        timing.median_ms = median(timing.rounds_ms);
        std::map<std::string, std::vector<double>> by_group;
        std::map<std::string, std::size_t> place_of_group;
        for (std::size_t index = 0; index < prepared_.case_count(); ++index) {
            const Case& test = prepared_.case_at(index);
            const std::string& name = prepared_.problem().group_id(test);
            timing.cases.push_back(
                {test.id, input_bytes_[index], median(counted_part(series.by_case[index]))});
            by_group[name].push_back(timing.cases.back().median_ms);
            const auto [place, is_new] = place_of_group.emplace(name, timing.groups.size());
            if (is_new) timing.groups.push_back({name});
            GroupTiming& group = timing.groups[place->second];
            group.cases.push_back(index);
            group.memory_kib = std::max(group.memory_kib, series.memory_kib[index]);
            timing.memory_kib = std::max(timing.memory_kib, series.memory_kib[index]);
        }
        for (GroupTiming& group : timing.groups) group.median_ms = median(by_group[group.group]);
        fit_growths(prepared_, timing);
    }

    const PreparedProblem& prepared_;
    std::vector<Series> series_;
    std::vector<std::size_t> input_bytes_;
    std::size_t rounds_ = 0;
    std::mt19937 random_{std::random_device()()};
};

}  // namespace

void fit_growths(const PreparedProblem& prepared, Timing& timing) {
    for (GroupTiming& group : timing.groups) {
        const bool has_sizes = std::ranges::all_of(group.cases, [&](std::size_t index) {
            return prepared.case_at(index).generated() != nullptr;
        });
        group.costs = converted(group.cases, [&](std::size_t index) {
            const CaseTiming& test = timing.cases[index];
            return SizedCost{
                has_sizes ? static_cast<double>(prepared.case_at(index).generated()->size)
                          : static_cast<double>(test.input_bytes),
                test.instructions > 0 ? static_cast<double>(test.instructions) : test.median_ms};
        });
        if (spans_sizes(group.costs)) group.size_unit = has_sizes ? "size" : "bytes";
        group.growth = fit_growth(group.costs);
    }
}

bool Timing::counts_repeat() const {
    const auto [least, most] = std::minmax(instructions, instructions_again);
    return static_cast<double>(most - least) <=
           Ratio::negligible_in_counts * static_cast<double>(least);
}

Ratio BenchResult::ratio_of(const Timing& timing, const Timing& base) const {
    if (!counts_instructions) return paired_ratio(timing.rounds_ms, base.rounds_ms);
    const auto over = [](std::uint64_t a, std::uint64_t b) {
        return static_cast<double>(a) / static_cast<double>(b);
    };
    Ratio ratio{.estimate = over(timing.instructions, base.instructions),
                .negligible = Ratio::negligible_in_counts};
    if (!timing.counts_repeat() || !base.counts_repeat()) return ratio;
    const auto [least, most] = std::minmax(timing.instructions, timing.instructions_again);
    const auto [base_least, base_most] = std::minmax(base.instructions, base.instructions_again);
    ratio.low = over(least, base_most);
    ratio.high = over(most, base_least);
    return ratio;
}

const CaseTiming& Timing::slowest_case() const {
    return *std::ranges::max_element(cases, {}, &CaseTiming::median_ms);
}

const Timing* BenchResult::baseline() const {
    for (const Timing& timing : timings) {
        if (timing.is_timed()) return &timing;
    }
    return nullptr;
}

BenchResult bench(const PreparedProblem& prepared, std::vector<Submission> submissions,
                  double seconds, Observer& observer) {
    Benchmark benchmark(prepared, submissions);
    const StopWhen time_is_up(after(seconds));
    const auto run_rounds = [&](Worker& worker) {
        observer.working("warming up", 0, 0);
        benchmark.run_round(worker, {});  // always whole: no time is given without a check
        while (!benchmark.is_settled()) {
            throw_if_stopped(time_is_up.token());
            observer.working("round", benchmark.rounds(), 0);
            benchmark.run_round(worker, time_is_up.token());
        }
    };
    try {
        prepared.machine().pool().run(run_rounds);
    } catch (const Cancelled&) {
        // The rounds so far are the result.
    }
    return {prepared.summary(), prepared.summary().cases.front().seed,
            prepared.machine().isolation(), std::max<std::size_t>(benchmark.rounds() - 1, 1),
            benchmark.timings()};
}

}  // namespace judge
