#pragma once

#include "judging/prepared_problem.hpp"

namespace judge {

/// Solutions against groups, for a setter who is choosing subtasks and a time limit.
struct GroupTable {
    struct Cell {
        Verdict verdict = Verdict::AC;  ///< of the group's first failing case
        double slowest_ms = 0;          ///< up to that one
    };

    struct Row {
        std::string solution;
        std::vector<Cell> cells;  ///< by group
        std::string score;
    };

    /// The time of the solution that bounds the limit on one side.
    struct Bound {
        std::string solution;
        std::string group;  ///< empty if it is that of all its cases
        double ms = 0;
        bool was_stopped = false;  ///< so it takes longer still
    };

    std::string problem;
    double time_limit_s = 0;
    Strings groups = {};
    std::vector<Row> rows = {};
    std::optional<Bound> slowest_right = {};
    std::optional<Bound> fastest_slow = {};
};

/// The solutions have their results. Where judging stopped short of a group, that is judged now, as
/// far as its first failure. What timed out is timed again, under twice the limit.
GroupTable tabulate(const PreparedProblem& prepared, std::span<const Submission> solutions,
                    Observer& observer, const std::stop_token& stop);

}  // namespace judge
