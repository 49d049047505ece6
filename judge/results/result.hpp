#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "problem/case_data.hpp"
#include "problem/cases.hpp"
#include "problem/expectation.hpp"
#include "problem/grading.hpp"
#include "results/excerpt.hpp"
#include "sandbox/limits.hpp"
#include "support/diagnostic.hpp"
#include "support/text.hpp"

// The facts behind every report. Their text is raw and untrusted: each view escapes it.
namespace judge {

constexpr std::uint64_t max_seed = (1ULL << 53) - 1;

/// Stands for a seed that a server does not tell. It is null in JSON.
constexpr std::uint64_t secret_seed = max_seed + 1;

/// What is needed to understand one failed case.
struct Evidence {
    Excerpt input;
    Excerpt answer;
    Excerpt output;
    std::string errors;                  ///< the submission's stderr
    bool answer_is_one_of_many = false;  ///< a checker decided, so the two need not match
    std::string picture = {};            ///< SVG from the problem's visualizer, if it was asked for
    std::string picture_failure = {};    ///< why there is none, if the visualizer failed
    std::string dialogue = {};           ///< of an interactive problem, from a second run
    bool was_not_illustrated = false;    ///< it came too late among the failures to get those two
    std::shared_ptr<const CaseData> later_pass = {};  ///< if that failed, until it has its dialogue
};

/// Where and why a debug build stopped.
struct Crash {
    std::string file;  ///< the user's own; empty if the report names none
    std::size_t line = 0;
    std::string cause;
    std::string code = {};    ///< of that line
    std::string caller = {};  ///< FILE:LINE in the source itself, if `file` is a header
};

/// Which case, and exactly which bytes.
struct CaseSummary {
    std::string id;
    std::uint64_t seed = 1;
    std::string hash;
};

struct CaseResult : CaseSummary {
    Verdict verdict = Verdict::AC;
    Advice advice = Advice::none;  ///< not kept in JSON
    double cpu_ms = 0;
    double wall_ms = 0;
    double time_ms = 0;  ///< the one to show: CPU time, or for a TLE the time that broke the limit
    std::size_t memory_kib = 0;
    std::string message;
    std::string team_message;     ///< what a checker wrote for the submitter, and not for the jury
    std::string earlier_message;  ///< what it wrote for the jury in the passes before the last
    std::shared_ptr<const Crash> crash;  ///< for an RE, if a debug build told
    std::optional<double> score;         ///< in a scored problem
    bool is_reused = false;              ///< from an earlier run

    // Not kept in JSON.
    std::shared_ptr<Evidence> evidence;  ///< for a failure, or where passes are shown too
    double charged_ms = 0;               ///< CPU time, with the time asleep if that is clearly more
    std::optional<Points> points;        ///< the checker's, from which the score follows
};

struct GroupScore {
    std::string id;
    std::optional<double> score = {};      ///< none if a case that it needs was not judged
    std::optional<double> max_score = {};  ///< none if it has no bound
    std::optional<Verdict> verdict = {};   ///< of its first failing case; none if none was judged
    std::string failed_need = {};          ///< the group whose failure kept it from being judged
};

/// What a submission to a scored problem got.
struct Scorecard {
    std::optional<double> score = {};
    std::optional<double> max_score = {};
    Objective objective = Objective::most_points;
    std::optional<double> best_score = {};  ///< `max_score`, unless fewer points are better
    bool is_graded_accepted = false;        ///< by the graders, who may pass over failed cases
    std::vector<GroupScore> groups = {};
    bool needs_acceptance = false;  ///< theirs, for the score to count

    bool is_void() const { return score && needs_acceptance && !is_graded_accepted; }

    bool has_lost_points() const {
        return score && best_score && is_worse(*score, *best_score, objective);
    }
};

struct SubmissionResult {
    std::string problem;
    std::string solution;  ///< the submission's name
    std::string language;
    std::string style = "program";
    std::size_t bytes = 0;
    std::size_t chars = 0;
    std::string source_hash;
    std::string build_hash;  ///< of the source with its flags, its language and its driver
    Limits limits;
    Expectation expectation = {};

    std::optional<Verdict> verdict;  ///< none if it was skipped or refused
    bool as_expected = true;
    std::string message = {};
    std::size_t cases_total = 0;
    bool on_every_case = false;          ///< judging does not stop once its expectation is settled
    bool rules_need_every_case = false;  ///< until they are settled, whatever its score needs
    std::vector<CaseResult> cases = {};  ///< in case order
    std::optional<Scorecard> scorecard;  ///< none for a pass-fail problem

    std::string author;  ///< from a server

    // Not kept in JSON.
    std::string source = {};

    std::string details = {};  ///< a compiler's messages, or more on a JE
    Strings notes;             ///< remarks, such as on bytes that could be saved
    Strings jury_notes = {};   ///< on the problem's own programs
    Advice advice = Advice::none;

    /// Both kinds of notes, as one line.
    std::string notes_text() const;

    /// Whether a mistake in its own files kept it from being judged.
    bool is_refused() const { return !verdict && !as_expected; }

    std::optional<double> score() const { return scorecard ? scorecard->score : std::nullopt; }

    /// The case that gave the verdict, or null if none failed.
    const CaseResult* failing_case() const;

    /// The first case with a verdict that one of its rules does not permit, or null.
    const CaseResult* forbidden_case() const;

    std::size_t cases_passed() const;
    std::size_t cases_reused() const {
        return std::ranges::count(cases, true, &CaseResult::is_reused);
    }
    double slowest_ms() const;
    std::size_t peak_memory_kib() const;
};

/// Whether all of a problem's cases were offered. A wrong submission may pass a part of them.
enum class Coverage { whole, part };

struct ProblemSummary {
    std::string name;
    std::string title;
    Limits limits;
    Coverage coverage = Coverage::whole;

    /// Those selected, in order, whatever the shard. A hash is empty if a JE came before it.
    std::vector<CaseSummary> cases = {};
    std::string rules_hash = {};  ///< of all else that decides a verdict, such as the checker
    Strings notes = {};
    Tolerances tolerances = {};
    std::string judged_first = {};  ///< a case or a group; see `judging_order`
    Strings unanswered = {};        ///< the IDs of inputs that could not be judged
    std::string revision = {};      ///< see judging/revision.hpp; empty if it could not be prepared
    Strings settings_files = {};    ///< not kept in JSON
};

/// A problem that was not judged, because of mistakes in its files.
struct RefusedProblem {
    std::string name;
    std::vector<Diagnostic> errors;
};

struct Shard {
    enum class By { pair, problem, solution };
    static inline const Strings by_names = {"pair", "problem", "solution"};

    int index = 1;  ///< from 1
    int count = 1;
    By by = By::pair;
    std::string plan_hash = {};  ///< of all that was divided, unless each shard lists it

    bool operator==(const Shard&) const = default;
};

/// All that one command judged.
struct RunReport {
    std::uint64_t seed = 1;
    Isolation isolation = Isolation::full;
    std::optional<Shard> shard = {};
    std::vector<ProblemSummary> problems = {};
    std::vector<SubmissionResult> results = {};
    std::vector<RefusedProblem> refused_problems = {};
};

/// Whether a rule does not permit what this case got.
bool forbids(const Rule& rule, const CaseResult& test);

/// "60", "88.37": to six decimals, without needless zeros.
std::string score_text(double score);

/// "60/100", or "60" if there is no bound. Empty if there is no score.
std::string score_text(std::optional<double> score, std::optional<double> max_score);

/// The same of a whole result. Empty for a pass-fail problem too.
std::string total_text(const SubmissionResult& result);

/// Its digits, or "secret".
std::string seed_text(std::uint64_t seed);

/// "WA or TLE"
std::string verdicts_text(const Verdicts& verdicts);

/// The verdict's name, or else "skipped" or "refused".
std::string verdict_text(const SubmissionResult& result);

}  // namespace judge
