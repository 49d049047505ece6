#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judging/excerpt.hpp"
#include "problem/expectation.hpp"
#include "sandbox/limits.hpp"
#include "support/text.hpp"

// The one value behind every report. Its text is raw and untrusted: each view escapes it.
namespace judge {

constexpr std::uint64_t max_seed = (1ULL << 53) - 1;

/// "WA or TLE"
std::string verdicts_text(const Verdicts& verdicts);

/// What is needed to understand one failed case.
struct Evidence {
    Excerpt input;
    Excerpt answer;
    Excerpt output;
    std::string errors;                  ///< the solution's stderr
    bool answer_is_one_of_many = false;  ///< a checker decided, so the two need not match
    std::string picture = {};            ///< SVG from the problem's visualizer, if it was asked for
    std::string dialogue = {};           ///< of an interactive problem, from a second run
};

struct CaseResult {
    std::string id;
    std::uint64_t seed = 1;
    std::string hash;
    Verdict verdict = Verdict::AC;
    double cpu_ms = 0;
    double wall_ms = 0;
    std::size_t memory_kib = 0;
    std::string message;
    std::shared_ptr<Evidence> evidence;  ///< for a failure; not kept in JSON

    double charged_ms = 0;  ///< CPU time, or wall time less waiting for a core if clearly more
};

struct SubmissionResult {
    std::string problem;
    std::string solution;
    std::string language;
    std::string style = "program";
    std::size_t bytes = 0;
    std::size_t chars = 0;
    std::string source_hash;
    Limits limits;
    Expectation expectation;

    std::optional<Verdict> verdict;  ///< none if skipped
    bool as_expected = true;
    std::string message;
    std::size_t cases_total = 0;
    bool on_every_case = false;     ///< judging did not stop at the first failure
    std::vector<CaseResult> cases;  ///< in case order

    // Not kept in JSON.
    std::string source;
    std::string details;  ///< a compiler's messages, or more on a JE
    Strings notes;        ///< remarks on the source, such as bytes that could be saved
    Strings again;        ///< the command that judges it again, less the case and seed

    Strings case_printer;  ///< the command that prints a case, less its ID and seed

    /// The case that gave the verdict, or null if none failed.
    const CaseResult* failing_case() const;

    std::size_t cases_passed() const;
    double slowest_ms() const;
    std::size_t peak_memory_kib() const;

    /// A shell line that repeats one case. Empty for a result that was read from JSON.
    std::string repeat_command(const CaseResult& test) const;

    /// A shell line that prints one case's input; as above.
    std::string input_command(const CaseResult& test) const;
};

/// Whether all of a problem's cases were offered. A wrong solution may pass a part of them.
enum class Coverage { whole, part };

/// Works out a judged solution's verdict, message and `as_expected` from its cases.
void conclude(SubmissionResult& result, Coverage coverage);

/// For a fault of the problem's own programs, which leaves the solution no verdict of its own.
void blame_the_problem(SubmissionResult& result, std::string_view fault);

struct CaseSummary {
    std::string id;
    std::uint64_t seed = 1;
    std::string hash;
};

struct ProblemSummary {
    std::string name;
    std::string title;
    Limits limits;
    Coverage coverage = Coverage::whole;
    std::vector<CaseSummary> cases;  ///< those selected, in order, whatever the shard
    std::string rules_hash;          ///< of all else that decides a verdict, such as the checker
    Strings notes;
};

struct Shard {
    int index = 1;  ///< from 1
    int count = 1;

    bool operator==(const Shard&) const = default;
};

struct RunReport {
    std::uint64_t seed = 1;
    Isolation isolation = Isolation::full;
    std::optional<Shard> shard;
    std::vector<ProblemSummary> problems;
    std::vector<SubmissionResult> results;
};

}  // namespace judge
