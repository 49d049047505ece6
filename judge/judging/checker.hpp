#pragma once

#include <deque>
#include <optional>

#include "judging/case_maker.hpp"
#include "judging/compare.hpp"
#include "sandbox/dialogue.hpp"

namespace judge {

constexpr int kattis_accepted = 42;
constexpr int kattis_rejected = 43;

struct Ruling {
    bool accepted = true;
    std::string reason = {};
    std::optional<Difference> difference = {};  ///< from the built-in comparison
};

/// An interactive run: how the solution ended, and what the validator made of it.
struct Interaction {
    Run solution;
    Ruling ruling;
    bool validator_ended_first = false;
    double validator_ms = 0;          ///< on a core or waiting for one
    std::string problems_fault = {};  ///< if so, the ruling means nothing
    bool had_blank_lines = false;     ///< the input was given as it was saved
};

/// Decides whether an output is right, by the problem's checkers or the built-in comparison.
/// A checker's own failure is a JudgeError. Safe for several threads.
class Checker {
public:
    Checker(Workshop& workshop, const Problem& problem);

    std::vector<Helper*> helpers();

    /// Changes whenever the same output could get another ruling.
    std::string key() const;

    Ruling check(Worker& worker, const CaseData& data, const CaseSettings& settings,
                 std::string_view output, const StopRequest& stop = {});

    Interaction interact(Worker& worker, const Command& solution, const CaseData& data,
                         const CaseSettings& settings, const StopRequest& stop);

    /// What the two say to each other in a run of its own.
    std::string transcribe(Worker& worker, const Command& solution, const CaseData& data,
                           const CaseSettings& settings, const StopRequest& stop);

    /// SVG from the problem's visualizer; empty if there is none or it has nothing to show.
    std::string draw(Worker& worker, const CaseData& data, std::string_view output);

private:
    bool is_testlib() const {
        return !problem_.checkers.empty() && problem_.checkers[0].protocol == Protocol::testlib;
    }

    struct Sitting {
        Command command;
        fs::path folder;
    };

    Sitting prepare(Worker& worker, Helper& checker, const CaseData& data,
                    const CaseSettings& settings, std::string_view output) const;
    Sitting prepare_to_talk(Worker& worker, const Command& solution, const CaseData& data,
                            const CaseSettings& settings);
    Ruling ruling_of(const Helper& checker, const Sitting& sitting, const Run& outcome) const;
    void rule_out_crash(Worker& worker, Helper& checker, const CaseData& data,
                        const CaseSettings& settings, const StopRequest& stop) const;

    Workshop& workshop_;
    const Problem& problem_;
    std::deque<Helper> checkers_;
    std::mutex mutex_;
    std::optional<Helper> visualizer_;
};

}  // namespace judge
