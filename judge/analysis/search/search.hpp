#pragma once

#include "analysis/finding.hpp"
#include "analysis/search/sources.hpp"

namespace judge {

/// A program that a search tries to break.
class Contender {
public:
    /// A time limit replaces the problem's.
    explicit Contender(Program program, std::optional<double> time_limit_s = {});

    /// Gives the input its result and output.
    void judge(const PreparedProblem& prepared, Worker& worker, JudgedInput& input,
               Vetter::Rigour rigour, const std::stop_token& stop) const;

    /// Whether a screening run of it is an ordinary one in all that can make it fail.
    bool screens_exactly() const;

private:
    Program program_;
    Program screened_;
    std::optional<double> time_limit_s_;
};

/// How far one program has come through the inputs of a search.
struct SearchProgress {
    std::size_t families = 0;
    std::size_t tried = 0;  ///< up to the first find
    double seconds_on_short = 0;
    double seconds_on_long = 0;  ///< in the families that have a long edited input
    bool is_barren = false;      ///< hundreds of families in a row gave no input of any use
};

/// Looks for an input on which a program fails, and on which the right solutions agree. The inputs
/// depend on the seed alone, and not on the jobs. But long edited ones are passed over while they
/// have had more than a third of the time.
class Search {
public:
    /// The first `kept_bytes` of inputs and answers are made once, for all the programs tried.
    Search(const Oracle& oracle, SearchPlan plan, std::size_t kept_bytes,
           const std::stop_token& stop);

    const Vetter& vetter() const { return vetter_; }
    Vetter& vetter() { return vetter_; }
    const InputSources& sources() const { return sources_; }

    /// The earliest find after `progress`, which it advances. It ends when it has had `enough`,
    /// which may look at the progress. A run that has begun may finish, or a TLE could never be
    /// found in less than its limit. After a stop it returns what it has. Throws a JuryError if
    /// the problem's programs fail.
    std::optional<JudgedInput> find(const Contender& contender, SearchProgress& progress,
                                    const Condition& enough, Observer& observer,
                                    const std::stop_token& stop);

    /// The same, for whatever `probe` calls a find.
    using Probe = std::function<std::optional<JudgedInput>(Worker&, const JudgedInput&,
                                                           const std::stop_token&)>;
    std::optional<JudgedInput> find(const Probe& probe, SearchProgress& progress,
                                    const Condition& enough, Observer& observer,
                                    const std::stop_token& stop);

    /// Validates and solves a screened input the ordinary way. False unless it is then fit to be a
    /// case, and to prove the verdict in its result.
    bool confirm(Worker& worker, JudgedInput& input, const std::stop_token& stop);

    /// Makes a find of this search as simple as it can.
    Shrinking shrink(const Contender& contender, JudgedInput& find, double seconds,
                     Observer& observer, const std::stop_token& stop);

    /// Whether this accepted solution has been the first to differ from the others on some input.
    bool has_dissented(const std::string& solution) const;

    /// A shrunk input for each such solution, those on limits last. Each gets so many seconds.
    std::vector<Finding> disagreements(double seconds, const std::stop_token& stop);

    /// A shrunk input that the validator accepts and that no right solution passes, if one came up.
    std::optional<Finding> unsolved_input(double seconds, const std::stop_token& stop);

private:
    class Round;
    using Rigour = Vetter::Rigour;
    using Visit = std::function<bool(const JudgedInput&)>;  ///< returns whether to go on

    /// It ends at the first input that is not `wanted`.
    void visit_family(Worker& worker, std::size_t index, const Visit& wanted, const Visit& visit,
                      const std::stop_token& stop);
    bool vet(Worker& worker, JudgedInput& input, Rigour rigour, const std::stop_token& stop);
    bool still_fails(Worker& worker, const Contender& contender, JudgedInput& find,
                     const std::stop_token& stop);
    bool is_undisputed(Worker& worker, const JudgedInput& input, const std::stop_token& stop);

    const PreparedProblem& prepared_;
    Vetter vetter_;
    InputSources sources_;
    std::size_t long_bytes_ = kib;

    mutable std::mutex mutex_;
    std::map<std::size_t, std::vector<JudgedInput>> kept_families_;
    std::size_t room_;
    std::map<std::string, std::pair<Disagreement, JudgedInput>> disputes_;  ///< by the dissenter
    std::set<std::string> disputed_;  ///< the hashes of inputs
};

}  // namespace judge
