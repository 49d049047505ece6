#pragma once

#include "server/store/database.hpp"

// Which verdicts still hold. A submission is stale while a job waits to judge it again.
namespace judge::club {

struct DerivedTimeLimit {
    double seconds = 0;
    std::optional<std::string> basis;  ///< see `basis_of_time_limit`; none if it is not known
};

struct StoredRevision {
    std::string digest;
    std::int64_t generation = 0;  ///< how often it has been given up
    std::optional<DerivedTimeLimit> time_limit = {};
};

/// What the store holds of any other problem is kept, for when it is served again.
void add_problems(Database& database, const Strings& names);

StoredRevision stored_revision(Database& database, const std::string& problem);

/// Stores it, takes up the problem's jobs that were set aside, and calls `queue_rejudging`.
void adopt_revision(Database& database, const std::string& problem, const StoredRevision& revision);

/// Queues each JE, and each submission that was judged on another revision. The result of a round
/// that has ended stays as it is, unless that round is named.
void queue_rejudging(Database& database, const std::string& problem, std::optional<Id> round = {});

/// For a challenge or the organiser's wish: the problem is to be prepared anew, and all is judged
/// again, that round too.
void give_up_revision(Database& database, const std::string& problem, std::optional<Id> round);

/// Whether its verdict is from an earlier revision, and stays only because its round has ended.
bool is_kept_for_its_round(Database& database, Id submission);

/// Every submission gets the cases of this seed, and no member learns it.
std::uint64_t club_seed(Database& database);

}  // namespace judge::club
