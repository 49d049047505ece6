#include "analysis/search/search.hpp"

#include "analysis/search/shrinker.hpp"
#include "support/clock.hpp"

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
      room_(kept_bytes) {
    const std::vector<std::size_t> cases = stored_cases_by_size(prepared_);
    if (!cases.empty())
        long_bytes_ = std::max(long_bytes_, 4 * prepared_.data(cases[0])->input.size());
}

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

/// One call of `find`, which takes the families on all cores.
class Search::Round {
public:
    Round(Search& search, const Probe& probe, SearchProgress& progress, const Condition& enough,
          Observer& observer)
        : search_(search),
          probe_(probe),
          progress_(progress),
          enough_(enough),
          observer_(observer) {}

    std::optional<JudgedInput> run(const std::stop_token& stop) {
        std::size_t last = 0;
        try {
            last = search_.prepared_.machine().pool().find_first(
                SIZE_MAX, std::bind_front(&Round::ends_with, this), stop);
        } catch (const Cancelled&) {
            if (!stop.stop_requested()) throw;
        }
        const std::lock_guard lock(mutex_);
        // A family that was cut short is passed over, so that every call gets further.
        progress_.families += last + (finds_.empty() ? 0 : 1);
        if (finds_.empty()) return std::nullopt;
        for (const auto& [family, tried] : tried_by_family_)
            progress_.tried -= family > finds_.begin()->first ? tried : 0;
        return std::move(finds_.begin()->second);
    }

private:
    bool has_had_enough() {
        const std::lock_guard lock(mutex_);
        return enough_();
    }

    bool is_barren_up_to(std::size_t index) {
        constexpr std::size_t most_in_vain = 256;
        const std::lock_guard lock(mutex_);
        const std::size_t last = tried_by_family_.empty() ? 0 : tried_by_family_.rbegin()->first;
        return progress_.is_barren |= index > last + most_in_vain;
    }

    bool ends_with(Worker& worker, std::size_t index, const std::stop_token& beaten) {
        if (index > 0 && (has_had_enough() || is_barren_up_to(index))) return true;
        const Clock::time_point start = Clock::now();
        bool is_long = false;
        const auto is_wanted = [&](const JudgedInput& input) {
            if (input.origin != Origin::edited || input.generated.size() < search_.long_bytes_)
                return true;
            is_long = true;
            const std::lock_guard lock(mutex_);
            // Once a family has begun on them, it may go well past the share, to reach the largest.
            return progress_.seconds_on_long + seconds_since(start) / 3 <
                   0.5 + progress_.seconds_on_short / 2;
        };
        const auto goes_on = [&](const JudgedInput& input) {
            auto find = probe_(worker, input, beaten);
            const std::lock_guard lock(mutex_);
            ++tried_by_family_[index];
            observer_.working("searching", ++progress_.tried, 0);
            if (find) finds_.emplace(index, std::move(*find));
            return !find && !enough_();
        };
        // The making of an input need not finish, but for the very first.
        LinkedStop needless(beaten);
        const std::stop_callback at_the_end(is_over_.token(), [&] {
            if (progress_.families + index > 0) needless.request();
        });
        try {
            search_.visit_family(worker, progress_.families + index, is_wanted, goes_on,
                                 needless.token());
        } catch (const Cancelled&) {
            throw_if_stopped(beaten);
        }
        const std::lock_guard lock(mutex_);
        (is_long ? progress_.seconds_on_long : progress_.seconds_on_short) += seconds_since(start);
        return finds_.contains(index);
    }

    Search& search_;
    const Probe& probe_;
    SearchProgress& progress_;
    const Condition& enough_;
    Observer& observer_;
    std::mutex mutex_;
    std::map<std::size_t, JudgedInput> finds_;
    std::map<std::size_t, std::size_t> tried_by_family_;
    StopWhen is_over_{[this] { return has_had_enough(); }};
};

std::optional<JudgedInput> Search::find(const Probe& probe, SearchProgress& progress,
                                        const Condition& enough, Observer& observer,
                                        const std::stop_token& stop) {
    return sources_.empty() ? std::nullopt
                            : Round(*this, probe, progress, enough, observer).run(stop);
}

void Search::visit_family(Worker& worker, std::size_t index, const Visit& wanted,
                          const Visit& visit, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (const auto kept = kept_families_.find(index); kept != kept_families_.end()) {
        lock.unlock();
        for (const JudgedInput& input : kept->second) {
            if (!wanted(input) || !visit(input)) break;
        }
        return;
    }
    const std::size_t room = room_;
    lock.unlock();

    std::vector<JudgedInput> family;
    std::size_t bytes = 0;
    bool is_whole = true;
    const auto take = [&](JudgedInput& input) {
        is_whole = wanted(input);
        if (!is_whole) return Reply::enough;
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
