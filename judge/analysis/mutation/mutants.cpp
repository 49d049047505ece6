#include "analysis/mutation/mutants.hpp"

#include <numeric>

#include "judging/function_form.hpp"

namespace judge {
namespace {

/// The first of each list, then the second of each, and so on.
std::vector<Mutant> in_turns(const std::vector<std::vector<Mutant>>& lists) {
    std::vector<Mutant> all;
    for (std::size_t turn = 0, before = SIZE_MAX; before != all.size(); ++turn) {
        before = all.size();
        for (const std::vector<Mutant>& list : lists) {
            if (turn < list.size()) all.push_back(list[turn]);
        }
    }
    return all;
}

std::vector<Mutant> kinds_in_turns(const std::vector<Mutant>& mutants, std::uint64_t seed) {
    std::map<std::string, std::multimap<std::uint64_t, Mutant>> by_kind;
    for (const Mutant& mutant : mutants) {
        const SourceChange& change = mutant.change.value();
        const Key key =
            Key().add("mutant", fmt::format("{} {} {}", seed, change.offset, change.replacement));
        by_kind[change.kind].emplace(key.number(), mutant);
    }
    return in_turns(converted(by_kind, [](const auto& kind) {
        return converted(kind.second, [](const auto& entry) { return entry.second; });
    }));
}

/// The files that the solution's author wrote in its language, its entry first.
Strings own_units(const Source& source) {
    Strings units = source.units;
    std::stable_partition(units.begin(), units.end(),
                          [&](const std::string& unit) { return unit == source.entry; });
    return units.empty() ? Strings{source.entry} : units;
}

bool are_same_builds(const Program& one, const Program& other) try {
    return !one.recipe->compile.empty() && read_files_below(one.folder, max_case_bytes) ==
                                               read_files_below(other.folder, max_case_bytes);
} catch (const FileError&) {
    return false;  // too large to compare, or deleted with the cache, so it is judged instead
}

}  // namespace

Original::Original(const Submission& submission)
    : submission_(submission), quickest_first_(submission.result.cases.size()) {
    std::iota(quickest_first_.begin(), quickest_first_.end(), 0);
    std::stable_sort(quickest_first_.begin(), quickest_first_.end(),
                     [&](std::size_t a, std::size_t b) { return patience_s(a) < patience_s(b); });
}

double Original::patience_s(std::size_t test) const {
    const SubmissionResult& result = submission_.result;
    return std::min(result.limits.cpu_s, 0.25 + 4 * result.cases[test].charged_ms / 1000);
}

Mutants::Mutants(const PreparedProblem& prepared, const std::vector<Original>& originals,
                 std::uint64_t seed, std::vector<SourceFile>& files)
    : prepared_(prepared),
      originals_(originals),
      builds_(prepared.machine().cache().temp_folder()) {
    std::vector<std::vector<Mutant>> by_original;
    for (const Original& original : originals) {
        const std::string& name = original.submission().ref.name;
        const Source& source = original.submission().source.value();
        const MutationRules rules = read_mutation_rules(*source.language);
        std::vector<Mutant> own;
        for (const std::string& unit : own_units(source)) {
            const auto file = source.files.find(unit);
            const std::string text = file == source.files.end() ? "" : file->second;
            if (text.size() <= max_mutated_bytes) {
                for (const SourceChange& change : find_changes(text, rules))
                    own.push_back({files.size(), change});
            }
            files.push_back({name, source.is_single ? name : name + "/" + unit, text});
            places_.push_back({by_original.size(), unit});
        }
        by_original.push_back(kinds_in_turns(own, seed));
    }
    mutants_ = in_turns(by_original);
    waiting_.assign(mutants_.begin(), mutants_.end());
}

std::vector<Mutants::Screening> Mutants::screen_until(const Condition& is_over,
                                                      const std::stop_token& stop) {
    std::vector<Screening> screenings;
    std::mutex mutex;
    WorkerPool& pool = prepared_.machine().pool();
    pool.for_each(pool.width(), [&](Worker& worker, std::size_t, const std::stop_token&) {
        std::unique_lock lock(mutex);
        while (!waiting_.empty() && !is_over() && !stop.stop_requested()) {
            const Mutant mutant = waiting_.front();
            waiting_.pop_front();
            lock.unlock();
            try {
                Screening screening = screen_alone(worker, mutant, stop);
                lock.lock();
                screenings.push_back(std::move(screening));
            } catch (const Cancelled&) {
                lock.lock();
                waiting_.push_front(mutant);
            }
        }
    });
    return screenings;
}

bool Mutants::is_exhausted() const {
    return waiting_.empty();
}

void Mutants::give_up(std::size_t original) {
    std::erase_if(waiting_, [&](const Mutant& mutant) { return original_of(mutant) == original; });
}

Mutants::Screening Mutants::screen_alone(Worker& worker, const Mutant& mutant,
                                         const std::stop_token& stop) const {
    const Original& original = originals_[original_of(mutant)];
    const Program& unchanged = original.submission().program.value();
    Source source = original.submission().source.value();
    std::string& text = source.files.at(places_[mutant.file].unit);
    text = mutant.change.value().applied_to(text);

    Builder& builder = prepared_.machine().builder();
    Program program =
        builder.plan(source, driver_for(prepared_.problem(), *source.language, unchanged.style));
    program.submitted = unchanged.submitted;
    const fs::path folder = builds_.path() / std::to_string(builds_made_++);
    if (builder.build_in(folder, program, worker.for_jury(), stop))
        return {mutant, &MutantCounts::not_compiled};

    Screening screening = are_same_builds(program, unchanged)
                              ? Screening{{}, &MutantCounts::same_program}
                              : judge_on_cases(worker, original, std::move(program), stop);
    screening.mutant = mutant;
    if (!screening.program) remove_tree(folder);
    return screening;
}

Mutants::Screening Mutants::judge_on_cases(Worker& worker, const Original& original,
                                           Program program, const std::stop_token& stop) const {
    for (const std::size_t test : original.quickest_cases_first()) {
        const double seconds = original.patience_s(test);
        CaseResult result = judge_case(prepared_, worker, program, test, stop, nullptr, seconds);
        if (result.verdict == Verdict::AC) continue;
        if (result.verdict == Verdict::JE)
            return {{}, &MutantCounts::caught, {}, std::move(result)};
        const bool was_stopped =
            result.verdict == Verdict::TLE && seconds < prepared_.limits().cpu_s;
        return {{}, was_stopped ? &MutantCounts::stopped : &MutantCounts::caught};
    }
    return {.mutant = {}, .program = std::move(program)};
}

}  // namespace judge
