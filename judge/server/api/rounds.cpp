#include <set>

#include "server/api/routes.hpp"

namespace judge::club {
namespace {

Json round_as_json(const Round& round, const Member& asker) {
    const bool names_problems = round.has_started() || asker.is_organiser;
    return {{"id", round.id},
            {"name", round.name},
            {"start", round.start},
            {"deadline", round.deadline},
            {"state", round.has_ended()     ? "ended"
                      : round.has_started() ? "running"
                                            : "coming"},
            {"problems", converted(names_problems ? round.problems : Strings(), visible)}};
}

http::Response list_rounds(const Call& call) {
    return reply({{"rounds", converted(call.club.store.read(all_rounds), [&](const Round& round) {
                       return round_as_json(round, call.member);
                   })}});
}

/// With an ID of 0, it is a new one.
Json store_round(const Call& call, Id id) {
    const JsonValue body = call.body({"name", "start", "deadline", "problems"});
    Round round{id, body["name"].text(), body["start"].text(), body["deadline"].text(),
                body["problems"].texts()};
    return call.club.store.write([&](Database& database) {
        // A problem that is not served for now stays in its round.
        Strings unserved = id == 0 ? Strings() : round_with(database, id).problems;
        for (const ServedProblem& served : call.club.problems) std::erase(unserved, served.name());
        for (const std::string& name : std::set(round.problems.begin(), round.problems.end())) {
            if (!contains(unserved, name)) call.problem(name);
        }
        append(round.problems, unserved);
        return round_as_json(save_round(database, round), call.member);
    });
}

http::Response add_round(const Call& call) {
    return reply(store_round(call, 0), Status::created);
}

http::Response change_round(const Call& call) {
    return reply(store_round(call, call.id()));
}

http::Response drop_round(const Call& call) {
    call.club.store.write(delete_round, call.id());
    return reply(Json::object());
}

}  // namespace

Routes round_routes() {
    return {{"GET", "/api/rounds", Access::member, list_rounds},
            {"POST", "/api/rounds", Access::organiser, add_round},
            {"PUT", "/api/rounds/*", Access::organiser, change_round},
            {"DELETE", "/api/rounds/*", Access::organiser, drop_round}};
}

}  // namespace judge::club
