#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "judging/helper.hpp"
#include "problem/problem.hpp"
#include "support/hash.hpp"

namespace judge {

struct CaseData {
    std::string input;
    std::string answer;

    /// The blank lines that cleaning took from the end of a stored input. They are nearly always an
    /// editor's, but one may be an empty list, a row of spaces or the mark of the end.
    std::string blank_lines_cut = {};

    CaseData as_saved() const { return {input + blank_lines_cut, answer}; }
    std::string hash() const;
};

using Draws = std::vector<std::uint64_t>;

struct GeneratorCall {
    std::uint64_t seed = 0;
    std::optional<std::int64_t> size = {};  ///< none for a generator that takes only a seed
    Strings args = {};
    std::optional<Draws> draws = {};  ///< replayed in place of the seed's

    static GeneratorCall for_case(const Problem& problem, const Case& test, std::uint64_t seed);
    Strings arguments() const;
};

struct Generated {
    std::string input;
    std::optional<Draws> draws;  ///< none unless the generator uses the shared random source
};

/// A validator's refusal.
struct InvalidInput : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Makes a problem's inputs and answers, by its generator, validators and reference solution.
/// Safe for several threads.
class CaseMaker {
public:
    CaseMaker(Workshop& workshop, const Problem& problem);

    /// The programs that stored cases need, or generated ones too, for building ahead.
    enum class Needs { validators, everything };
    std::vector<Helper*> helpers(Needs needs);

    /// Stored or generated, validated and cached. A stored case that is invalid is a UserError.
    CaseData load(Worker& worker, const Case& test, std::uint64_t seed);

    /// Cleans and validates what a file of the user's holds. The answer is left empty.
    CaseData take_input(Worker& worker, const fs::path& file, std::string saved,
                        const CaseSettings& settings);

    /// Runs the generator and records its draws. Nothing is cached.
    Generated generate_and_record(Worker& worker, const GeneratorCall& call,
                                  const StopRequest& stop);

    /// The input as solutions get it. Throws InvalidInput.
    std::string validated(Worker& worker, std::string input, const CaseSettings& settings,
                          const StopRequest& stop = {});

    bool has_reference() const { return problem_.reference.has_value(); }

    /// The reference's answer. `which` names the input in an error.
    std::string solve(Worker& worker, const std::string& input, const std::string& which,
                      const StopRequest& stop = {});

    /// The problem's notes, and those on validators that this machine cannot run.
    const Strings& notes() const { return notes_; }

private:
    struct Validator {
        Validator(Workshop& workshop, const SourceRef& source);
        std::string name;
        Helper program;
    };

    bool is_native() const {
        return !problem_.validators.empty() && problem_.validators[0].protocol == Protocol::native;
    }
    Helper& generator();
    Helper& reference();
    std::string generate(Worker& worker, const GeneratorCall& call, const Strings& environment,
                         const StopRequest& stop);
    std::string load_generated_input(Worker& worker, const Case& test, std::uint64_t seed);
    Strings arguments_for(const Validator& validator, const CaseSettings& settings) const;
    Key key_of_validation(const CaseSettings& settings) const;

    Workshop& workshop_;
    const Problem& problem_;
    std::deque<Validator> validators_;
    std::mutex mutex_;
    std::optional<Helper> generator_;
    std::optional<Helper> reference_;
    Strings notes_;
};

}  // namespace judge
