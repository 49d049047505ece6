// Tests the cases by mutation: a wrong program that passes them all shows a hole in them.
#include <cmath>
#include <deque>
#include <utility>

#include "analysis/audit/checks.hpp"
#include "analysis/audit/hunter.hpp"
#include "analysis/mutation/mutants.hpp"
#include "judging/explain/evidence.hpp"

namespace judge {
namespace {

/// The accepted solutions are hunted first. Then mutants are judged on the cases in rounds, each
/// followed by a short hunt of those that passed. The time left goes on longer hunts.
class MutationTest {
public:
    MutationTest(const Audit& audit, const std::vector<Original>& originals)
        : audit_(audit),
          seconds_(audit.options.seconds),
          result_(audit.result.mutation),
          originals_(originals),
          mutants_(audit.prepared, originals, audit.options.seed, result_.files),
          hunter_(audit.prepared, audit.options.calls, step_s(), audit.stop) {
        result_.counts.total = result_.counts.untried = mutants_.size();
        result_.weakness = hunter_.weakness();
    }

    void run() {
        constexpr std::size_t short_hunt = 300;
        constexpr double inputs_for_each_second = 30;
        try {
            suspect_the_originals();
            hunt_from(0, short_hunt, seconds_ / 10 / static_cast<double>(originals_.size()));
            while (!mutants_.is_exhausted() && seconds_for_screening() > 0) {
                const std::size_t first_new = hunted_.size();
                screen_a_round();
                hunt_from(first_new, short_hunt, 1);
            }
            hunt_from(0, short_hunt + std::llround(seconds_ * inputs_for_each_second), seconds_);
            add_broad_cases();
            hunt_from(0, 0, 0);  // the last inputs found may break those hunted before them
        } catch (const Cancelled&) {
            if (!audit_.stop.stop_requested()) throw;
        }
        list_survivors();
    }

private:
    using Clock = std::chrono::steady_clock;
    using Screening = Mutants::Screening;

    struct Hunted {
        Mutant mutant;
        Suspect suspect;
        bool is_broken = false;
    };

    double seconds_left() const {
        return seconds_ - std::chrono::duration<double>(Clock::now() - start_).count();
    }

    /// The time for shrinking one input.
    double step_s() const { return std::clamp(seconds_ / 25, 1.0, 5.0); }

    double seconds_for_screening() const { return seconds_left() - seconds_ / 5; }

    /// A solution that is itself wrong says nothing through its mutants.
    Hunted& original_of(const Mutant& mutant) { return hunted_[mutants_.original_of(mutant)]; }
    bool is_open(const Hunted& hunted) {
        return !hunted.is_broken && !original_of(hunted.mutant).is_broken;
    }

    void show_progress(std::string_view activity, std::size_t done, std::size_t total) const {
        audit_.observer.working(
            fmt::format("{:.0f} s left, {} so far, {}", std::max(seconds_left(), 0.0),
                        counted(result_.mutant_holes(), "hole"), activity),
            done, total);
    }

    void suspect_the_originals() {
        for (std::size_t file = 0; file < result_.files.size(); ++file) {
            if (mutants_.original_of({file}) < hunted_.size()) continue;  // not its entry
            const Original& original = originals_[hunted_.size()];
            hunted_.push_back(
                {{file}, {original.submission().program.value(), original.patience_s()}});
        }
    }

    void screen_a_round() {
        const Condition is_over =
            after(std::min(std::max(seconds_ / 10, 5.0), seconds_for_screening()));
        show_progress("judging mutants", mutants_.size() - result_.counts.untried, mutants_.size());
        for (std::size_t i = 0; i < originals_.size(); ++i) {
            if (hunted_[i].is_broken) mutants_.give_up(i);
        }
        // One that passes every case can take long, and must leave time for its hunt.
        const StopWhen time_is_up([this] { return seconds_left() < seconds_ / 10; }, audit_.stop);
        for (const Screening& screening : mutants_.screen_until(is_over, time_is_up.token()))
            take(screening.mutant, screening);
        throw_if_stopped(audit_.stop);
    }

    void take(const Mutant& mutant, Screening screening) {
        --result_.counts.untried;
        if (screening.program) {
            hunted_.push_back(
                {mutant, {std::move(*screening.program), original_of(mutant).suspect.patience_s}});
        } else {
            ++(result_.counts.*screening.fate);
        }
        if (const auto& failure = screening.failure)
            note_jury_failure(*failure,
                              *audit_.prepared.data(index_of_case(audit_.prepared, *failure)));
    }

    /// Each gets an equal share of the time left, at most.
    void hunt_from(std::size_t first, std::size_t inputs_each, double seconds_each) {
        std::vector<Hunted*> open;
        for (std::size_t i = first; i < hunted_.size(); ++i) {
            if (is_open(hunted_[i])) open.push_back(&hunted_[i]);
        }
        for (std::size_t i = 0; i < open.size(); ++i) {
            show_progress("hunting survivor", i + 1, open.size());
            const double share_s = seconds_left() / static_cast<double>(open.size() - i);
            if (is_open(*open[i])) hunt(*open[i], inputs_each, std::min(seconds_each, share_s));
        }
    }

    void hunt(Hunted& hunted, std::size_t inputs, double seconds) try {
        Suspect& suspect = hunted.suspect;
        auto found = hunter_.try_known_inputs(suspect);
        const Condition time_is_up = after(seconds);
        const Condition enough = [&] { return suspect.progress.tried >= inputs || time_is_up(); };
        while (!found && hunter_.can_search() && !enough()) found = hunter_.search(suspect, enough);
        if (!found) return;

        // The change is to blame only if the solution itself passes.
        if (hunted.mutant.change) hunt(original_of(hunted.mutant), 0, 0);
        if (is_open(hunted)) record(hunted, *found);
    } catch (const JuryError& failure) {
        note_end_of_search(failure);
    }

    void record(Hunted& hunted, const Hunter::Break& found) {
        hunted.is_broken = true;
        if (found.failure.verdict == Verdict::JE) {
            result_.counts.caught += hunted.mutant.change ? 1 : 0;
            return note_jury_failure(found.failure, hunter_.inputs()[found.input]);
        }
        MissingCase& missing = missing_case(found.input);
        missing.holes.push_back({hunted.mutant, found.failure});
        if (missing.holes.size() == 1) {  // only the first is shown in full
            add_dialogue(audit_.prepared, hunted.suspect.program, missing.data,
                         audit_.problem().settings, missing.holes.front().failure, audit_.stop);
        }
        if (found.failure.verdict != Verdict::TLE) quick_to_break_.push_back(&hunted.suspect);
    }

    MissingCase& missing_case(std::size_t input) {
        std::vector<MissingCase>& missing = result_.missing_cases;
        const auto [place, is_new] = place_of_input_.emplace(input, missing.size());
        if (is_new) missing.push_back({hunter_.inputs()[input]});
        return missing[place->second];
    }

    void add_broad_cases() try {
        constexpr std::size_t most_programs = 16;
        quick_to_break_.resize(std::min(quick_to_break_.size(), most_programs));
        show_progress("choosing cases", 0, 0);
        for (const std::size_t input : hunter_.add_broad_inputs(quick_to_break_, 4 * step_s()))
            missing_case(input);
    } catch (const JuryError& failure) {
        note_end_of_search(failure);
    }

    void note_end_of_search(const JuryError& failure) {
        audit_.fault(fmt::format("the search had to end, since {}", failure.what()));
    }

    /// Wrong outputs are what a checker is for, and one that fails on them does so again and again.
    void note_jury_failure(const CaseResult& failure, const CaseData& data) {
        if (std::exchange(has_noted_jury_failure_, true)) return;
        audit_.fault("a program could not be judged: " + failure.message, *failure.evidence,
                     std::make_shared<const CaseData>(data));
    }

    void list_survivors() {
        for (const Hunted& hunted : hunted_) {
            if (!hunted.mutant.change || hunted.is_broken) continue;
            const bool awaits_hunt = hunter_.can_search() && hunted.suspect.progress.tried == 0;
            if (is_open(hunted) && !awaits_hunt) {
                result_.survivors.push_back({hunted.mutant, hunted.suspect.progress.tried});
            } else {
                ++result_.counts.untried;
            }
        }
        const auto place = [](const Survivor& survivor) {
            return std::pair(survivor.mutant.file, survivor.mutant.change.value().offset);
        };
        std::ranges::stable_sort(result_.survivors, {}, place);
    }

    const Audit& audit_;
    double seconds_;
    MutationResult& result_;
    const std::vector<Original>& originals_;
    Mutants mutants_;
    Hunter hunter_;
    Clock::time_point start_ = Clock::now();  ///< once the search is ready

    std::deque<Hunted> hunted_;  ///< the originals in their order, then the mutants that passed
    std::map<std::size_t, std::size_t> place_of_input_;
    std::vector<const Suspect*> quick_to_break_;
    bool has_noted_jury_failure_ = false;
};

bool has_rules(const Original& original) {
    return !original.submission().source->language->mutations.empty();
}

void warn_of_what_was_left(const Audit& audit, const std::vector<Original>& originals) {
    const MutationResult& result = audit.result.mutation;
    for (const SourceFile& file : result.files) {
        if (file.text.size() <= max_mutated_bytes) continue;
        audit.warn(fmt::format("{} is over the limit of {} KiB, so it is not changed", file.name,
                               max_mutated_bytes / kib));
    }
    if (std::none_of(originals.begin(), originals.end(), has_rules)) {
        audit.warn("no accepted solution is in a language that has \"mutations\"");
    }
    if (!audit.options.calls && !result.survivors.empty()) {
        audit.warn(
            fmt::format("there is no generator, so no input was sought for the {} that "
                        "passed every case",
                        counted(result.survivors.size(), "mutant")));
    }
}

}  // namespace

std::string check_cases(const Audit& audit) {
    std::vector<Original> originals;
    for (const Submission& solution : audit.solutions) {
        if (solution.result.expectation.is_accepted() && solution.result.verdict == Verdict::AC &&
            solution.program)
            originals.emplace_back(solution);
    }
    if (originals.empty()) {
        audit.warn("no solution is accepted, so there is none to make mutants of");
        return "not tested";
    }
    MutationTest(audit, originals).run();
    warn_of_what_was_left(audit, originals);

    const MutantCounts& counts = audit.result.mutation.counts;
    return fmt::format("{} of {} tried, from {} of {}", with_commas(counts.total - counts.untried),
                       counted(counts.total, "mutant"), std::ranges::count_if(originals, has_rules),
                       counted(originals.size(), "accepted solution"));
}

}  // namespace judge
