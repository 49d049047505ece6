#include "analysis/search/search.hpp"

#include "analysis/search/shrinker.hpp"

namespace judge {

Contender::Contender(Program program, std::optional<double> time_limit_s)
    : program_(std::move(program)), screened_(program_), time_limit_s_(time_limit_s) {
    screened_.screens = true;
}

void Contender::judge(const PreparedProblem& prepared, Worker& worker, JudgedInput& input,
                      Vetter::Rigour rigour, const std::stop_token& stop) const {
    input.result =
        judge_input(prepared, worker, rigour == Vetter::Rigour::full ? program_ : screened_,
                    input.data, *input.settings, stop, &input.output, time_limit_s_);
}

bool Contender::screens_exactly() const {
    return program_.screens || !program_.language->fork_server;
}

Search::Search(const Oracle& oracle, SearchPlan plan, std::size_t kept_bytes,
               const std::stop_token& stop)
    : prepared_(oracle.prepared()),
      vetter_(oracle, stop),
      sources_(vetter_, std::move(plan), stop),
      room_(kept_bytes) {}

std::optional<JudgedInput> Search::find(const Contender& contender, SearchProgress& progress,
                                        const Condition& enough, Observer& observer,
                                        const std::stop_token& stop) {
    const auto fails = [&](Worker& worker, JudgedInput input, const std::stop_token& own_stop) {
        contender.judge(prepared_, worker, input, Rigour::screening, own_stop);
        const bool is_find =
            input.result.verdict != Verdict::AC && still_fails(worker, contender, input, own_stop);
        return is_find ? std::optional(std::move(input)) : std::nullopt;
    };
    return find(fails, progress, enough, observer, stop);
}

std::optional<JudgedInput> Search::find(const Probe& probe, SearchProgress& progress,
                                        const Condition& enough, Observer& observer,
                                        const std::stop_token& stop) {
    if (sources_.empty()) return std::nullopt;
    std::mutex mutex;
    std::map<std::size_t, JudgedInput> finds;
    std::map<std::size_t, std::size_t> tried_by_family;
    const auto has_had_enough = [&] {
        const std::lock_guard lock(mutex);
        return enough();
    };
    const auto is_barren = [&](std::size_t index) {
        constexpr std::size_t most_in_vain = 256;
        const std::lock_guard lock(mutex);
        return progress.is_barren |=
               index >
               most_in_vain + (tried_by_family.empty() ? 0 : tried_by_family.rbegin()->first);
    };
    const StopWhen is_over(has_had_enough);
    const auto ends_search = [&](Worker& worker, std::size_t index, const std::stop_token& beaten) {
        const auto goes_on = [&](const JudgedInput& input) {
            auto find = probe(worker, input, beaten);
            const std::lock_guard lock(mutex);
            ++tried_by_family[index];
            observer.working("searching", ++progress.tried, 0);
            if (find) finds.emplace(index, std::move(*find));
            return !find && !enough();
        };
        if (index > 0 && (has_had_enough() || is_barren(index))) return true;
        // The making of an input need not finish, but for the very first.
        LinkedStop needless(beaten);
        const std::stop_callback at_the_end(is_over.token(), [&] {
            if (progress.families + index > 0) needless.request();
        });
        try {
            visit_family(worker, progress.families + index, goes_on, needless.token());
        } catch (const Cancelled&) {
            throw_if_stopped(beaten);
        }
        const std::lock_guard lock(mutex);
        return finds.contains(index);
    };
    std::size_t last = 0;
    try {
        last = prepared_.machine().pool().find_first(SIZE_MAX, ends_search, stop);
    } catch (const Cancelled&) {
        if (!stop.stop_requested()) throw;
    }
    const std::lock_guard lock(mutex);
    progress.families += last;  // one that was cut short is passed over, so every call gets further
    if (finds.empty()) return std::nullopt;
    ++progress.families;
    for (const auto& [family, tried] : tried_by_family)
        progress.tried -= family > finds.begin()->first ? tried : 0;
    return std::move(finds.begin()->second);
}

void Search::visit_family(Worker& worker, std::size_t index, const Visit& visit,
                          const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (const auto kept = kept_families_.find(index); kept != kept_families_.end()) {
        lock.unlock();
        for (const JudgedInput& input : kept->second) {
            if (!visit(input)) break;
        }
        return;
    }
    const std::size_t room = room_;
    lock.unlock();

    std::vector<JudgedInput> family;
    std::size_t bytes = 0;
    bool is_whole = true;
    const auto take = [&](JudgedInput& input) {
        if (!vet(worker, input, Rigour::screening, stop)) return Reply::refused;
        bytes += sizeof input + 2 * input.generated.size() + input.data.answer.size() +
                 (input.call.draws ? 8 * input.call.draws->size() : 0);
        if (bytes <= room) family.push_back(input);
        is_whole = visit(input);
        return is_whole ? Reply::taken : Reply::enough;
    };
    sources_.offer_family(worker, index, take, stop);
    lock.lock();
    if (is_whole && bytes <= room_ && room_ > 0) {
        room_ -= bytes;
        kept_families_.emplace(index, std::move(family));
    }
}

bool Search::vet(Worker& worker, JudgedInput& input, Rigour rigour, const std::stop_token& stop) {
    return vetter_.validate(worker, input, rigour, stop) &&
           vetter_.solve(worker, input, rigour, stop);
}

bool Search::confirm(Worker& worker, JudgedInput& input, const std::stop_token& stop) {
    if (input.origin == Origin::stored) return true;
    if (const std::lock_guard lock(mutex_); disputed_.contains(input.data.hash())) return false;
    return vet(worker, input, Rigour::full, stop) && is_undisputed(worker, input, stop);
}

/// A find gets all that a screened input was spared.
bool Search::still_fails(Worker& worker, const Contender& contender, JudgedInput& find,
                         const std::stop_token& stop) {
    const CaseData screened = find.data;
    if (!confirm(worker, find, stop)) return false;
    if (find.data != screened || !contender.screens_exactly())
        contender.judge(prepared_, worker, find, Rigour::full, stop);
    return find.result.verdict != Verdict::AC;
}

Shrinking Search::shrink(const Contender& contender, JudgedInput& find, double seconds,
                         Observer& observer, const std::stop_token& stop) {
    constexpr std::size_t cheap_bytes = 4 * kib;
    const auto judge = [&](Worker& worker, JudgedInput input,
                           const std::stop_token& own_stop) -> std::optional<JudgedInput> {
        if (!vet(worker, input, Rigour::screening, own_stop)) return std::nullopt;
        contender.judge(prepared_, worker, input, Rigour::screening, own_stop);
        // The simplest inputs are the likeliest to be disputed. A long one is asked about at the
        // end.
        const bool is_asked_about =
            input.result.verdict != Verdict::AC && input.data.input.size() <= cheap_bytes;
        if (is_asked_about && !is_undisputed(worker, input, own_stop)) return std::nullopt;
        return input;
    };
    WorkerPool& pool = prepared_.machine().pool();
    JudgedInput simplest = find;
    const Shrinking shrinking =
        find.source->shrink(simplest, {pool, judge, seconds, observer, stop});
    bool holds = false;
    if (shrinking.steps > 0)
        pool.run([&](Worker& worker) { holds = still_fails(worker, contender, simplest, {}); });
    if (!holds || simplest.result.verdict != find.result.verdict)
        return {0, shrinking.was_cut_short};
    find = std::move(simplest);
    return shrinking;
}

}  // namespace judge
