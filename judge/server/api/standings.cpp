#include "server/api/standings.hpp"

#include "server/store/challenges.hpp"

namespace judge::club {
namespace {

/// Each problem with the round that counts in it. A round's own board asks only the store, so it
/// does not depend on what is served.
std::vector<std::pair<std::string, std::optional<Id>>> boards_asked_for(const Call& call) {
    const auto name = call.parameter("problem");
    std::vector<std::pair<std::string, std::optional<Id>>> boards;
    if (const auto id = call.id_parameter("round")) {
        const Round round = call.club.store.read(round_with, *id);
        for (const std::string& problem : round.problems) {
            if ((round.has_started() || call.member.is_organiser) &&
                problem == name.value_or(problem))
                boards.emplace_back(problem, id);
        }
        if (name && boards.empty())
            throw Refusal(Status::not_found, "the round has no open problem \"{}\"", *name);
        return boards;
    }
    for (const OpenProblem& open : name ? std::vector{call.problem(*name)} : call.problems())
        boards.emplace_back(open.served.name(), open.settings.round_id());
    return boards;
}

}  // namespace

BoardOrder measure_in(const Call& call) {
    return static_cast<BoardOrder>(call.choice("sort", board_order_names));
}

Standings::Standings(const Call& call) : order(measure_in(call)) {
    const auto boards = boards_asked_for(call);

    std::vector<Attempt> attempts;
    std::map<std::string, std::size_t> challenges;
    call.club.store.read([&](Database& database) {
        for (const auto& [problem, round] : boards) {
            problems.push_back(problem);
            append(attempts, best_attempts(database, problem, round, order));
            const Backlog more = backlog_of(database, problem, round);
            backlog.all += more.all;
            backlog.stale += more.stale;
            for (const Challenge& challenge : upheld_challenges(database, problem)) {
                if (challenge.round == round && challenge.finder != challenge.author &&
                    !member_with(database, challenge.member).is_removed)
                    ++challenges[challenge.finder];
            }
        }
    });
    if (const auto language = call.parameter("language")) {
        const std::string id = call.club.languages()->named(*language).id;
        std::erase_if(attempts, [&](const Attempt& attempt) { return attempt.language != id; });
    }
    board = rank(attempts, order);
    totals = totals_by_author(board, std::move(challenges));
}

}  // namespace judge::club
