#include "server/store/rounds.hpp"

#include <set>
#include "server/refusal.hpp"
#include "server/store/members.hpp"
#include "server/store/revisions.hpp"
#include "support/pattern.hpp"
#include "workspace/entries.hpp"

namespace judge::club {
namespace {

const std::string rounds_of_problem =
    "SELECT rounds.* FROM round_problems JOIN rounds ON id = round WHERE problem = ? ";

Round round_in(const Row& row) {
    return {row.integer("id"), row.text("name"), row.text("start"), row.text("deadline")};
}

std::string in_utc(Database& database, const std::string& time, std::string_view what) {
    static const Pattern with_zone("^[0-9-]{10}T[0-9:.]+(Z|[+-][0-9]{2}:[0-9]{2})$");
    // SQLite takes 30 February for a day in March, so the day must read back as it was given.
    const auto row = database.first(
        "SELECT strftime('%Y-%m-%dT%H:%M:%fZ', ?1) AS time WHERE date(?2, '+0 days') = ?2", time,
        time.substr(0, 10));
    if (with_zone.found_in(time) && row && row->has("time")) return row->text("time");
    throw Refusal(Status::bad_request,
                  "the {} must be a time with its zone, such as 2026-01-31T18:00+01:00", what);
}

}  // namespace

bool Round::has_started() const {
    return submission_time_now() >= start;
}

bool Round::has_ended() const {
    return submission_time_now() >= deadline;
}

ProblemSettings settings_of(Database& database, const std::string& problem) {
    ProblemSettings settings;
    for (const Row& row : database.query(rounds_of_problem + "ORDER BY start", problem)) {
        settings.round = round_in(row);
        if (!settings.round->has_ended()) break;
    }
    const Row row = database.only("SELECT shows_failures FROM problems WHERE name = ?", problem);
    if (row.has("shows_failures")) settings.shows_failures = row.flag("shows_failures");
    return settings;
}

void set_shows_failures(Database& database, const std::string& problem, bool shows) {
    database.query("UPDATE problems SET shows_failures = ? WHERE name = ?", shows, problem);
}

std::vector<Round> all_rounds(Database& database) {
    return converted(database.query("SELECT id FROM rounds ORDER BY start, id"),
                     [&](const Row& row) { return round_with(database, row.integer("id")); });
}

Round round_with(Database& database, Id id) {
    const auto row = database.first("SELECT * FROM rounds WHERE id = ?", id);
    if (!row) throw Refusal(Status::not_found, "there is no round {}", id);
    Round round = round_in(*row);
    for (const Row& problem :
         database.query("SELECT problem FROM round_problems WHERE round = ? ORDER BY problem", id))
        round.problems.push_back(problem.text("problem"));
    return round;
}

void delete_round(Database& database, Id id) {
    if (round_with(database, id).has_ended())
        throw Refusal(
            Status::conflict,
            "the round has ended, and its result is kept; its problems are free for another");
    database.query("DELETE FROM rounds WHERE id = ?", id);
}

Round save_round(Database& database, Round round) {
    round.name = checked_name(round.name, "a round");
    round.start = in_utc(database, round.start, "start");
    round.deadline = in_utc(database, round.deadline, "deadline");
    if (round.deadline <= round.start)
        throw Refusal(Status::bad_request, "the deadline must come after the start");
    if (round.problems.empty()) throw Refusal(Status::bad_request, "a round needs a problem");

    if (round.id == 0)
        round.id =
            database.insert("INSERT INTO rounds (name, start, deadline) VALUES ('', '', '')");
    database.query("UPDATE rounds SET name = ?, start = ?, deadline = ? WHERE id = ?", round.name,
                   round.start, round.deadline, round.id);
    Strings affected = round_with(database, round.id).problems;
    database.query("DELETE FROM round_problems WHERE round = ?", round.id);
    database.query("UPDATE submissions SET round = NULL WHERE round = ?", round.id);
    for (const std::string& problem : std::set(round.problems.begin(), round.problems.end())) {
        if (const auto other = database.first(rounds_of_problem + "AND deadline > ? AND start < ?",
                                              problem, round.start, round.deadline)) {
            throw Refusal(Status::conflict,
                          "{} is in the round \"{}\" at that time; take it out of that first",
                          problem, other->text("name"));
        }
        database.query("INSERT INTO round_problems VALUES (?, ?)", round.id, problem);
        database.query(
            "UPDATE submissions SET round = ? WHERE problem = ? AND submitted >= ? AND submitted < "
            "?",
            round.id, problem, round.start, round.deadline);
        affected.push_back(problem);
    }
    // A verdict may have been kept only because its round had ended.
    for (const std::string& problem : affected) queue_rejudging(database, problem);
    return round_with(database, round.id);
}

}  // namespace judge::club
