#pragma once

#include "server/store/database.hpp"

// What the organiser decides about problems.
namespace judge::club {

struct Round {
    Id id = 0;
    std::string name;
    std::string start;
    std::string deadline;
    Strings problems = {};

    bool has_started() const;
    bool has_ended() const;
};

struct ProblemSettings {
    /// Its present round: the first that has not ended, or else the last. It lists no problems.
    std::optional<Round> round = {};
    std::optional<bool> shows_failures = {};

    bool is_open() const { return !round || round->has_started(); }
    bool shows_code() const { return round && round->has_ended(); }

    std::optional<Id> round_id() const { return round ? std::optional(round->id) : std::nullopt; }
};

ProblemSettings settings_of(Database& database, const std::string& problem);
void set_shows_failures(Database& database, const std::string& problem, bool shows);

/// The earliest first.
std::vector<Round> all_rounds(Database& database);

/// Throws a Refusal if there is none.
Round round_with(Database& database, Id id);
/// Throws a Refusal if it has ended, since its result is to stay.
void delete_round(Database& database, Id id);

/// Adds it if its ID is 0. Its times may be in any zone. Throws a Refusal if one is no time, or if
/// a problem is in another round meanwhile. The submissions of its time then belong to it.
Round save_round(Database& database, Round round);

}  // namespace judge::club
