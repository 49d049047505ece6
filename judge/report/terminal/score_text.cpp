#include "report/terminal/score_text.hpp"

#include <map>

#include "report/terminal/table.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

/// All but a group such as `secret`, which only repeats the total of those below it.
std::vector<GroupScore> groups_to_show(const SubmissionResult& result) {
    if (!result.scorecard || result.cases.empty()) return {};
    const Scorecard& card = *result.scorecard;
    std::set<std::string> parents;
    for (const GroupScore& group : card.groups) parents.insert(fs::path(group.id).parent_path());
    std::vector<GroupScore> groups = card.groups;
    std::erase_if(groups, [&](const GroupScore& group) {
        return parents.contains(group.id) && group.id.find('/') == std::string::npos &&
               group.score == card.score && group.max_score == card.max_score &&
               group.failed_need.empty();
    });
    return groups;
}

bool has_failed(const GroupScore& group) {
    return group.verdict.value_or(Verdict::AC) != Verdict::AC;
}

}  // namespace

std::string why_points_were_lost(const SubmissionResult& result, const GroupScore& group) {
    constexpr std::size_t most_chars = 160;
    if (group.verdict != Verdict::AC || !group.score || !group.max_score ||
        result.scorecard->objective != Objective::most_points ||
        !is_below(*group.score, *group.max_score))
        return "";
    const std::string start = group.id + "/";
    const CaseResult* lowest = nullptr;
    for (const CaseResult& test : result.cases) {
        const bool is_own = test.id.starts_with(start) && test.id.rfind('/') == group.id.size();
        if (is_own && test.score && (!lowest || test.score < lowest->score)) lowest = &test;
    }
    if (!lowest || lowest->message.empty()) return "";
    return visible_line(lowest->id + ": " + abridged(lowest->message, most_chars, " …"));
}

std::string why_points_were_lost(const SubmissionResult& result) {
    for (const GroupScore& group : groups_to_show(result)) {
        if (std::string reason = why_points_were_lost(result, group); !reason.empty())
            return reason;
    }
    return "";
}

std::string group_scores_text(const SubmissionResult& result) {
    std::map<std::string, const CaseResult*> first_failures;
    for (const CaseResult& test : result.cases) {
        if (test.verdict != Verdict::AC)
            first_failures.emplace(fs::path(test.id).parent_path(), &test);
    }
    Table table("lrll");
    for (const GroupScore& group : groups_to_show(result)) {
        const auto failure = first_failures.find(group.id);
        const std::string remark = failure != first_failures.end() ? failure->second->id
                                   : !group.failed_need.empty()    ? "needs " + group.failed_need
                                   : group.verdict ? why_points_were_lost(result, group)
                                                   : "not judged";
        table.add({group.id, score_text(group.score, group.max_score),
                   group.verdict ? std::string(name_of(*group.verdict)) : "", remark});
    }
    return table.text();
}

std::string group_scores_line(const SubmissionResult& result) {
    const std::vector<GroupScore> groups = groups_to_show(result);
    Strings parts;
    std::size_t passed = 0;
    std::set<std::string> shown;
    for (const GroupScore& group : groups) {
        shown.insert(group.id);
        if (shown.contains(fs::path(group.id).parent_path())) continue;  // that one sums it up
        if (!group.score || (group.max_score == 0 && group.score == 0 && !has_failed(group)))
            continue;
        const std::string name = group.id.substr(group.id.find('/') + 1);
        parts.push_back(
            fmt::format("{} {}", visible_line(name), score_text(group.score, group.max_score)));
        passed += group.verdict == Verdict::AC ? 1 : 0;
        if (has_failed(group)) parts.back().append(" ").append(name_of(*group.verdict));
    }
    constexpr std::size_t most_named = 12;
    if (parts.size() > most_named)
        return fmt::format("passed {} of {} groups", passed, parts.size());
    return join(parts, ", ");
}

}  // namespace judge
