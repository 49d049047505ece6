#include "analysis/search/search.hpp"

#include "analysis/search/draw_edits.hpp"

namespace judge {
namespace {

/// An edit of a large input costs as much as a new one, and seldom gives a tie that matters.
std::size_t children_for(const Draws& draws) {
    if (draws.empty()) return 0;
    if (draws.size() <= 128) return 7;
    return draws.size() <= 4096 ? 3 : 1;
}

std::string title_of(const GeneratorCall& call) {
    return "the case from the arguments " + shell_line(call.arguments());
}

}  // namespace

JudgeData judging(const PreparedProblem& prepared, const Program& program,
                  std::optional<double> time_limit_s) {
    return [&, time_limit_s](Worker& worker, const CaseData& data, const std::stop_token& stop,
                             std::string* output) {
        return judge_input(prepared, worker, program, data, prepared.problem().settings, stop,
                           output, time_limit_s);
    };
}

Search::Search(const PreparedProblem& prepared, CallSequence calls, std::size_t kept_bytes,
               const std::stop_token& stop)
    : prepared_(prepared), calls_(std::move(calls)), room_(kept_bytes) {
    calls_.explore(prepared, stop);
}

std::optional<JudgedInput> Search::find(const JudgeData& judge, SearchProgress& progress,
                                        const Condition& enough, Observer& observer,
                                        const std::stop_token& stop) {
    std::mutex mutex;
    std::map<std::size_t, JudgedInput> finds;
    std::vector<std::uint8_t> tried_by_family;
    const auto ends_search = [&](Worker& worker, std::size_t index, const std::stop_token& beaten) {
        const auto goes_on = [&](const Member& member) {
            auto find = judge_member(worker, judge, member, beaten);
            const std::lock_guard lock(mutex);
            tried_by_family.resize(std::max(tried_by_family.size(), index + 1));
            ++tried_by_family[index];
            observer.working("searching", ++progress.tried, 0);
            if (find) finds.emplace(index, std::move(*find));
            return !find && !enough();
        };
        if (const std::lock_guard lock(mutex); index > 0 && enough()) return true;
        return !visit_family(worker, progress.families + index, goes_on, beaten);
    };
    try {
        const std::size_t last = prepared_.machine().pool().find_first(SIZE_MAX, ends_search, stop);
        // A family that was cut short is passed over, so that every call gets further.
        progress.families += last + 1;
    } catch (const Cancelled&) {
        if (!stop.stop_requested()) throw;
    }
    if (finds.empty()) return std::nullopt;
    for (std::size_t later = finds.begin()->first + 1; later < tried_by_family.size(); ++later) {
        progress.tried -= tried_by_family[later];
    }
    return std::move(finds.begin()->second);
}

Shrinking Search::shrink(const JudgeData& judge, JudgedInput& find, double seconds,
                         Observer& observer, const std::stop_token& stop) const {
    const auto judge_call = [&](Worker& worker, GeneratorCall call, const JudgedInput* to_beat,
                                const std::stop_token& own_stop) -> std::optional<JudgedInput> {
        JudgedInput input = record(worker, std::move(call), own_stop);
        if (!is_simpler(input.generated, to_beat->generated)) return std::nullopt;
        if (validate(worker, input, own_stop)) return std::nullopt;
        solve(worker, input, own_stop);
        input.result = judge(worker, input.data, own_stop, &input.output);
        return input;
    };
    const CallSequence::Mode& mode = calls_.mode_of(find.call);
    const SearchSpace space{mode.sizes ? mode.sizes->smallest : 0, calls_.all_modes(),
                            mode.landmarks.value_or(Draws())};
    return judge::shrink(prepared_.machine().pool(), judge_call, space, find, seconds, observer,
                         stop);
}

std::string Search::weakness() const {
    const CallSequence::Mode& mode = calls_.mode_of(calls_.at(0));
    if (mode.landmarks) return "";
    std::string text =
        "the generator records no draws, so its inputs were not edited into ties, zeros and bounds";
    if (mode.sizes && mode.sizes->smallest > 1 && !prepared_.case_maker().validates())
        text +=
            fmt::format("; with no validator, none was below the size {}", mode.sizes->smallest);
    return text;
}

bool Search::visit_family(Worker& worker, std::size_t index, const Visit& visit,
                          const std::stop_token& stop) {
    std::unique_lock lock(keeping_);
    if (const auto kept = kept_families_.find(index); kept != kept_families_.end()) {
        lock.unlock();
        return std::all_of(kept->second.begin(), kept->second.end(), visit);
    }
    const bool may_keep = room_ > 0;
    lock.unlock();

    std::vector<Member> family;
    std::size_t bytes = 0;
    const auto keep_and_visit = [&](const Member& member) {
        const JudgedInput& input = family.emplace_back(member).input;
        bytes += sizeof(Member) + input.generated.size() + input.data.input.size() +
                 input.data.answer.size() + (input.call.draws ? 8 * input.call.draws->size() : 0);
        return visit(member);
    };
    if (!make_family(worker, index, may_keep ? keep_and_visit : visit, stop)) return false;
    lock.lock();
    if (may_keep && bytes <= room_) {
        room_ -= bytes;
        kept_families_.emplace(index, std::move(family));
    }
    return true;
}

bool Search::make_family(Worker& worker, std::size_t index, const Visit& visit,
                         const std::stop_token& stop) const {
    const GeneratorCall call = calls_.at(index);
    const auto& landmarks = calls_.mode_of(call).landmarks;
    const bool has_children = landmarks && !calls_.is_named(index);

    Member parent{{call, ""}};
    Generated generated;
    try {
        generated = prepared_.case_maker().generate(worker, call, {.records = has_children}, stop);
        parent.input.generated = std::move(generated.input);
        if (const auto refusal = validate(worker, parent.input, stop)) {
            throw JuryError("the generator is at fault: {} is invalid: {}", title_of(call),
                            *refusal);
        }
    } catch (const JuryError&) {
        if (calls_.is_promised(call)) throw;
        return true;
    }
    solve(worker, parent.input, stop);
    if (!visit(parent)) return false;
    if (!generated.draws) return true;

    // Unless the validator reshapes inputs, only a child that fails needs it.
    const bool validates = parent.input.data.input != parent.input.generated;
    Strings inputs = {parent.input.generated};
    Draws draws;
    for (std::size_t child = 0; child < children_for(*generated.draws); ++child) {
        // Every other child is an edit of the one before it.
        draws = edit_draws(child % 2 ? draws : *generated.draws, *landmarks,
                           fresh_seed(call.seed, child));
        const auto member =
            make_child(worker, {call.seed, call.size, call.mode, with_spare_draws(draws)},
                       patience_for(generated.seconds), validates, stop);
        if (!member || contains(inputs, member->input.generated)) continue;
        inputs.push_back(member->input.generated);
        if (!visit(*member)) return false;
    }
    return true;
}

/// Nothing if the generator makes no valid input from these draws.
std::optional<Search::Member> Search::make_child(Worker& worker, GeneratorCall call, double seconds,
                                                 bool validates,
                                                 const std::stop_token& stop) const {
    Member child{{std::move(call), ""}, validates};
    JudgedInput& input = child.input;
    try {
        input.data.input = input.generated =
            prepared_.case_maker().generate(worker, input.call, {.seconds = seconds}, stop).input;
    } catch (const JuryError&) {
        return std::nullopt;
    }
    if (validates && validate(worker, input, stop)) return std::nullopt;
    try {
        solve(worker, input, stop);
    } catch (const JuryError&) {
        if (validate(worker, input, stop)) return std::nullopt;
        solve(worker, input, stop);  // as the validator gave it back
    }
    return child;
}

/// A find gets all that a passing input was spared: the validator, and the record of its draws.
std::optional<JudgedInput> Search::judge_member(Worker& worker, const JudgeData& judge,
                                                const Member& member,
                                                const std::stop_token& stop) const {
    std::string output;
    CaseResult result = judge(worker, member.input.data, stop, &output);
    if (result.verdict == Verdict::AC) return std::nullopt;

    JudgedInput find = member.input;
    find.result = std::move(result);
    find.output = std::move(output);
    if (!member.is_validated && validate(worker, find, stop)) return std::nullopt;
    if (find.data.input != member.input.data.input) {
        solve(worker, find, stop);
        find.result = judge(worker, find.data, stop, &find.output);
        if (find.result.verdict == Verdict::AC) return std::nullopt;
    }
    find.call = record(worker, find.call, stop).call;
    return find;
}

JudgedInput Search::record(Worker& worker, GeneratorCall call, const std::stop_token& stop) const {
    Generated generated = prepared_.case_maker().generate(worker, call, {.records = true}, stop);
    call.draws = std::move(generated.draws);
    return {std::move(call), std::move(generated.input)};
}

/// Sets the input that submissions get, or else returns why a validator refuses it.
std::optional<std::string> Search::validate(Worker& worker, JudgedInput& input,
                                            const std::stop_token& stop) const try {
    input.data.input = prepared_.case_maker().validated(worker, input.generated,
                                                        prepared_.problem().settings, stop);
    if (input.data.input != input.generated) input.data.unshaped = input.generated;
    return std::nullopt;
} catch (const InvalidInput& refusal) {
    return refusal.what();
}

void Search::solve(Worker& worker, JudgedInput& input, const std::stop_token& stop) const {
    input.data.has_meant_blank_lines = prepared_.case_maker().means_blank_lines();
    if (!prepared_.problem().reference) return;
    const std::string title =
        title_of(input.call) + (input.call.draws ? ", with edited draws" : "");
    input.data.answer = prepared_.case_maker().solve(worker, input.data.input, title, stop);
}

}  // namespace judge
