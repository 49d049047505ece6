// What the organiser takes out of the server.
#include "formats/workspace/workspace.hpp"
#include "server/api/routes.hpp"
#include "server/api/standings.hpp"
#include "workspace/entries.hpp"
#include "workspace/store.hpp"

namespace judge::club {
namespace {

/// A spreadsheet would run a cell that starts like a formula, even in quotes.
std::string text_cell(const std::string& text) {
    const bool could_run = !text.empty() && contains(std::string_view("=+-@\t\r"), text.front());
    return fmt::format("\"{}{}\"", could_run ? "'" : "",
                       replace_all(visible_line(text), "\"", "\"\""));
}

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
    std::string csv =
        std::string(byte_order_mark) + join(converted(heads, text_cell), ",") + "\r\n";
    for (const AuthorTotal& total : standings.totals)
        csv += join(cells_of(total, standings), ",") + "\r\n";
    return download(std::move(csv), "text/csv; charset=utf-8");
}

/// The file that it went to. It replaces only what the same author had there.
fs::path export_solution(const Call& call, const StoredSubmission& attempt) {
    const OpenProblem open = call.problem(attempt.summary.problem);
    const Problem& problem = open.problem();
    if (!is_storable(problem))
        throw CallError("the problem is in no workspace of the server's user");
    const Attempt& result = attempt.summary;
    const LanguageTable& languages = open.machine.languages();
    const std::string name = as_plain_name(
        fmt::format("club-{}-{}", attempt.member, lower_case(first_chars(result.author, 16))));
    const fs::path place = place_for_solution(
        problem, name, result.solution, languages.named(result.language),
        result.style == "function" ? Style::function : Style::program, languages);
    const Upload upload = call.club.store.read(upload_of, attempt.summary.id);
    const bool is_own = Entries(problem).owner_of(place) == result.author;
    const Stored stored =
        store_solution(problem, place, upload.source, {result.author},
                       is_own ? Replace::always : Replace::never, result.submitted);
    if (stored.placing != Placing::stored)
        throw CallError("{} is there already, and is kept", stored.place.filename().native());
    return stored.place.lexically_relative(problem.workspace);
}

http::Response export_solutions(const Call& call) {
    const Standings standings(call);
    if (standings.backlog.stale > 0) {
        throw Refusal(Status::conflict,
                      "{} must be judged again first; the log names any that is set aside",
                      counted(standings.backlog.stale, "submission"));
    }
    Json solutions = Json::array();
    for (const BoardEntry& entry : standings.board) {
        if (entry.in_language.rank != 1) continue;
        const StoredSubmission attempt = call.club.store.read(attempt_with, entry.attempt.id);
        if (attempt.verdict != Verdict::AC) continue;
        Json outcome = attempt_as_json(attempt);
        try {
            outcome["stored_as"] = visible(export_solution(call, attempt).native());
        } catch (const std::runtime_error& refusal) {
            outcome["error"] = visible(refusal.what());
        }
        solutions.push_back(std::move(outcome));
    }
    return reply({{"solutions", std::move(solutions)}});
}

}  // namespace

Routes export_routes() {
    return {{"GET", "/api/standings.csv", Access::organiser, export_standings},
            {"POST", "/api/export", Access::organiser, export_solutions}};
}

}  // namespace judge::club
