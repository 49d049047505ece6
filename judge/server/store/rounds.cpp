#include "server/store/rounds.hpp"

#include "server/refusal.hpp"
#include "server/store/members.hpp"
#include "support/pattern.hpp"
#include "workspace/entries.hpp"

namespace judge::club {
namespace {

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

void set_served_problems(Database& database, const Strings& names) {
    database.query("UPDATE problems SET is_served = 0");
    for (const std::string& name : names) {
        database.query(
            "INSERT INTO problems (name) VALUES (?) ON CONFLICT DO UPDATE SET is_served = 1", name);
    }
}

ProblemSettings settings_of(Database& database, const std::string& problem) {
    const Row row = database
                        .query(
                            "SELECT shows_failures, rounds.* FROM problems "
                            "LEFT JOIN rounds ON rounds.id = round WHERE problems.name = ?",
                            problem)
                        .at(0);
    ProblemSettings settings;
    if (row.has("id")) settings.round = round_in(row);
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
    for (const Row& problem : database.query(
             "SELECT name FROM problems WHERE round = ? AND is_served ORDER BY name", id))
        round.problems.push_back(problem.text("name"));
    return round;
}

void delete_round(Database& database, Id id) {
    database.query("DELETE FROM rounds WHERE id = ?", round_with(database, id).id);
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
    database.query("UPDATE problems SET round = NULL WHERE round = ? AND is_served", round.id);
    for (const std::string& problem : round.problems) {
        const auto other = settings_of(database, problem).round;
        if (other && other->id != round.id) {
            throw Refusal(Status::conflict, "{} is in the round \"{}\"; take it out of that first",
                          problem, other->name);
        }
        database.query("UPDATE problems SET round = ? WHERE name = ?", round.id, problem);
    }
    return round_with(database, round.id);
}

}  // namespace judge::club
