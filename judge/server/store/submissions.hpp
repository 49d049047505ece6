#pragma once

#include "client/upload.hpp"
#include "ranking/board.hpp"
#include "results/result.hpp"
#include "server/store/database.hpp"

namespace judge::club {

/// A stored submission, less its source and its cases.
struct StoredSubmission {
    Id member = 0;
    std::optional<Id> round = {};
    bool is_ranked = false;  ///< on the board of that round
    bool is_stale = false;

    std::optional<Verdict> verdict = {};  ///< none until it is judged
    Attempt summary = {};
};

/// Stores it and queues it.
Id add_submission(Database& database, Id member, const std::string& problem, const Upload& upload);

/// Throws a Refusal if there is none.
StoredSubmission attempt_with(Database& database, Id id);
Upload upload_of(Database& database, Id submission);
Upload upload_in(const Row& row);

struct AttemptFilter {
    std::optional<Id> member = {};
    std::optional<std::string> problem = {};
    Id before = INT64_MAX;
};

/// The latest first.
std::vector<StoredSubmission> latest_attempts(Database& database, const AttemptFilter& filter,
                                              std::size_t most);

/// Of those in a round, or outside any, each member's best in each language and style. Ties go to
/// the earlier.
std::vector<Attempt> best_attempts(Database& database, const std::string& problem,
                                   std::optional<Id> round, BoardOrder measure);

/// Those among them that took the record of their language and style, the oldest first.
std::vector<StoredSubmission> record_attempts(Database& database, const std::string& problem,
                                              std::optional<Id> round, BoardOrder measure);

}  // namespace judge::club
