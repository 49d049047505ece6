#include "server/api/standings.hpp"

#include "server/store/challenges.hpp"
#include "server/store/revisions.hpp"

namespace judge::club {
namespace {

Strings problems_asked_for(const Call& call) {
    if (const auto name = call.parameter("problem")) return {call.problem(*name).served.name()};
    const std::optional<Id> round = call.id_parameter("round");
    if (round) call.club.store.read([&](Database& database) { round_with(database, *round); });
    Strings names;
    for (const OpenProblem& open : call.problems()) {
        if (!round || (open.settings.round && open.settings.round->id == *round))
            names.push_back(open.served.name());
    }
    return names;
}

}  // namespace

BoardOrder measure_in(const Call& call) {
    return static_cast<BoardOrder>(call.choice("sort", board_order_names));
}

Standings::Standings(const Call& call) : problems(problems_asked_for(call)) {
    order = measure_in(call);

    std::map<std::string, std::size_t> challenges;
    call.club.store.read([&](Database& database) {
        for (const std::string& problem : problems) {
            append(attempts_, best_attempts(database, problem, order));
            stale += count_stale(database, problem);
            for (const Challenge& challenge : upheld_challenges(database, problem)) {
                if (challenge.finder != challenge.author &&
                    !member_with(database, challenge.member).is_removed)
                    ++challenges[challenge.finder];
            }
        }
    });
    if (const auto language = call.parameter("language")) {
        const std::string& id = call.club.machine.languages().named(*language).id;
        std::erase_if(attempts_, [&](const StoredSubmission& attempt) {
            return attempt.summary.language != id;
        });
    }
    board = rank(
        converted(attempts_, [](const StoredSubmission& stored) { return stored.summary; }), order);
    add_up(challenges);
}

void Standings::add_up(const std::map<std::string, std::size_t>& challenges) {
    std::map<std::string, std::size_t> uncredited = challenges;
    for (const AuthorTotal& points : totals_by_author(board)) {
        PersonTotal& total = totals.emplace_back(PersonTotal{points});
        if (const auto found = uncredited.extract(total.author)) total.challenges = found.mapped();
    }
    const int last = static_cast<int>(totals.size()) + 1;
    for (const auto& [finder, count] : uncredited) totals.push_back({{finder, last}, count});
}

}  // namespace judge::club
