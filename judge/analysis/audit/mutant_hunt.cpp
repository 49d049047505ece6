#include "analysis/audit/mutant_hunt.hpp"

#include "judging/explain/evidence.hpp"

namespace judge {

constexpr std::size_t most_suspicions_shown = 3;

MutantHunt::MutantHunt(const Audit& audit, const std::vector<Original>& originals)
    : audit_(audit),
      seconds_(audit.options.seconds),
      result_(audit.result.mutation),
      originals_(originals),
      mutants_(audit.prepared, originals, audit.options.plan.seed, result_.files),
      hunter_(audit.oracle, audit.options.plan, step_s(), audit.stop) {
    result_.counts.total = result_.counts.untried = mutants_.size();
    result_.can_prove = hunter_.searched().sources().can_prove() && !audit.result.doubts_reference;
    result_.seconds = seconds_;
    for (std::size_t file = 0; file < result_.files.size(); ++file) {
        if (mutants_.original_of({file}) < hunted_.size()) continue;  // not its entry
        const Program& program = originals[hunted_.size()].submission().program.value();
        hunted_.push_back({{file}, {Contender(program)}, program});
    }
}

void MutantHunt::run() {
    constexpr std::size_t short_hunt = 100;
    constexpr double inputs_for_each_second = 30;
    // Time is better spent elsewhere than on suspicions.
    const std::size_t longest_hunt =
        3 * short_hunt + (result_.can_prove ? std::llround(seconds_ * inputs_for_each_second) : 0);
    try {
        hunt_from(0, 3 * short_hunt, seconds_ / 10 / static_cast<double>(originals_.size()));
        while (!mutants_.is_exhausted() && seconds_left() > seconds_ / 5) {
            const std::size_t first_new = hunted_.size();
            screen_a_round();
            hunt_from(first_new, short_hunt, 0.5);
        }
        for (std::size_t inputs = short_hunt; inputs < longest_hunt && seconds_left() > 0;)
            hunt_from(0, inputs = std::min(4 * inputs, longest_hunt), seconds_);
        add_broad_cases();
        hunt_from(0, 0, 0);  // the last inputs found may break those hunted before them
    } catch (const Cancelled&) {
        if (!audit_.stop.stop_requested()) throw;
    }
    sum_up();
}

double MutantHunt::seconds_left() const {
    return seconds_ - seconds_since(start_);
}

/// The time for shrinking one input.
double MutantHunt::step_s() const {
    return std::clamp(seconds_ / 25, 1.0, 5.0);
}

/// A hole is worth some more time, the first one most. One that has to wait longer stays unproved.
bool MutantHunt::is_late() const {
    return seconds_left() < -step_s() * (result_.missing_cases.empty() ? 3 : 1);
}

void MutantHunt::show_progress(std::string_view activity, std::size_t done,
                               std::size_t total) const {
    audit_.observer.working(
        fmt::format("{:.0f} s left, {} so far, {}", std::max(seconds_left(), 0.0),
                    counted(result_.mutant_holes(), "hole"), activity),
        done, total);
}

void MutantHunt::screen_a_round() {
    const Condition round_is_over =
        after(std::min(std::max(seconds_ / 20, 5.0), seconds_left() - seconds_ / 5));
    const auto is_over = [&] {
        show_progress("judging mutants", result_.counts.tried(), mutants_.size());
        return round_is_over();
    };
    // One that passes every case can take long, and must leave time for its hunt.
    const StopWhen time_is_up([this] { return seconds_left() < seconds_ / 10; }, audit_.stop);
    for (Mutants::Screening& screening : mutants_.screen_until(is_over, time_is_up.token())) {
        --result_.counts.untried;
        count_fate(screening);
        if (!screening.program) continue;
        const double patience_s = originals_[mutants_.original_of(screening.mutant)].patience_s();
        hunted_.push_back({screening.mutant,
                           {Contender(*screening.program, patience_s)},
                           screening.program->screens ? std::nullopt : screening.program});
    }
    throw_if_stopped(audit_.stop);
}

void MutantHunt::count_fate(const Mutants::Screening& screening) {
    if (!screening.program) ++(result_.counts.*screening.fate);
    if (const auto& failure = screening.failure)
        note_jury_failure(*failure,
                          *audit_.prepared.data(index_of_case(audit_.prepared, *failure)));
}

/// Each gets an equal share of the time left, at most.
void MutantHunt::hunt_from(std::size_t first, std::size_t inputs_each, double seconds_each) {
    std::vector<Hunted*> open;
    for (std::size_t i = first; i < hunted_.size(); ++i) {
        if (is_open(hunted_[i])) open.push_back(&hunted_[i]);
    }
    std::size_t leads = 0;
    for (std::size_t i = 0; i < open.size() && !is_late(); ++i) {
        show_progress("hunting survivor", i + 1, open.size());
        const double share_s = seconds_left() / static_cast<double>(open.size() - i);
        if (is_open(*open[i]) && !open[i]->lead)
            hunt(*open[i], inputs_each, std::min(seconds_each, share_s));
        if (open[i]->lead && open[i]->mutant.change &&
            result_.suspicions.size() == most_suspicions_shown) {
            ++result_.counts.suspected;  // it will not be shown, and so is not worth a build
            open[i]->is_settled = true;
        } else if (open[i]->lead && ++leads % (2 * audit_.pool().width()) == 0) {
            confirm_leads();
        }
    }
    confirm_leads();
}

void MutantHunt::hunt(Hunted& hunted, std::size_t inputs, double seconds) try {
    Suspect& suspect = hunted.suspect;
    hunted.lead = hunter_.try_known_inputs(suspect);
    const std::string& solution = result_.files[hunted.mutant.file].solution;
    const Condition time_is_up = after(seconds);
    const Condition enough = [&] {
        return suspect.progress.tried >= inputs || suspect.progress.is_barren || time_is_up() ||
               (!hunted.mutant.change && hunter_.searched().has_dissented(solution));
    };
    while (!hunted.lead && hunter_.can_search() && !enough())
        hunted.lead = hunter_.search(suspect, enough);
} catch (const JuryError& failure) {
    audit_.fault(fmt::format("the search had to end, since {}", failure.what()));
}

void MutantHunt::confirm_leads() {
    std::vector<Hunted*> leads;
    for (Hunted& hunted : hunted_) {
        if (hunted.lead && is_open(hunted)) leads.push_back(&hunted);
    }
    std::vector<std::optional<Confirmation>> confirmations(leads.size());
    const auto confirm_one = [&](Worker& worker, std::size_t index, const std::stop_token& stop) {
        show_progress("confirming hole", index + 1, leads.size());
        if (!is_late()) confirmations[index] = confirm(worker, *leads[index], stop);
    };
    audit_.pool().for_each(leads.size(), confirm_one, audit_.stop);
    for (std::size_t i = 0; i < leads.size(); ++i) {
        if (confirmations[i] && is_open(*leads[i])) settle(*leads[i], *confirmations[i]);
    }
}

MutantHunt::Confirmation MutantHunt::confirm(Worker& worker, Hunted& hunted,
                                             const std::stop_token& stop) {
    Confirmation outcome{{.mutant = hunted.mutant, .program = hunted.own_build}};
    if (!hunted.own_build) outcome.screening = mutants_.screen_alone(worker, hunted.mutant, stop);
    if (!outcome.screening.program) return outcome;
    outcome.failure = hunter_.sure_failure(worker, *outcome.screening.program, *hunted.lead, stop);
    if (!outcome.failure || !hunted.mutant.change) return outcome;
    auto own = hunter_.sure_failure(worker, original_of(hunted.mutant).own_build.value(),
                                    *hunted.lead, stop);
    outcome.is_of_original = own.has_value();
    if (own) outcome.failure = std::move(own);
    return outcome;
}

void MutantHunt::settle(Hunted& hunted, Confirmation& confirmation) {
    const std::size_t input = std::exchange(hunted.lead, {}).value();
    auto& [screening, failure, is_of_original] = confirmation;
    count_fate(screening);
    hunted.is_settled = !screening.program;
    hunted.own_build = screening.program;
    if (failure)
        return record(is_of_original ? original_of(hunted.mutant) : hunted, input, *failure);
    if (!screening.program || !hunted.mutant.change) return;
    // It fails only in a bundle, or is only slow. From now on it is hunted as it would be judged.
    hunted.suspect.contender = Contender(std::move(*screening.program));
}

void MutantHunt::record(Hunted& hunted, std::size_t input, const JudgedInput& failure) {
    const std::size_t mutants = hunted.mutant.change ? 1 : 0;
    hunted.is_settled = true;
    // A solution that is itself wrong says nothing through its mutants.
    if (!hunted.mutant.change) mutants_.give_up(mutants_.original_of(hunted.mutant));
    if (failure.result.verdict == Verdict::JE) {
        result_.counts.caught += mutants;
        return note_jury_failure(failure.result, failure.data);
    }
    if (!result_.can_prove) {
        result_.counts.suspected += mutants;
        const bool is_new = place_of_input_.emplace(input, 0).second;
        if (is_new && result_.suspicions.size() < most_suspicions_shown)
            result_.suspicions.push_back({failure.data, {{hunted.mutant, failure.result}}});
        return;
    }
    MissingCase& missing = missing_case(input);
    missing.holes.push_back({hunted.mutant, failure.result});
    if (missing.holes.size() == 1) {  // only the first is shown in full
        const Program& program = hunted.own_build.value();
        add_dialogue(audit_.prepared, program, missing.data, *failure.settings,
                     missing.holes.front().failure, audit_.stop);
    }
    if (failure.result.verdict != Verdict::TLE) quick_to_break_.push_back(&hunted.suspect);
}

MissingCase& MutantHunt::missing_case(std::size_t input) {
    std::vector<MissingCase>& missing = result_.missing_cases;
    const auto [place, is_new] = place_of_input_.emplace(input, missing.size());
    if (is_new) missing.push_back({hunter_.inputs()[input].data});
    return missing[place->second];
}

void MutantHunt::add_broad_cases() try {
    constexpr std::size_t most_programs = 16;
    quick_to_break_.resize(std::min(quick_to_break_.size(), most_programs));
    show_progress("choosing cases", 0, 0);
    for (const std::size_t input : hunter_.add_broad_inputs(quick_to_break_, 2 * step_s()))
        missing_case(input);
} catch (const JuryError& failure) {
    audit_.fault(fmt::format("the search had to end, since {}", failure.what()));
}

/// Wrong outputs are what a checker is for, and one that fails on them does so again and again.
void MutantHunt::note_jury_failure(const CaseResult& failure, const CaseData& data) {
    if (std::exchange(has_noted_jury_failure_, true)) return;
    audit_.fault("a program could not be judged: " + failure.message, *failure.evidence,
                 std::make_shared<const CaseData>(data));
}

void MutantHunt::sum_up() {
    for (const Hunted& hunted : hunted_) {
        if (!hunted.mutant.change || hunted.is_settled) continue;
        if (is_open(hunted) && !hunted.lead) {
            result_.survivors.push_back({hunted.mutant, hunted.suspect.progress.tried});
        } else {
            ++result_.counts.untried;
        }
    }
    const auto place = [](const Survivor& survivor) {
        return std::pair(survivor.mutant.file, survivor.mutant.change.value().offset);
    };
    std::ranges::stable_sort(result_.survivors, {}, place);

    Search& search = hunter_.searched();
    result_.weaknesses = search.sources().weaknesses();
    result_.obstacle = search.vetter().obstacle();
    append(audit_.findings, search.disagreements(step_s(), audit_.stop));
    if (auto unsolved = search.unsolved_input(step_s(), audit_.stop))
        audit_.findings.push_back(std::move(*unsolved));
}

}  // namespace judge
