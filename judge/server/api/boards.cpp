#include "report/json/json_report.hpp"
#include "report/terminal/board_text.hpp"
#include "server/api/routes.hpp"
#include "server/api/standings.hpp"

namespace judge::club {
namespace {

http::Response show_board(const Call& call) {
    const Standings standings(call);
    Json json = as_json(standings.board, standings.order);
    auto entry = json["entries"].begin();
    for (const BoardEntry& ranked : standings.board) {
        const Attempt& result = ranked.attempt;
        Json& fields = *entry++;
        fields["submission"] = result.id;
        fields["language_name"] = language_name(result.language, *call.club.languages());
        if (result.score)
            fields["objective"] = result.objective == Objective::most_points ? "max" : "min";
    }
    json["authors"] = converted(standings.totals, total_as_json);
    json["stale"] = standings.backlog.stale;
    return reply(json);
}

/// An overall record is a record of its language too, so it is among these.
http::Response show_records(const Call& call) {
    const OpenProblem open = call.problem(call.operand);
    const BoardOrder measure = measure_in(call);
    const std::vector<StoredSubmission> takers = call.club.store.read(
        record_attempts, open.served.name(), open.settings.round_id(), measure);
    const auto changes = record_changes(
        converted(takers, [](const StoredSubmission& stored) { return stored.summary; }), measure);
    Json records = converted(takers, attempt_as_json);
    for (std::size_t i = 0; i < changes.size(); ++i)
        records[i]["took_overall_record"] = changes[i].overall.is_taken;
    return reply({{"records", std::move(records)}});
}

}  // namespace

Routes board_routes() {
    return {{"GET", "/api/board", Access::member, show_board},
            {"GET", "/api/problems/*/records", Access::member, show_records}};
}

}  // namespace judge::club
