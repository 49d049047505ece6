#pragma once

#include <deque>
#include <optional>

#include "judging/jury/checker.hpp"
#include "judging/jury/jury_program.hpp"
#include "problem/case_data.hpp"

namespace judge {

/// The choices that a generator made, each a number from 0.
using Draws = std::vector<std::uint64_t>;

struct GeneratorCall {
    std::uint64_t seed = 0;
    std::optional<std::int64_t> size = {};  ///< none for a generator that takes only a seed
    GeneratorMode mode = {};
    std::optional<Draws> draws = {};  ///< replayed in place of the seed's

    static GeneratorCall for_case(const Problem& problem, const Case& test, std::uint64_t seed);
    Strings arguments() const;
};

struct GeneratorRun {
    bool records = false;                ///< its draws, which costs a work folder
    std::optional<double> seconds = {};  ///< in place of the usual time limit
};

struct Generated {
    std::string input;
    std::optional<Draws> draws = {};  ///< if they were asked for, and the generator records them
    double seconds = 0;               ///< that it took
};

/// How a validator or a reference is run.
struct Effort {
    std::optional<double> seconds = {};  ///< in place of the usual time limit
    bool screens = false;                ///< see Program::screens
};

/// A validator's refusal. Whose fault it is depends on where the input came from.
struct InvalidInput : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Makes a problem's inputs and answers, by its generators, validators and reference.
/// Threads may share it.
class CaseMaker {
public:
    CaseMaker(Machine& machine, const Problem& problem, const Checker& checker);

    /// For building ahead: the programs that these cases need, or a search too.
    enum class Needs { cases, search };
    std::vector<const JuryProgram*> programs(const std::vector<const Case*>& cases,
                                             Needs needs) const;

    /// Whether a seed may be asked for again. If not, its cases stay out of the cache.
    enum class Reuse { likely, never };

    /// Stored or generated, and validated. A stored case that is invalid is a FileError.
    CaseData make(Worker& worker, const Case& test, std::uint64_t seed,
                  Reuse reuse = Reuse::likely) const;

    /// What a file of the user's holds, as submissions get it. An invalid one is a FileError.
    std::string take_input(Worker& worker, const fs::path& file, std::string saved,
                           const CaseSettings& settings) const;

    /// Runs a generator. Nothing is cached.
    Generated generate(Worker& worker, const GeneratorCall& call, const GeneratorRun& how = {},
                       const std::stop_token& stop = {}) const;

    /// Whether there is a validator that this machine can run.
    bool validates() const { return !validators_.empty(); }
    const std::deque<JuryProgram>& validators() const { return validators_; }

    /// Whether an input ends in blank lines only if a validator made them or would not do without.
    bool means_blank_lines() const { return validates() && problem_.cleans_text(); }

    /// The input as submissions get it. Throws InvalidInput.
    std::string validated(Worker& worker, std::string input, const CaseSettings& settings,
                          const std::stop_token& stop = {}, const Effort& effort = {}) const;

    /// The reference's answer. `which` names the input in an error.
    std::string solve(Worker& worker, const std::string& input, const std::string& which,
                      const std::stop_token& stop = {}, const Effort& effort = {}) const;

    /// Those of a program that makes cases, with less time if that is given.
    Limits limits_within(std::optional<double> seconds) const;

    /// What a validator gets on a case with these settings, on its command line and in its folder.
    static Strings arguments_for(const JuryProgram& validator, const CaseSettings& settings);
    static FileSet files_for(const JuryProgram& validator, const CaseSettings& settings);

    /// One for each validator that this machine cannot run.
    const Strings& notes() const { return notes_; }

private:
    std::string make_input(Worker& worker, const Case& test, std::uint64_t seed, Reuse reuse) const;
    std::string make_answer(Worker& worker, const Case& test, std::uint64_t seed, Reuse reuse,
                            const std::string& input) const;
    void validate(Worker& worker, const JuryProgram& validator, std::string& input,
                  const CaseSettings& settings, const std::stop_token& stop,
                  const Effort& effort) const;
    std::string validated_once(Worker& worker, std::string input,
                               const CaseSettings& settings) const;
    Key key_of_validation(const CaseSettings& settings) const;

    const Cache& cache_;
    const Problem& problem_;
    const Checker& checker_;
    std::deque<JuryProgram> generators_;
    std::deque<JuryProgram> script_generators_;
    std::deque<JuryProgram> validators_;
    std::optional<JuryProgram> reference_;
    Strings notes_;
};

}  // namespace judge
