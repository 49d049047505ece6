#pragma once

#include <unordered_map>

#include "judging/prepared_problem.hpp"
#include "judging/run/judge_job.hpp"
#include "support/turns.hpp"

namespace judge {

/// One submission's results by the digests of their jobs, so that no job need run twice. Threads
/// may share it.
///
/// From an earlier run, a pass is reused, and so is a failure that the submission was and is meant
/// to get. Any other failure needs its evidence, and may have been the machine's doing. Within a
/// run, the cases that a scored problem's groups share have one result.
class ResultStore {
public:
    /// The submission must have its program.
    ResultStore(const PreparedProblem& prepared, const Submission& submission);

    /// What is known of the job on this case, or else what `run` gives.
    JudgedCase result_of(std::size_t test, const std::function<JudgedCase()>& run);

    /// Writes to the cache what was run. The submission must have its verdict by now.
    void save();

private:
    using Lines = std::unordered_map<std::string, std::string>;  ///< JSON, by job

    Lines load() const;
    std::optional<JudgedCase> recall(std::size_t test);
    void note(const std::string& job, const JudgedCase& judged);

    const PreparedProblem& prepared_;
    const Submission& submission_;
    std::string key_;  ///< the rest of each job's digest: the program, and this machine
    Turns turns_;
    std::mutex mutex_;
    std::optional<Lines> earlier_;
    Lines passes_;
    Lines failures_;
    std::map<std::string, JudgedCase> shared_;
};

}  // namespace judge
