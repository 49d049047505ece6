// The scheme of graders, as problemtools has it and as DOMjudge does.
#include "formats/kattis/scoring.hpp"

namespace judge::kattis {
namespace {

/// A group's keys, with those that it inherits.
using ScoringKeys = std::map<std::string, JsonValue>;

void lay_over(const JsonValue& yaml, ScoringKeys& keys) {
    for (const std::string& key : legacy_scoring_keys) {
        if (const auto value = yaml.find(key)) keys.insert_or_assign(key, *value);
    }
}

void read_range(const JsonValue& range, Grading& grading) {
    const auto end_of = [](const std::string& word) {
        if (word == "inf" || word == "+inf") return std::optional(HUGE_VAL);
        return word == "-inf" ? std::optional(-HUGE_VAL) : parse_number(word);
    };
    const auto ends = converted(words_of(range), end_of);
    if (ends.size() != 2 || !ends[0] || !ends[1] || *ends[0] > *ends[1])
        range.fail("must be the lowest and the highest score", "write it like 0 100");
    grading.lowest = *ends[0];
    grading.highest = *ends[1];
}

void read_grader_flags(const JsonValue& flags, Grading& grading) {
    const Strings totals = {"sum", "avg", "min", "max"};
    const Strings rulings = {"first_error", "worst_error", "always_accept"};
    Strings known = {"no_errors", "ignore_sample", "accept_if_any_accepted"};
    append(known, totals);
    append(known, rulings);
    for (const std::string& flag : words_of(flags)) {
        if (!contains(known, flag))
            flags.fail(fmt::format("has the unknown flag \"{}\"", flag), suggest(flag, known));
        const auto index_in = [&](const Strings& names) {
            return std::ranges::find(names, flag) - names.begin();
        };
        if (contains(totals, flag)) grading.total = static_cast<Grading::Total>(index_in(totals));
        if (contains(rulings, flag))
            grading.ruling = static_cast<Grading::Ruling>(index_in(rulings));
        if (flag == "no_errors") grading.ruling = Grading::Ruling::worst_failure;
        grading.accepts_if_any |= flag == "accept_if_any_accepted";
    }
}

Grading grading_of(const ScoringKeys& keys, const Package& package, Scheme scheme,
                   const Problem& problem) {
    const auto find = [&](const char* key) { return keys.contains(key) ? &keys.at(key) : nullptr; };
    Grading grading{.ruling = Grading::Ruling::worst_failure,
                    .stops_at_failure = true,
                    .accept_score = scheme == Scheme::legacy ? 1.0 : 0.0,
                    .checker_points = package.checker_gives_scores
                                          ? Grading::CheckerPoints::required
                                          : Grading::CheckerPoints::any};
    if (const auto* value = find("on_reject"))
        grading.stops_at_failure =  // the last two are the names in problem.yaml
            value->index_in({"break", "continue", "first_error", "grade"}) % 2 == 0;
    if (const auto* value = find("accept_score"))
        grading.accept_score = number_of(*value, -1e15, 1e15);
    if (const auto* value = find("reject_score"))
        grading.reject_score = number_of(*value, -1e15, 1e15);
    if (const auto* value = find("range")) read_range(*value, grading);

    const auto* flags = find("grader_flags");
    const auto* kind = find("grading");
    if (kind && kind->index_in({"default", "custom"}) == 1) {
        if (!problem.grader) kind->fail("is custom, but there is no grader", "add one to graders/");
        grading.grader_args = flags ? words_of(*flags) : Strings();
    } else if (flags) {
        read_grader_flags(*flags, grading);
    }
    return grading;
}

bool ignores_sample(const ScoringKeys& keys) {
    return keys.contains("grader_flags") &&
           contains(words_of(keys.at("grader_flags")), "ignore_sample");
}

}  // namespace

void read_legacy_scoring(const Package& package, Scheme scheme, const GroupFiles& files,
                         Draft& draft) {
    Problem& problem = draft.problem;
    std::set<std::size_t> parents;  // of folders that have settings
    for (const auto& [group, own] : files) {
        for (auto above = problem.groups[group].parent; above;
             above = problem.groups[*above].parent)
            parents.insert(*above);
    }

    std::vector<ScoringKeys> keys(problem.groups.size());
    for (std::size_t index = 0; index < problem.groups.size(); ++index) {
        Group& group = problem.groups[index];
        ScoringKeys own;
        if (const auto found = files.find(index); found != files.end()) {
            for (const GroupFile& file : found->second) lay_over(file.yaml, own);
        }
        const bool states_range = own.contains("range");
        if (group.parent && scheme == Scheme::legacy)
            own.insert(keys[*group.parent].begin(), keys[*group.parent].end());
        if (package.old_grading) lay_over(*package.old_grading, own);

        Grading grading = grading_of(own, package, scheme, problem);
        if (states_range && std::isfinite(grading.highest)) grading.max_score = grading.highest;
        grading.needs_acceptance = scheme == Scheme::legacy && !group.parent;
        grading.pays_once = scheme == Scheme::domjudge && !parents.contains(index);
        grading.counts = !(group.id == "sample" && ignores_sample(keys[0]) &&
                           !problem.groups[0].grading->grader_args);
        // To DOMjudge a folder with no settings is no group, and beside groups it counts for
        // nothing.
        if (scheme == Scheme::domjudge && !files.contains(index) && !parents.contains(index) &&
            group.parent && parents.contains(*group.parent))
            grading.counts = false;
        group.grading = std::make_shared<const Grading>(std::move(grading));
        keys[index] = std::move(own);
    }
}

}  // namespace judge::kattis
