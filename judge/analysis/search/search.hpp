#pragma once

#include "analysis/search/call_sequence.hpp"
#include "analysis/search/shrink.hpp"

namespace judge {

/// Runs a program on one input, and leaves what it printed in `output`. Any verdict but AC is a
/// find.
using JudgeData = std::function<CaseResult(Worker&, const CaseData&, const std::stop_token&,
                                           std::string* output)>;

/// Judges by the problem's own settings. A time limit replaces the problem's.
JudgeData judging(const PreparedProblem& prepared, const Program& program,
                  std::optional<double> time_limit_s = {});

/// How far one program has come through the inputs of a search.
struct SearchProgress {
    std::size_t families = 0;
    std::size_t tried = 0;  ///< up to the first find
};

/// Looks for an input on which a program fails. The inputs come in families: one from uniform
/// draws, and then a few from edits of those. They depend on the seed alone, and not on the jobs.
class Search {
public:
    /// The first `kept_bytes` of inputs and answers are made once, for all the programs tried.
    Search(const PreparedProblem& prepared, CallSequence calls, std::size_t kept_bytes,
           const std::stop_token& stop);

    /// The earliest find after `progress`, which it advances. It ends when it has had `enough`,
    /// which may look at the progress. A run that has begun may finish, or a TLE could never be
    /// found in less than its limit. After a stop it returns what it has. Throws a JuryError if
    /// the problem's programs fail.
    std::optional<JudgedInput> find(const JudgeData& judge, SearchProgress& progress,
                                    const Condition& enough, Observer& observer,
                                    const std::stop_token& stop);

    /// Makes a find of this search as simple as it can.
    Shrinking shrink(const JudgeData& judge, JudgedInput& find, double seconds, Observer& observer,
                     const std::stop_token& stop) const;

    /// What keeps it from the inputs that find the most. Empty if nothing does.
    std::string weakness() const;

private:
    struct Member {
        JudgedInput input;  ///< not yet judged
        bool is_validated = true;
    };

    /// Returns whether to go on to the next member.
    using Visit = std::function<bool(const Member&)>;

    bool visit_family(Worker& worker, std::size_t index, const Visit& visit,
                      const std::stop_token& stop);
    bool make_family(Worker& worker, std::size_t index, const Visit& visit,
                     const std::stop_token& stop) const;
    std::optional<Member> make_child(Worker& worker, GeneratorCall call, double seconds,
                                     bool validates, const std::stop_token& stop) const;
    std::optional<JudgedInput> judge_member(Worker& worker, const JudgeData& judge,
                                            const Member& member,
                                            const std::stop_token& stop) const;

    JudgedInput record(Worker& worker, GeneratorCall call, const std::stop_token& stop) const;
    std::optional<std::string> validate(Worker& worker, JudgedInput& input,
                                        const std::stop_token& stop) const;
    void solve(Worker& worker, JudgedInput& input, const std::stop_token& stop) const;

    const PreparedProblem& prepared_;
    CallSequence calls_;

    std::mutex keeping_;
    std::map<std::size_t, std::vector<Member>> kept_families_;
    std::size_t room_;
};

}  // namespace judge
