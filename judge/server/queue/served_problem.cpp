#include "server/queue/served_problem.hpp"

#include "server/store/challenges.hpp"
#include "server/store/revisions.hpp"

namespace judge::club {
namespace {

constexpr double seconds_of_a_jury_failure = 30;

/// A package may name no reference, but its accepted submissions are the jury's.
Problem with_a_reference(Problem problem) {
    for (const SubmissionRef& accepted : meant_to_pass(problem.submissions)) {
        if (problem.reference || !problem.workspace.empty()) break;
        if (accepted.skip_reason.empty() && !accepted.error)
            problem.reference = JurySource{accepted.source};
    }
    return problem;
}

void add_challenge_cases(Problem& problem, Database& database) {
    const std::vector<Challenge> upheld = upheld_challenges(database, problem.name);
    if (upheld.empty() || !why_no_challenges(problem).empty()) return;
    const std::string group(challenge_group);
    problem.groups.push_back(
        {group, 0, std::make_shared<CaseSettings>(challenge_settings(problem))});
    for (const Challenge& challenge : upheld) {
        problem.cases.push_back(
            {fmt::format("{}/{}", group, challenge.id), problem.groups.size() - 1,
             StatedText{std::make_shared<std::string>(input_of_challenge(database, challenge.id))},
             ReferenceAnswer()});
    }
}

std::string with_remedy(std::string fault) {
    if (fault.find(fmt::format("{}/", challenge_group)) == std::string::npos) return fault;
    return fault + "\nA challenge can be withdrawn on the problem's board.";
}

}  // namespace

ServedProblem::ServedProblem(Problem problem, std::string fault, Reader read)
    : name_(problem.name),
      read_(std::move(read)),
      edition_(std::make_shared<const Edition>(
          Edition{.problem = std::make_shared<const Problem>(with_a_reference(std::move(problem))),
                  .fault = std::move(fault)})) {}

Edition ServedProblem::prepare_edition(Machine& machine, Store& store, Observer& observer,
                                       const std::stop_token& stop) const {
    const auto problem = std::make_shared<Problem>(with_a_reference(read_()));
    problem->name = name_;
    Preparation preparation;
    const Revision stored = store.read([&](Database& database) {
        add_challenge_cases(*problem, database);
        if (problem->has_generated_cases()) preparation.seeds = {club_seed(database)};
        return stored_revision(database, name_);
    });
    preparation.cases = problem->select_cases();
    const auto prepared_within = [&](std::optional<double> time_limit_s) {
        preparation.time_limit_s = time_limit_s;
        auto prepared =
            std::make_unique<const PreparedProblem>(machine, *problem, preparation, observer, stop);
        if (prepared->fault()) throw *prepared->fault();
        const std::string revision = revision_of(*prepared);
        return Edition{problem, std::move(prepared), revision};
    };
    // A time limit is derived once for each revision, so that a board has only one.
    Edition edition = prepared_within(stored.derived_limit_s);
    if (stored.derived_limit_s && edition.revision != stored.hash) edition = prepared_within({});

    Revision revision{edition.revision};
    if (problem->derived_limit && edition.prepared->doubt_on_time_limit().empty())
        revision.derived_limit_s = edition.prepared->limits().cpu_s;
    store.write([&](Database& database) {
        if (stored_revision(database, name_).generation == stored.generation)
            set_revision(database, name_, revision);
    });
    return edition;
}

std::shared_ptr<const Edition> ServedProblem::refresh(Machine& machine, Store& store,
                                                      Observer& observer,
                                                      const std::stop_token& stop) {
    const std::lock_guard lock(refreshing_);
    std::shared_ptr<const Edition> last = edition_;
    const std::string files_state = state_of_files(*last->problem);
    const std::int64_t generation =
        store.read([&](Database& database) { return stored_revision(database, name_).generation; });
    const bool has_expired = last->has_expired && last->has_expired();
    if (files_state == files_state_ && generation == generation_ && !has_expired) return last;

    Edition fresh{last->problem};
    try {
        fresh = prepare_edition(machine, store, observer, stop);
    } catch (const JudgeError& failure) {
        fresh.fault = with_remedy(failure.what());
        fresh.has_expired = after(seconds_of_a_jury_failure);
    } catch (const FileError& mistake) {
        fresh.fault = with_remedy(mistake.what());
    } catch (const CallError& gone) {
        fresh.fault = gone.what();
    }
    edition_ = std::make_shared<const Edition>(std::move(fresh));
    files_state_ = files_state;
    generation_ = generation;
    return edition_;
}

}  // namespace judge::club
