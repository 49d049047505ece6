#include "analysis/bench.hpp"

#include <numeric>
#include <random>

namespace judge {
namespace {

/// One solution's runs.
struct Track {
    Entrant& entrant;
    std::vector<std::vector<double>> by_case;
    std::vector<std::size_t> memory_kib;
    std::vector<double> rounds_ms = {};

    bool is_running() const { return entrant.program && entrant.result.cases.empty(); }
};

class Race {
public:
    Race(Worker& worker, Lineup& lineup) : worker_(worker), lineup_(lineup) {
        const std::size_t count = lineup.cases.size();
        for (Entrant& entrant : lineup.entrants) {
            tracks_.push_back({entrant, std::vector<std::vector<double>>(count),
                               std::vector<std::size_t>(count)});
        }
        input_bytes_.resize(count);
    }

    std::size_t rounds() const { return rounds_; }

    /// A round that `stop` cuts short is not counted.
    void run_round(const StopRequest& stop) {
        std::vector<std::size_t> order(tracks_.size());
        std::iota(order.begin(), order.end(), 0);
        for (std::size_t index = 0; index < lineup_.cases.size(); ++index) {
            if (std::none_of(tracks_.begin(), tracks_.end(), std::mem_fn(&Track::is_running)))
                break;
            const auto data = lineup_.cases.data(worker_, index);
            input_bytes_[index] = data->input.size();
            std::shuffle(order.begin(), order.end(), random_);
            for (const std::size_t solution : order) {
                if (tracks_[solution].is_running() && !run(tracks_[solution], index, *data, stop))
                    return;
            }
        }
        for (Track& track : tracks_) {
            if (!track.is_running()) continue;
            double& total = track.rounds_ms.emplace_back(0);
            for (const auto& times : track.by_case) total += times[rounds_];
        }
        ++rounds_;
    }

    /// The first round only warms up, unless there was time for no other.
    std::vector<double> counted_part(const std::vector<double>& series) const {
        return {series.begin() + (rounds_ > 1 ? 1 : 0),
                series.begin() + static_cast<std::ptrdiff_t>(rounds_)};
    }

    bool is_settled() const {
        std::vector<std::vector<double>> series;
        for (const Track& track : tracks_) {
            if (track.is_running()) series.push_back(counted_part(track.rounds_ms));
        }
        if (series.size() == 1) {
            // With nothing to compare it to, it is its own median that must be known well.
            return paired_ratio(series[0], std::vector(series[0].size(), median(series[0])))
                .is_tight();
        }
        return std::all_of(series.begin(), series.end(), [&](const auto& times) {
            return paired_ratio(times, series[0]).is_tight();
        });
    }

    std::vector<Timing> timings() const {
        std::vector<Timing> all;
        std::optional<std::size_t> baseline;
        for (const Track& track : tracks_) {
            Timing& timing = all.emplace_back();
            timing.result = track.entrant.result;
            if (track.entrant.program) conclude(timing.result, Coverage::whole);
            if (!timing.is_timed()) continue;
            summarise(track, timing);
            timing.ratio = baseline ? paired_ratio(timing.rounds_ms, all[*baseline].rounds_ms)
                                    : Ratio{1, 1, 1};
            if (!baseline) baseline = all.size() - 1;
        }
        return all;
    }

private:
    bool run(Track& track, std::size_t index, const CaseData& data, const StopRequest& stop) {
        Referee& referee = lineup_.referee;
        auto trial = referee.judge(worker_, *track.entrant.program, data,
                                   referee.problem().settings_of(lineup_.cases.at(index)), stop);
        if (!trial) return false;
        CaseResult& result = trial->result;
        track.by_case[index].push_back(result.charged_ms);
        track.memory_kib[index] = std::max(track.memory_kib[index], result.memory_kib);
        if (result.verdict != Verdict::AC) {
            lineup_.cases.label(index, result);
            track.entrant.result.cases.push_back(std::move(result));
        }
        return true;
    }

    void summarise(const Track& track, Timing& timing) const {
        timing.rounds_ms = counted_part(track.rounds_ms);
        timing.median_ms = median(timing.rounds_ms);
        std::map<std::string, std::vector<double>> by_group;
        for (std::size_t index = 0; index < lineup_.cases.size(); ++index) {
            const Case& test = lineup_.cases.at(index);
            timing.cases.push_back(
                {test.id, input_bytes_[index], median(counted_part(track.by_case[index]))});
            by_group[lineup_.referee.problem().group_id(test)].push_back(
                timing.cases.back().median_ms);
            auto group = std::find_if(
                timing.groups.begin(), timing.groups.end(), [&](const GroupTiming& known) {
                    return known.group == lineup_.referee.problem().group_id(test);
                });
            if (group == timing.groups.end())
                group = timing.groups.insert(group, {lineup_.referee.problem().group_id(test)});
            ++group->cases;
            group->memory_kib = std::max(group->memory_kib, track.memory_kib[index]);
            timing.memory_kib = std::max(timing.memory_kib, track.memory_kib[index]);
        }
        for (GroupTiming& group : timing.groups) group.median_ms = median(by_group[group.group]);
    }

    Worker& worker_;
    Lineup& lineup_;
    std::vector<Track> tracks_;
    std::vector<std::size_t> input_bytes_;
    std::size_t rounds_ = 0;
    std::mt19937 random_{std::random_device()()};
};

}  // namespace

const CaseTiming& Timing::slowest_case() const {
    return *std::max_element(cases.begin(), cases.end(), [](const auto& a, const auto& b) {
        return a.median_ms < b.median_ms;
    });
}

const Timing* BenchResult::baseline() const {
    for (const Timing& timing : timings) {
        if (timing.is_timed()) return &timing;
    }
    return nullptr;
}

BenchResult bench(Workshop& workshop, const Problem& problem,
                  const std::vector<SubmissionRef>& solutions, const RunOptions& options,
                  double seconds, Observer& observer) {
    Lineup lineup(workshop, problem, solutions, options);
    lineup.prepare(workshop, options, observer);

    const StopRequest time_is_up = after(seconds);
    Race race(workshop.worker(), lineup);
    observer.working("warming up", 0, 0);
    race.run_round({});  // always whole: no time is given to a solution that was not checked
    while (!time_is_up() && !race.is_settled()) {
        observer.working("round", race.rounds(), 0);
        race.run_round(time_is_up);
    }
    return {problem.name, options.seeds.front(), workshop.isolation(),
            std::max<std::size_t>(race.rounds() - 1, 1), race.timings()};
}

}  // namespace judge
