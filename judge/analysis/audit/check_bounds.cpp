// Whether the cases reach the bounds that the validators set.
#include <set>

#include "analysis/audit/checks.hpp"
#include "judging/cases/bounds_log.hpp"
#include "support/hash.hpp"

namespace judge {
namespace {

/// The cases that have the same validator arguments.
struct Subtask {
    std::vector<std::size_t> cases;
    Strings secret_groups;
};

std::vector<Subtask> subtasks_of(const Audit& audit) {
    std::vector<Subtask> subtasks;
    std::map<std::map<std::string, Strings>, std::size_t> places;
    for (std::size_t index = 0; index < audit.prepared.case_count(); ++index) {
        const auto [place, is_new] =
            places.emplace(audit.prepared.settings_at(index).validator_args, subtasks.size());
        Subtask& subtask = is_new ? subtasks.emplace_back() : subtasks[place->second];
        subtask.cases.push_back(index);
        const Case& test = audit.prepared.case_at(index);
        const std::string& group = audit.problem().group_id(test);
        if (!audit.problem().is_sample(test) && !contains(subtask.secret_groups, group))
            subtask.secret_groups.push_back(group);
    }
    std::erase_if(subtasks, [](const Subtask& subtask) { return subtask.secret_groups.empty(); });
    return subtasks;
}

std::string title_of(const Subtask& subtask) {
    const Strings& groups = subtask.secret_groups;
    if (groups.size() <= 2) return join(groups, " and ");
    return groups.front() + " and " + counted(groups.size() - 1, "other group");
}

/// Nothing if the validator refuses a case, since that may be the one that reaches a bound.
std::optional<BoundsLog> bounds_in(const Audit& audit, const Subtask& subtask,
                                   const JuryProgram& validator) {
    std::mutex mutex;
    std::set<std::string> seen;
    std::optional<BoundsLog> all = BoundsLog();
    const auto add_case = [&](Worker& worker, std::size_t i, const std::stop_token& stop) {
        audit.observer.working("looking for bounds", i, subtask.cases.size());
        const Audit::Data data = audit.prepared.data(subtask.cases[i]);
        const std::string digest = Key().add("input", data->input).hex();
        if (const std::lock_guard lock(mutex); !all || !seen.insert(digest).second) return;
        const auto own = bounds_reached(audit.prepared.case_maker(), validator, worker, data->input,
                                        audit.prepared.settings_at(subtask.cases[i]), stop);
        const std::lock_guard lock(mutex);
        if (!own) all.reset();
        if (all) all->add(*own);
    };
    audit.pool().for_each(subtask.cases.size(), add_case, audit.stop);
    return all;
}

void warn_of_misses(const Audit& audit, const std::string& where, const Strings& misses) {
    constexpr std::size_t most_shown = 8;
    Strings distinct;  // two validators may know the same bound
    for (const std::string& miss : misses) {
        if (!contains(distinct, miss)) distinct.push_back(miss);
    }
    const std::size_t shown = std::min(distinct.size(), most_shown);
    for (std::size_t i = 0; i < shown; ++i) audit.warn(where + distinct[i]);
    if (shown < distinct.size())
        audit.warn(where + "no case reaches " + counted(distinct.size() - shown, "more bound"));
}

}  // namespace

std::string check_bounds(const Audit& audit) {
    std::vector<const JuryProgram*> validators;
    for (const JuryProgram& validator : audit.prepared.case_maker().validators()) {
        if (tells_bounds(validator)) validators.push_back(&validator);
    }
    if (validators.empty())
        return "no validator tells them, as one does with a .ctd, validation.hpp or testlib";
    const std::vector<Subtask> subtasks = subtasks_of(audit);
    if (subtasks.empty()) return "there are only samples";

    std::size_t total = 0, missed = 0;
    std::string left_out;
    for (const Subtask& subtask : subtasks) {
        Strings misses;
        bool is_refused = false;
        for (const JuryProgram* validator : validators) {
            const auto log = bounds_in(audit, subtask, *validator);
            is_refused |= !log;
            if (!log) continue;
            total += log->bound_count();
            append(misses, log->misses());
        }
        missed += misses.size();
        warn_of_misses(audit, subtasks.size() > 1 ? "in " + title_of(subtask) + ", " : "", misses);
        if (is_refused) left_out += "; a validator could not tell for " + title_of(subtask);
    }
    if (total == 0) return "none is known" + left_out;
    return fmt::format("the cases reach {} of {}{}", with_commas(total - missed),
                       counted(total, "bound"), left_out);
}

}  // namespace judge
