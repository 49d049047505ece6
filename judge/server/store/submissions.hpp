#pragma once

#include "ranking/board.hpp"
#include "results/result.hpp"
#include "server/store/upload.hpp"

namespace judge::club {

/// A stored submission, less its source and its cases.
struct StoredSubmission {
    Id id = 0;
    Id member = 0;
    std::uint64_t seed = 0;
    bool is_ranked = false;  ///< if its time counts
    bool is_stale = false;

    std::optional<Verdict> verdict = {};  ///< none until it is judged
    Attempt summary = {};
};

/// Stores it and queues it.
Id add_submission(Database& database, Id member, const std::string& problem, const Upload& upload);

/// Throws a Refusal if there is none.
StoredSubmission attempt_with(Database& database, Id id);
Upload upload_of(Database& database, Id submission);

struct AttemptFilter {
    std::optional<Id> member = {};
    std::optional<std::string> problem = {};
    Id before = INT64_MAX;
};

/// The latest first.
std::vector<StoredSubmission> latest_attempts(Database& database, const AttemptFilter& filter,
                                              std::size_t most);

/// Of those that count, each member's best in each language and style. Ties go to the earlier.
std::vector<StoredSubmission> best_attempts(Database& database, const std::string& problem,
                                            BoardOrder measure);

/// Those that count and that took the record of their language and style, the oldest first.
std::vector<StoredSubmission> record_attempts(Database& database, const std::string& problem,
                                              BoardOrder measure);

/// What is kept of one judging.
struct Ruling {
    const SubmissionResult& result;
    double time_ms;        ///< on the cases that every submission gets
    std::string revision;  ///< of the problem; if that has changed meanwhile, this is stale at once
    std::string json;
};

/// Replaces any earlier one.
void record_ruling(Database& database, Id submission, const Ruling& ruling);

/// Nothing until it is judged.
std::optional<std::string> ruling_json(Database& database, Id submission);

}  // namespace judge::club
