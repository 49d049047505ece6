#pragma once

#include "analysis/search/sources.hpp"

namespace judge {

struct ShortenOptions {
    double seconds = 60;
    bool counts_chars = false;  ///< and not bytes
};

struct KeptEdit {
    std::string kind;
    std::string before;  ///< the text that it replaced, at the longest place if it had several
    std::string after;
    std::size_t won = 0;
};

/// An input on which the original is right, and which a shorter version failed that passed the
/// cases.
struct Refutation {
    CaseData data;
    Verdict verdict;  ///< TLE too if it was only too slow to be safe
};

/// How hard the shortest version was looked at, beyond the cases.
struct Scrutiny {
    /// With fewer, a search says next to nothing.
    static constexpr std::size_t telling_inputs = 50;

    std::size_t inputs = 0;  ///< on which it was right; some may be the same
    double seconds = 0;

    std::size_t timed_inputs = 0;
    std::optional<double> slowest_ms = {};
    std::optional<double> original_ms = {};  ///< on that same input, unless it fails there
};

struct Shortening {
    std::string text;
    std::size_t original_size = 0;
    std::size_t size = 0;
    std::vector<KeptEdit> edits = {};
    std::size_t tried = 0;  ///< versions
    bool ran_out_of_edits = false;

    std::string obstacle = {};  ///< why there was no search; empty if there was one
    std::string doubt = {};     ///< why its inputs may be invalid; empty if they are not
    Scrutiny scrutiny = {};
    std::vector<Refutation> refutations = {};

    /// Versions that passed the cases, and later failed one or proved too slow on it.
    std::size_t dropped = 0;

    bool was_stopped = false;
    std::exception_ptr error = {};  ///< that ended the work early; the rest still holds
};

/// Makes a solution as short as it can while it passes the cases, and survives a search for inputs
/// on which it is wrong or slow. The solution has passed every case. After a stop it returns the
/// shortest version that survives a brief search, and after an error the shortest that has survived
/// one.
Shortening shorten(const Oracle& oracle, const Submission& solution, const SearchPlan& plan,
                   const ShortenOptions& options, Observer& observer, const std::stop_token& stop);

}  // namespace judge
