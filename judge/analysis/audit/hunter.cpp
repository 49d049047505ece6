#include "analysis/audit/hunter.hpp"

#include <array>
#include <numeric>
#include <set>

#include "analysis/search/shrinker.hpp"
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
std::vector<JudgedInput> broadest_first(std::map<Breaks, JudgedInput> candidates) {
    std::vector<JudgedInput> ranking;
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

Hunter::Hunter(const Oracle& oracle, const SearchPlan& plan, double shrink_seconds,
               const std::stop_token& stop)
    : oracle_(oracle),
      prepared_(oracle.prepared()),
      search_(oracle, plan, 512 * mib, stop),
      shrink_seconds_(shrink_seconds),
      stop_(stop) {}

std::optional<std::size_t> Hunter::try_known_inputs(Suspect& suspect) {
    std::vector<std::size_t> untried(inputs_.size() - suspect.known_inputs_tried);
    std::iota(untried.begin(), untried.end(), suspect.known_inputs_tried);
    std::ranges::stable_sort(untried, [&](std::size_t a, std::size_t b) {
        return is_simpler(inputs_[a].data.input, inputs_[b].data.input);
    });
    suspect.known_inputs_tried = inputs_.size();

    const auto fails = [&](Worker& worker, std::size_t index, const std::stop_token& stop) {
        JudgedInput input = inputs_[untried[index]];
        suspect.contender.judge(prepared_, worker, input, Vetter::Rigour::screening, stop);
        return input.result.verdict != Verdict::AC;
    };
    const std::size_t first = prepared_.machine().pool().find_first(untried.size(), fails, stop_);
    return first < untried.size() ? std::optional(untried[first]) : std::nullopt;
}

std::optional<std::size_t> Hunter::search(Suspect& suspect, const Condition& enough) try {
    Observer silent;
    auto find = search_.find(suspect.contender, suspect.progress, enough, silent, stop_);
    throw_if_stopped(stop_);
    if (!find) return std::nullopt;
    // A long input that is too slow would be shrunk to just over the limit, and prove nothing.
    if (find->result.verdict != Verdict::TLE || find->data.input.size() <= kib)
        search_.shrink(suspect.contender, *find, shrink_seconds_, silent, stop_);
    prepared_.machine().pool().run([&](Worker& worker) { require_right_answer(worker, *find); });
    const auto known = std::ranges::find(inputs_, find->data, &JudgedInput::data);
    if (known != inputs_.end()) return known - inputs_.begin();
    inputs_.push_back(std::move(*find));
    return inputs_.size() - 1;
} catch (const JuryError&) {
    has_failed_ = true;
    throw;
}

/// A change that leaves memory unset can fail by chance, which no case would catch reliably. So a
/// failure counts only if it comes twice.
std::optional<JudgedInput> Hunter::sure_failure(Worker& worker, const Program& program,
                                                std::size_t index, const std::stop_token& stop) {
    JudgedInput input = inputs_[index];
    for (int run = 0; run < 2; ++run) {
        input.result = judge_input(prepared_, worker, program, input.data, *input.settings, stop,
                                   &input.output);
        if (input.result.verdict == Verdict::AC) return std::nullopt;
    }
    return search_.confirm(worker, input, stop) ? std::optional(std::move(input)) : std::nullopt;
}

std::vector<std::size_t> Hunter::add_broad_inputs(const std::vector<const Suspect*>& broken,
                                                  double seconds) {
    constexpr std::size_t most_added = 5;
    constexpr std::size_t most_tried = 500;
    constexpr std::size_t fewest_words = 4;  // shrinking has given the smaller ones
    constexpr std::size_t longest_input = kib;
    if (!can_search() || broken.empty()) return {};

    // For each set of programs that some input breaks, the input with the most different words.
    // A crash is left aside: it says that the input is odd, and little about a wrong idea.
    std::map<Breaks, JudgedInput> best;
    JudgedInput most_ties;
    std::mutex mutex;
    const auto rank = [&](Worker& worker, const JudgedInput& input,
                          const std::stop_token& stop) -> std::optional<JudgedInput> {
        const CaseData& data = input.data;
        if (data.input.size() > longest_input || split_words(data.input).size() < fewest_words)
            return std::nullopt;
        const Breaks breaks = converted(broken, [&](const Suspect* suspect) {
            JudgedInput judged = input;
            suspect->contender.judge(prepared_, worker, judged, Vetter::Rigour::screening, stop);
            return judged.result.verdict == Verdict::WA;
        });
        const std::lock_guard lock(mutex);
        if (contains(breaks, true) && variety_of(best[breaks].data) <= variety_of(data))
            best[breaks] = input;
        if (sameness_of(most_ties.data) < sameness_of(data)) most_ties = input;
        return std::nullopt;
    };
    SearchProgress progress;
    const Condition time_is_up = after(seconds);
    Observer silent;
    search_.find(
        rank, progress, [&] { return progress.tried >= most_tried || time_is_up(); }, silent,
        stop_);

    std::vector<JudgedInput> ranking = broadest_first(std::move(best));
    if (most_ties.source) ranking.insert(ranking.begin(), most_ties);
    std::vector<std::size_t> added;
    prepared_.machine().pool().run([&](Worker& worker) {
        for (JudgedInput& input : ranking) {
            if (added.size() == most_added) break;
            if (!search_.confirm(worker, input, stop_) ||
                std::ranges::count(inputs_, input.data, &JudgedInput::data) > 0)
                continue;
            require_right_answer(worker, input);
            added.push_back(inputs_.size());
            inputs_.push_back(std::move(input));
        }
    });
    return added;
}

void Hunter::require_right_answer(Worker& worker, const JudgedInput& input) const try {
    oracle_.require_passable(worker, input.data, *input.settings, stop_);
} catch (const JuryError& failure) {
    throw JuryError("{}\non the input\n{}", first_line(failure.what()),
                    excerpt_of(input.data.input).text);
}

}  // namespace judge
