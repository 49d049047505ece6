#include "analysis/search/vetter.hpp"

#include "analysis/search/shrinker.hpp"
#include "judging/run/case_run.hpp"

namespace judge {
namespace {

/// For a short input of ours, which may be one that a program was never meant to see.
constexpr double patience_with_edits_s = 1;

std::string title_of(const JudgedInput& input) {
    if (input.origin != Origin::promised) return "an input of the search";
    return "the case from the arguments " + shell_line(input.call.arguments());
}

std::size_t words_in_widest_line(std::string_view input) {
    std::size_t most = 0;
    for (const std::string_view line : split_lines(input))
        most = std::max<std::size_t>(most, std::ranges::count(line, ' ') + 1);
    return most;
}

}  // namespace

Vetter::Vetter(const Oracle& oracle, const std::stop_token& stop)
    : oracle_(oracle), prepared_(oracle.prepared()) {
    const std::vector<std::size_t> cases = stored_cases_by_size(prepared_);
    const CaseSettings& settings =
        cases.empty() ? prepared_.problem().settings : prepared_.settings_at(cases[0]);
    const Strings junk = {"@#! ~x\n?? ^^ $\n", "\x01\x7f\n"};
    std::atomic<std::size_t> junk_taken = 0;
    const auto try_out = [&](Worker& worker, std::size_t step, const std::stop_token& own_stop) {
        if (step < junk.size()) {
            junk_taken += accepts(worker, junk[step], settings, false, own_stop) ? 1 : 0;
        } else if (!cases.empty()) {
            screens_ = can_screen(worker, cases[0], own_stop);
            learn_shape(worker, cases, own_stop);
        }
    };
    prepared_.machine().pool().for_each(junk.size() + 1, try_out, stop);
    filters_ = junk_taken < junk.size();
    const CaseMaker& maker = prepared_.case_maker();
    if (prepared_.problem().lacks_a_validator ||
        maker.validators().size() < prepared_.problem().validators.size()) {
        doubt_ = "a validator cannot be run here";
    } else if (!filters_) {
        doubt_ = maker.validates() ? "the validator accepts any junk" : "there is no validator";
    }
}

bool Vetter::accepts(Worker& worker, const std::string& input, const CaseSettings& settings,
                     bool screens, const std::stop_token& stop) const try {
    prepared_.case_maker().validated(worker, input, settings, stop,
                                     {patience_with_edits_s, screens});
    return true;
} catch (const InvalidInput&) {
    return false;
} catch (const JuryError&) {
    return false;
}

/// A validator that reads words would pass a list down the page that belongs on one line.
void Vetter::learn_shape(Worker& worker, const std::vector<std::size_t>& cases,
                         const std::stop_token& stop) {
    std::string joined = prepared_.data(cases[0])->input;
    const std::size_t first_end = joined.find('\n');
    if (first_end >= joined.size() - 1 || joined.empty()) return;
    joined[first_end] = ' ';
    if (!accepts(worker, joined, prepared_.settings_at(cases[0]), false, stop)) return;

    std::set<std::size_t> heights;
    std::set<std::size_t> widths;
    for (const std::size_t test : cases) {
        const auto data = prepared_.data(test);
        heights.insert(split_lines(data->input).size());
        widths.insert(words_in_widest_line(data->input));
    }
    if (heights.size() == 1 && widths.size() > 1) lines_ = *heights.begin();
    if (widths.size() == 1 && heights.size() > 1) words_in_widest_line_ = *widths.begin();
}

/// The short cuts of screening do not suit every program.
bool Vetter::can_screen(Worker& worker, std::size_t test, const std::stop_token& stop) const try {
    const auto data = prepared_.data(test);
    const auto answer = [&](bool screens) {
        return oracle_.answer(worker, data->input, prepared_.settings_at(test), "",
                              {patience_with_edits_s, screens}, stop);
    };
    return accepts(worker, data->input, prepared_.settings_at(test), true, stop) &&
           answer(true) == answer(false);
} catch (const JuryError&) {
    return false;
}

bool Vetter::validate(Worker& worker, JudgedInput& input, Rigour rigour,
                      const std::stop_token& stop) {
    if (input.origin == Origin::stored) return true;
    input.data = {.input = input.generated,
                  .answer = "",
                  .has_meant_blank_lines = prepared_.case_maker().means_blank_lines()};
    if (input.origin == Origin::redrawn && rigour == Rigour::screening) return true;

    if (input.origin == Origin::edited &&
        ((lines_ && split_lines(input.generated).size() != lines_) ||
         (words_in_widest_line_ && words_in_widest_line(input.generated) > words_in_widest_line_)))
        return false;

    const bool is_promised = input.origin == Origin::promised;
    const Effort effort{is_promised ? std::nullopt : std::optional(patience_with_edits_s),
                        screens_ && rigour == Rigour::screening};
    const auto count = [&](std::size_t& number, std::string& first, const char* reason) {
        const std::lock_guard lock(mutex_);
        if (number++ == 0) first = reason;
        return false;
    };
    try {
        if (!is_promised && !objection_as_arguments(prepared_.problem(), input.generated).empty())
            return false;
        input.data.input = prepared_.case_maker().validated(worker, input.generated,
                                                            *input.settings, stop, effort);
    } catch (const InvalidInput& refusal) {
        if (!is_promised) return count(tally_.refused, tally_.refusal, refusal.what());
        throw JuryError("the generator made an invalid case from the arguments {}: {}",
                        shell_line(input.call.arguments()), refusal.what());
    } catch (const JuryError& failure) {
        if (is_promised) throw;
        return count(tally_.validator_failures, tally_.validator_failure, failure.what());
    }
    if (input.data.input != input.generated) input.data.unshaped = input.generated;
    const std::lock_guard lock(mutex_);
    tally_.valid += rigour == Rigour::screening ? 1 : 0;
    return true;
}

bool Vetter::solve(Worker& worker, JudgedInput& input, Rigour rigour, const std::stop_token& stop) {
    constexpr std::size_t short_input_bytes = 4 * kib;
    if (input.origin == Origin::stored) return true;
    CaseData& data = input.data;
    Effort effort{.screens = screens_ && rigour == Rigour::screening};
    if (input.origin != Origin::promised) {
        // A brute force would take its whole time on each of the longer ones too.
        if (const std::lock_guard lock(mutex_);
            timeouts_above_it_ >= 3 && data.input.size() > 2 * longest_solved_) {
            ++tally_.too_slow;
            return false;
        }
        const double limit_s = prepared_.limits().cpu_s;
        effort.seconds = data.input.size() > short_input_bytes
                             ? limit_s
                             : std::min(limit_s, 2 * patience_with_edits_s);
    }
    const Condition has_run_out = after(effort.seconds.value_or(HUGE_VAL));
    try {
        data.answer =
            oracle_.answer(worker, data.input, *input.settings, title_of(input), effort, stop);
        const std::lock_guard lock(mutex_);
        if (data.input.size() > longest_solved_) timeouts_above_it_ = 0;
        longest_solved_ = std::max(longest_solved_, data.input.size());
        return true;
    } catch (const JuryError& failure) {
        if (input.origin == Origin::promised) throw;
        if (has_run_out()) {
            const std::lock_guard lock(mutex_);
            timeouts_above_it_ += data.input.size() > longest_solved_ ? 1 : 0;
            ++tally_.too_slow;
        } else if (input.origin != Origin::redrawn || validate(worker, input, Rigour::full, stop)) {
            note_unsolved(input, failure.what());
        }
        return false;
    }
}

void Vetter::note_unsolved(const JudgedInput& input, const std::string& why) {
    const std::lock_guard lock(mutex_);
    ++tally_.unsolved;
    if (tally_.shortest_unsolved &&
        !is_simpler(input.generated, tally_.shortest_unsolved->generated))
        return;
    tally_.shortest_unsolved.emplace(input).result.message = why;
}

std::string Vetter::obstacle() const {
    const std::lock_guard lock(mutex_);
    if (tally_.valid > tally_.unsolved + tally_.too_slow) return "";
    if (tally_.shortest_unsolved)
        return fmt::format("no right solution passed any of the {}: {}",
                           counted(tally_.valid, "new input"),
                           first_line(tally_.shortest_unsolved->result.message));
    if (tally_.too_slow > 0) return "the reference took too long on every new input";
    if (tally_.validator_failures > 0)
        return "no new input could be validated: " + tally_.validator_failure;
    if (tally_.refused > 0)
        return fmt::format("the validator refused all of the {}; of the first it said: {}",
                           counted(tally_.refused, "new input"), tally_.refusal);
    return "there is no generator, and the stored cases gave no new input";
}

Condition Vetter::has_searched_for(double seconds) const {
    constexpr std::size_t telling_refusals = 100;
    return [this, is_due = after(seconds), is_overdue = after(seconds + 2)] {
        const std::lock_guard lock(mutex_);
        const bool has_outcome = tally_.valid > tally_.unsolved || tally_.validator_failures > 0 ||
                                 tally_.refused >= telling_refusals;
        return has_outcome ? is_due() : is_overdue();
    };
}

Vetter::Tally Vetter::tally() const {
    const std::lock_guard lock(mutex_);
    return tally_;
}

}  // namespace judge
