#include "analysis/audit/hunter.hpp"

#include <array>
#include <numeric>
#include <set>

#include "support/bounds.hpp"

namespace judge {
namespace {

/// The text settles a tie, so that the order in which inputs come does not.
std::pair<std::ptrdiff_t, std::string_view> variety_of(const CaseData& data) {
    const Strings words = split_words(data.input);
    return {std::set(words.begin(), words.end()).size(), data.input};
}

/// How much of a short input is repeats.
std::pair<std::ptrdiff_t, std::string_view> sameness_of(const CaseData& data) {
    constexpr std::ptrdiff_t enough_words = 6;
    return {std::min(std::ssize(split_words(data.input)), enough_words) - variety_of(data).first,
            data.input};
}

/// For each of some programs, whether an input makes it give a wrong answer.
using Breaks = std::vector<bool>;

/// Each next one breaks the most programs that none before it does, or else the most in all.
std::vector<CaseData> broadest_first(std::map<Breaks, CaseData> candidates) {
    std::vector<CaseData> ranking;
    Breaks covered(candidates.empty() ? 0 : candidates.begin()->first.size());
    const auto worth = [&](const auto& candidate) {
        const Breaks& breaks = candidate.first;
        std::size_t fresh = 0;
        for (std::size_t i = 0; i < breaks.size(); ++i) fresh += breaks[i] && !covered[i] ? 1 : 0;
        return std::pair(fresh, std::ranges::count(breaks, true));
    };
    while (!candidates.empty()) {
        auto best = candidates.extract(std::ranges::max_element(candidates, {}, worth));
        for (std::size_t i = 0; i < covered.size(); ++i) covered[i] = covered[i] || best.key()[i];
        ranking.push_back(std::move(best.mapped()));
    }
    return ranking;
}

}  // namespace

Hunter::Hunter(const PreparedProblem& prepared, const std::optional<CallSequence>& calls,
               double shrink_seconds, const std::stop_token& stop)
    : prepared_(prepared), shrink_seconds_(shrink_seconds), stop_(stop) {
    if (calls) search_.emplace(prepared, *calls, 256 * mib, stop);
}

std::optional<Hunter::Break> Hunter::try_known_inputs(Suspect& suspect) {
    std::vector<std::size_t> untried(inputs_.size() - suspect.known_inputs_tried);
    std::iota(untried.begin(), untried.end(), suspect.known_inputs_tried);
    std::stable_sort(untried.begin(), untried.end(), [&](std::size_t a, std::size_t b) {
        return is_simpler(inputs_[a].input, inputs_[b].input);
    });
    suspect.known_inputs_tried = inputs_.size();
    for (const std::size_t index : untried) {
        if (auto failure = sure_failure(suspect, inputs_[index])) return {{index, *failure}};
    }
    return std::nullopt;
}

std::optional<Hunter::Break> Hunter::search(Suspect& suspect, const Condition& enough) try {
    if (!search_) return std::nullopt;
    Observer silent;
    auto find =
        search_->find(judging(prepared_, suspect.program), suspect.progress, enough, silent, stop_);
    throw_if_stopped(stop_);
    if (!find) return std::nullopt;

    JudgedInput shrunk = *find;
    search_->shrink(judging(prepared_, suspect.program, suspect.patience_s), shrunk,
                    shrink_seconds_, silent, stop_);
    // What was only slow for the shrinker may keep the real time limit.
    for (const JudgedInput* candidate : {&shrunk, &*find}) {
        const auto failure = sure_failure(suspect, candidate->data);
        if (!failure) continue;
        require_right_answer(candidate->data);
        inputs_.push_back(candidate->data);
        return {{inputs_.size() - 1, *failure}};
    }
    return std::nullopt;
} catch (const JuryError&) {
    search_.reset();
    throw;
}

std::vector<std::size_t> Hunter::add_broad_inputs(const std::vector<const Suspect*>& broken,
                                                  double seconds) {
    constexpr std::size_t most_added = 5;
    constexpr std::size_t most_tried = 500;
    constexpr std::size_t fewest_words = 4;  // shrinking has given the smaller ones
    constexpr std::size_t longest_input = kib;
    if (!search_ || broken.empty()) return {};

    // For each set of programs that some input breaks, the input with the most different words.
    // A crash is left aside: it says that the input is odd, and little about a wrong idea.
    std::map<Breaks, CaseData> best;
    CaseData most_ties;
    std::mutex mutex;
    const auto rank = [&](Worker& worker, const CaseData& data, const std::stop_token& stop, auto) {
        if (data.input.size() > longest_input || split_words(data.input).size() < fewest_words)
            return CaseResult();
        const Breaks breaks = converted(broken, [&](const Suspect* suspect) {
            const JudgeData judge = judging(prepared_, suspect->program, suspect->patience_s);
            return judge(worker, data, stop, nullptr).verdict == Verdict::WA;
        });
        const std::lock_guard lock(mutex);
        if (contains(breaks, true) && variety_of(best[breaks]) <= variety_of(data))
            best[breaks] = data;
        if (sameness_of(most_ties) < sameness_of(data)) most_ties = data;
        return CaseResult();
    };
    SearchProgress progress;
    const Condition time_is_up = after(seconds);
    Observer silent;
    search_->find(
        rank, progress, [&] { return progress.tried >= most_tried || time_is_up(); }, silent,
        stop_);

    std::vector<CaseData> ranking = broadest_first(std::move(best));
    if (!most_ties.input.empty()) ranking.insert(ranking.begin(), most_ties);
    std::vector<std::size_t> added;
    for (const CaseData& data : ranking) {
        if (added.size() == most_added) break;
        if (contains(inputs_, data) || !is_valid(data)) continue;
        require_right_answer(data);
        added.push_back(inputs_.size());
        inputs_.push_back(data);
    }
    return added;
}

/// The search has an input validated only if it is a find.
bool Hunter::is_valid(const CaseData& data) const try {
    if (!data.unshaped.empty()) return true;  // so the validator has had it
    const std::string& input = data.input;
    std::string as_given;
    prepared_.machine().pool().run([&](Worker& worker) {
        as_given = prepared_.case_maker().validated(worker, input, prepared_.problem().settings);
    });
    return as_given == input;
} catch (const InvalidInput&) {
    return false;
}

/// A change that leaves memory unset can fail by chance, which no case would catch reliably. So a
/// failure counts only if it comes twice.
std::optional<CaseResult> Hunter::sure_failure(const Suspect& suspect, const CaseData& data) const {
    std::array<CaseResult, 2> results;
    const auto passes = [&](Worker& worker, std::size_t run, const std::stop_token& stop) {
        results.at(run) = judging(prepared_, suspect.program)(worker, data, stop, nullptr);
        return results.at(run).verdict == Verdict::AC;
    };
    if (prepared_.machine().pool().find_first(results.size(), passes, stop_) < results.size())
        return std::nullopt;
    return results[0];
}

/// Or else the case could be passed by nobody.
void Hunter::require_right_answer(const CaseData& data) const {
    const Problem& problem = prepared_.problem();
    if (problem.checkers.empty() || !problem.reference) return;
    Check check;
    prepared_.machine().pool().run([&](Worker& worker) {
        check = prepared_.checker().check(worker, data, problem.settings, data.answer);
    });
    if (check.is_accepted()) return;
    throw JuryError("the checker does not accept the reference's answer: {}\non the input\n{}",
                    first_line(check.message), excerpt_of(data.input).text);
}

}  // namespace judge
