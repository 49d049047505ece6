#pragma once

#include "judging/observer.hpp"
#include "report/hints.hpp"
#include "report/terminal/console.hpp"

namespace judge {

/// Shows how far the work is, and no results.
class ProgressPrinter : public Observer {
public:
    explicit ProgressPrinter(Console& console) : console_(console) {}

    void working(std::string_view activity, std::size_t done, std::size_t total) override {
        console_.show_progress(activity, done, total);
    }

    void deriving_time_limit(const std::string& problem, std::size_t submissions) override;
    void seeking_crash(const SubmissionResult& result) override;
    void sought_crash(const Crash* crash) override;

protected:
    Console& console_;
};

/// A run on the terminal: one aligned line a solution, and detail only for a surprise.
class RunPrinter : public ProgressPrinter {
public:
    /// `run` gives the seed, isolation and shard, and may still be filling.
    RunPrinter(Console& console, const RunReport& run, const Hints& hints)
        : ProgressPrinter(console), run_(run), hints_(hints) {}

    void deriving_time_limit(const std::string& problem, std::size_t submissions) override;
    void problem_started(const ProblemSummary& problem, const Strings& solutions) override;
    void submission_finished(const SubmissionResult& result) override;
    void ran_unanswered(const SubmissionResult& result, const CaseResult& test) override;

    /// From now on, every case that has its evidence is printed.
    void show_all_cases() { shows_all_ = true; }

    /// The closing count.
    void print_summary();

    /// All of a run that is already over.
    void print_all();

private:
    void print_groups(const SubmissionResult& result);
    void print_detail(const SubmissionResult& result);

    const RunReport& run_;
    const Hints& hints_;
    std::size_t name_width_ = 0;
    std::string last_fault_;
    bool has_printed_ = false;
    bool shows_all_ = false;
};

/// The problems that were not judged, each with its mistakes. Empty if there are none.
std::string refused_problems_text(const std::vector<RefusedProblem>& problems);

/// A solution's name without the part that all of its problem's share.
std::string short_name(const std::string& problem, const std::string& solution);

/// For a header: the settings files that apply, if any do.
std::string settings_text(const Strings& files);

/// Those files, the tolerances, and the line's end.
std::string end_of_header(const ProblemSummary& problem);

/// "isolated", or the level where it is less than full.
std::string isolation_text(Isolation level);

}  // namespace judge
