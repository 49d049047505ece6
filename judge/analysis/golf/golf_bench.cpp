#include "analysis/golf/golf_bench.hpp"

#include <cmath>

namespace judge {

GolfBench::GolfBench(const PreparedProblem& prepared, const Submission& solution,
                     const TimeAllowance& allowance, MutationRules rules)
    : prepared_(prepared),
      rules_(std::move(rules)),
      submission_(solution),
      present_(submission_, std::bind_front(&TimeAllowance::on_case, &allowance)),
      unit_(present_.own_units().front()),
      order_(std::make_shared<CaseOrder>(prepared, present_)),
      builds_(prepared.machine().cache().temp_folder()) {}

void GolfBench::start_from(const std::string& other, Build build, const CaseTimes& times) {
    sieve_.reset();
    build_ = std::move(build);
    submission_.source.value().files.at(unit_) = other;
    submission_.program = *build_;
    for (std::size_t test = 0; test < times.size(); ++test)
        submission_.result.cases[test].charged_ms = 1000 * times[test];
    sieve_.emplace(prepared_, present_, rules_, order_);
}

GolfBench::Build GolfBench::build(Worker& worker, const SourceChange& change, const Strings& flags,
                                  const std::stop_token& stop) {
    Screening screening = sieve_->screen_alone(worker, {0, change}, unit_, new_folder(),
                                               Sieve::Cases::likeliest, stop, flags);
    if (screening.fate == &MutantCounts::same_program) return build_;
    if (!screening.program) return nullptr;
    return {new Program(std::move(*screening.program)), [](const Program* program) {
                remove_tree(program->folder);
                delete program;
            }};
}

std::vector<GolfBench::Build> GolfBench::build(const Strings& texts, const std::stop_token& stop) {
    std::vector<Build> builds(texts.size());
    prepared_.machine().pool().for_each(
        texts.size(),
        [&](Worker& worker, std::size_t i, const std::stop_token& own_stop) {
            builds[i] = build(worker, change_between(text(), texts[i]), {}, own_stop);
        },
        stop);
    return builds;
}

/// The copies go apart from the others. There is work for every job, and no batch is overfull.
std::vector<GolfBench::Batch> GolfBench::batches_of(const Changes& changes) {
    struct Alike {
        Batch members = {};
        double share = 0;
    };
    std::map<bool, Alike, std::greater<>> by_is_copied;
    double whole = 0;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const double share = sieve_->bundler().share_of_batch(changes[i]);
        Alike& group = by_is_copied[sieve_->bundler().is_copied(changes[i])];
        group.members.push_back(i);
        group.share += share;
        whole += share;
    }
    std::vector<Batch> batches;
    for (const auto& [is_copied, group] : by_is_copied) {
        const double its_jobs = std::round(static_cast<double>(jobs()) * group.share / whole);
        const auto count = static_cast<std::size_t>(std::max(std::ceil(group.share), its_jobs));
        batches.resize(batches.size() + count);
        for (std::size_t i = 0; i < group.members.size(); ++i)
            batches[batches.size() - 1 - i % count].push_back(group.members[i]);
    }
    return batches;
}

std::vector<Placement> GolfBench::place(const Changes& changes, const std::stop_token& stop) {
    const std::vector<Batch> batches = batches_of(changes);
    std::vector<Placement> placements(changes.size());
    prepared_.machine().pool().for_each(
        batches.size(),
        [&](Worker& worker, std::size_t index, const std::stop_token& own_stop) {
            const Batch& batch = batches[index];
            const auto placed = sieve_->bundler().place(
                worker, converted(batch, [&](std::size_t i) { return changes[i]; }), new_folder(),
                own_stop);
            for (std::size_t i = 0; i < batch.size(); ++i) placements[batch[i]] = placed[i];
        },
        stop);
    return placements;
}

std::vector<std::optional<bool>> GolfBench::screen(const Strings& texts, const Condition& enough,
                                                   const std::stop_token& stop) {
    const Changes changes =
        converted(texts, [&](const std::string& other) { return change_between(text(), other); });
    std::vector<std::optional<bool>> passed(changes.size());
    std::vector<Placement> placements;
    const StopWhen over(enough, stop);
    try {
        placements = place(changes, over.token());
        prepared_.machine().pool().for_each(
            changes.size(),
            [&](Worker& worker, std::size_t i, const std::stop_token& own_stop) {
                const auto bundled = sieve_->screen_bundled(worker, {0, changes[i]}, placements[i],
                                                            Sieve::Cases::likeliest, own_stop);
                passed[i] = bundled ? bundled->program.has_value()
                                    : build(worker, changes[i], guards_, own_stop) != nullptr;
            },
            over.token());
    } catch (const Cancelled&) {
        throw_if_stopped(stop);
    }
    for (const Placement& placement : placements) {
        if (placement.bundle) remove_tree(placement.bundle->program(0).folder);
    }
    return passed;
}

bool GolfBench::passes(const std::vector<std::size_t>& tests, const Trial& trial,
                       const std::stop_token& stop) {
    const std::size_t failed = prepared_.machine().pool().find_first(
        tests.size(),
        [&](Worker& worker, std::size_t i, const std::stop_token& own_stop) {
            return trial(worker, tests[i], own_stop).verdict != Verdict::AC;
        },
        stop);
    if (failed < tests.size()) order_->note_catch(tests[failed]);
    return failed == tests.size();
}

std::optional<CaseTimes> GolfBench::time_on_all(const Build& build, const std::stop_token& stop) {
    CaseTimes times(prepared_.case_count());
    const auto timed = [&](Worker& worker, std::size_t test, const std::stop_token& own_stop) {
        CaseResult result = order_->judge(worker, *build, test, own_stop);
        if (test < times.size()) times[test] = result.charged_ms / 1000;
        return result;
    };
    return passes(order_->tests(), timed, stop) ? std::optional(times) : std::nullopt;
}

bool GolfBench::passes_added(const Build& build) {
    return passes(order_->added_tests(),
                  [&](Worker& worker, std::size_t test, const std::stop_token& stop) {
                      return order_->judge(worker, *build, test, stop);
                  },
                  {});
}

bool GolfBench::passes_cases_again(const Build& build, const std::stop_token& stop) {
    return passes(
        present_.quickest_cases_first(),
        [&](Worker& worker, std::size_t test, const std::stop_token& own_stop) {
            return judge_case(prepared_, worker, *build, test, own_stop);
        },
        stop);
}

bool GolfBench::passes_guarded(const std::string& other, const std::stop_token& stop) {
    if (guards_.empty()) return true;
    Build guarded;
    prepared_.machine().pool().run([&](Worker& worker) {
        guarded = build(worker, change_between(text(), other), guards_, stop);
    });
    return guarded && time_on_all(guarded, stop);
}

void GolfBench::try_guards(const std::stop_token& stop) {
    guards_ = rules_.golf.guards;
    if (!passes_guarded(text(), stop)) guards_.clear();
    append(rules_.bundle.flags, guards_);
    sieve_.emplace(prepared_, present_, rules_, order_);
}

}  // namespace judge
