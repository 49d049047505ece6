#include "report/json/json_report.hpp"
#include "report/terminal/board_text.hpp"
#include "results/score_json.hpp"
#include "server/api/routes.hpp"
#include "server/api/standings.hpp"

namespace judge::club {
namespace {

Json person_as_json(const PersonTotal& total) {
    return {{"author", total.author},        {"rank", total.rank},
            {"points", total.points},        {"problems", total.problems},
            {"records", total.records},      {"score", score_as_json(total.score)},
            {"challenges", total.challenges}};
}

http::Response show_board(const Call& call) {
    const Standings standings(call);
    Json json = as_json(standings.board, standings.order);
    auto entry = json["entries"].begin();
    for (const BoardEntry& ranked : standings.board) {
        const SubmissionResult& result = *ranked.result;
        Json& fields = *entry++;
        fields["submission"] = standings.attempt_of(ranked).id;
        fields["language_name"] = language_name(result.language, call.club.machine.languages());
        if (result.scorecard)
            fields["objective"] =
                result.scorecard->objective == Objective::most_points ? "max" : "min";
    }
    json["authors"] = converted(standings.totals, person_as_json);
    json["stale"] = standings.stale;
    return reply(json);
}

double measured(const SubmissionResult& result, Measure measure) {
    if (measure == Measure::time) return result.slowest_ms();
    if (measure == Measure::score) return 0;
    return static_cast<double>(measure == Measure::chars ? result.chars : result.bytes);
}

/// An overall record is a record of its language too, so it is among these.
http::Response show_records(const Call& call) {
    const std::string problem = call.problem(call.operand).served.name();
    const Measure measure = measure_in(call);
    std::optional<std::pair<double, double>> overall;
    Json records = Json::array();
    for (const Attempt& attempt : call.club.store.read(
             [&](Database& database) { return record_attempts(database, problem, measure); })) {
        const std::pair merit(points_behind(attempt.summary), measured(attempt.summary, measure));
        const bool is_overall = !overall || merit < *overall;
        if (is_overall) overall = merit;
        records.push_back(attempt_as_json(attempt));
        records.back()["took_overall_record"] = is_overall;
    }
    return reply({{"records", std::move(records)}});
}

}  // namespace

Routes board_routes() {
    return {{"GET", "/api/board", Access::member, show_board},
            {"GET", "/api/problems/*/records", Access::member, show_records}};
}

}  // namespace judge::club
