// The standings, as the organiser takes them out of the server.
#include "server/api/routes.hpp"
#include "server/api/standings.hpp"
#include "support/csv.hpp"

namespace judge::club {
namespace {

Strings cells_of(const AuthorTotal& total, const Standings& standings) {
    Strings cells = {std::to_string(total.rank),      text_cell(total.author),
                     std::to_string(total.points),    score_text(total.score),
                     std::to_string(total.problems),  std::to_string(total.records),
                     std::to_string(total.challenges)};
    for (const std::string& problem : standings.problems) {
        const BoardEntry* best = total.best.contains(problem) ? total.best.at(problem) : nullptr;
        append(cells, best
                          ? Strings{std::to_string(best->overall.points),
                                    std::to_string(best->size), score_text(best->attempt.score, {})}
                          : Strings(3));
    }
    if (standings.backlog.all > 0) cells.emplace_back("provisional");
    return cells;
}

http::Response export_standings(const Call& call) {
    const Standings standings(call);
    Strings heads = {"rank", "name", "points", "score", "problems", "records", "challenges"};
    for (const std::string& problem : standings.problems) {
        append(heads,
               {problem + " points", fmt::format("{} {}s", problem, unit_of(standings.order)),
                problem + " score"});
    }
    if (const std::size_t waiting = standings.backlog.all; waiting > 0)
        heads.push_back(
            fmt::format("provisional: {} still to be judged", counted(waiting, "submission")));
    // Excel reads UTF-8 only after the mark.
    std::string csv = std::string(byte_order_mark) + csv_row(converted(heads, text_cell));
    for (const AuthorTotal& total : standings.totals) csv += csv_row(cells_of(total, standings));
    return download(std::move(csv), "text/csv; charset=utf-8");
}

}  // namespace

Routes export_routes() {
    return {{"GET", "/api/standings.csv", Access::organiser, export_standings}};
}

}  // namespace judge::club
