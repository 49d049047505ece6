#pragma once

#include "analysis/audit/checks.hpp"
#include "analysis/audit/hunter.hpp"
#include "analysis/mutation/mutants.hpp"
#include "support/clock.hpp"

namespace judge {

/// Spends an audit's time. The accepted solutions are hunted first. Then mutants are judged on the
/// cases in rounds, each followed by a short hunt of those that passed. The time left goes on
/// longer hunts.
class MutantHunt {
public:
    MutantHunt(const Audit& audit, const std::vector<Original>& originals);

    /// Fills in the audit's result. After a stop, that is what it has.
    void run();

private:
    struct Hunted {
        Mutant mutant;
        Suspect suspect;
        std::optional<Program> own_build = {};  ///< once it has passed every case in one
        std::optional<std::size_t> lead = {};   ///< an input that it failed, not yet confirmed
        bool is_settled = false;                ///< it is counted, and hunted no more
    };

    /// What became of a lead, the ordinary way.
    struct Confirmation {
        Mutants::Screening screening;
        std::optional<JudgedInput> failure = {};
        bool is_of_original = false;  ///< the solution itself fails, so the change is not to blame
    };

    double seconds_left() const;
    double step_s() const;
    bool is_late() const;
    Hunted& original_of(const Mutant& mutant) { return hunted_[mutants_.original_of(mutant)]; }
    bool is_open(const Hunted& hunted) {
        return !hunted.is_settled && !original_of(hunted.mutant).is_settled;
    }
    void show_progress(std::string_view activity, std::size_t done, std::size_t total) const;

    void screen_a_round();
    void count_fate(const Mutants::Screening& screening);
    void hunt_from(std::size_t first, std::size_t inputs_each, double seconds_each);
    void hunt(Hunted& hunted, std::size_t inputs, double seconds);
    void confirm_leads();
    Confirmation confirm(Worker& worker, Hunted& hunted, const std::stop_token& stop);
    void settle(Hunted& hunted, Confirmation& confirmation);
    void record(Hunted& hunted, std::size_t input, const JudgedInput& failure);
    MissingCase& missing_case(std::size_t input);
    void add_broad_cases();
    void note_jury_failure(const CaseResult& failure, const CaseData& data);
    void sum_up();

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

}  // namespace judge
