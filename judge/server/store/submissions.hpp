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

    /// Who proved it wrong. While that challenge stands it is not ranked, whatever its verdict.
    std::optional<std::string> broken_by = {};
};

/// Stores it and queues it.
Id add_submission(Database& database, Id member, const std::string& problem, const Upload& upload,
                  const std::optional<std::string>& key = {});

/// The one that this member sent with that key. Throws a Refusal if it is not the same as this.
std::optional<Id> sent_before(Database& database, Id member, const std::string& problem,
                              const Upload& upload, const std::optional<std::string>& key);

/// The one that an entry of a workspace was exported from, if any.
std::optional<StoredSubmission> attempt_made(Database& database, const std::string& problem,
                                             const std::string& author,
                                             const std::string& submitted);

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
