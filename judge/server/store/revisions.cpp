#include "server/store/revisions.hpp"

#include "server/store/jobs.hpp"
#include "workspace/entries.hpp"

namespace judge::club {

void add_problems(Database& database, const Strings& names) {
    for (const std::string& name : names)
        database.query("INSERT OR IGNORE INTO problems (name) VALUES (?)", name);
}

StoredRevision stored_revision(Database& database, const std::string& problem) {
    const Row row = database.only("SELECT * FROM problems WHERE name = ?", problem);
    StoredRevision revision{row.text("revision"), row.integer("generation")};
    if (const auto seconds = row.number("derived_limit_s"))
        revision.time_limit = {*seconds, row.optional_text("basis_of_limit")};
    return revision;
}

void adopt_revision(Database& database, const std::string& problem,
                    const StoredRevision& revision) {
    database.query("UPDATE problems SET revision = ? WHERE name = ?", revision.digest, problem);
    if (const auto& limit = revision.time_limit) {
        database.query("UPDATE problems SET derived_limit_s = ?, basis_of_limit = ? WHERE name = ?",
                       limit->seconds, limit->basis, problem);
    }
    resume_jobs(database, problem);
    queue_rejudging(database, problem);
}

void queue_rejudging(Database& database, const std::string& problem, std::optional<Id> round) {
    // Those that matter most to the board come first.
    database.query(R"(
        INSERT OR IGNORE INTO jobs (problem, kind, subject)
        SELECT problem, 'submission', s.id
        FROM submissions AS s JOIN judgings AS j ON j.id = judging LEFT JOIN rounds ON rounds.id = round
        WHERE problem = ?1 AND (s.verdict = 'JE' OR
            j.revision != (SELECT revision FROM problems WHERE name = ?1)
            AND (round IS NULL OR round = ?2 OR deadline > ?3))
        ORDER BY is_ranked DESC, behind, bytes)",
                   problem, round, submission_time_now());
}

void give_up_revision(Database& database, const std::string& problem, std::optional<Id> round) {
    database.query("UPDATE problems SET revision = '', generation = generation + 1 WHERE name = ?",
                   problem);
    queue_rejudging(database, problem, round);
}

bool is_kept_for_its_round(Database& database, Id submission) {
    return database.integer(R"(
        SELECT count(*) AS n FROM submissions AS s JOIN judgings AS j ON j.id = judging
        JOIN problems AS p ON p.name = s.problem LEFT JOIN jobs ON kind = 'submission' AND subject = s.id
        WHERE s.id = ? AND j.revision != p.revision AND jobs.id IS NULL)",
                            submission) > 0;
}

std::uint64_t club_seed(Database& database) {
    return database.integer("SELECT secret_seed AS n FROM club");
}

}  // namespace judge::club
