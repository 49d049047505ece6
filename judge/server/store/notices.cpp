#include "server/store/notices.hpp"

namespace judge::club {

void note_loss_of_rank(Database& database, Id submission) {
    if (attempt_with(database, submission).is_ranked)
        database.query("INSERT OR REPLACE INTO notices (submission) VALUES (?)", submission);
}

std::vector<Notice> notices_for(Database& database, Id member) {
    std::vector<Notice> notices;
    for (const Row& row : database.query(
             "SELECT n.* FROM notices AS n CROSS JOIN submissions AS s ON s.id = submission "
             "WHERE member = ? ORDER BY n.id DESC",
             member)) {
        StoredSubmission lost = attempt_with(database, row.integer("submission"));
        if (!lost.is_ranked) notices.push_back({row.integer("id"), std::move(lost)});
    }
    return notices;
}

void dismiss_notices(Database& database, Id member, Id latest) {
    database.query(
        "DELETE FROM notices WHERE id <= ? "
        "AND (SELECT member FROM submissions AS s WHERE s.id = submission) = ?",
        latest, member);
}

}  // namespace judge::club
