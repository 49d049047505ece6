#include "analysis/search/sources.hpp"

#include "judging/cases/grammar.hpp"

namespace judge {
namespace {

constexpr std::size_t most_short_starts = 24;
constexpr std::size_t most_long_starts = 3;
constexpr std::size_t longest_start_bytes = 4 * mib;

/// Of items from the shortest to the longest: the shortest, some spread over the rest, and the
/// longest that are not too long.
template <typename Item, typename Size>
std::vector<Item> short_and_long(std::vector<Item> items, Size size_of) {
    while (items.size() > 1 && size_of(items.back()) > longest_start_bytes) items.pop_back();
    if (items.size() <= most_short_starts + most_long_starts) return items;
    const std::size_t half = most_short_starts / 2;
    std::size_t end = items.size() - most_long_starts;
    while (end > most_short_starts && size_of(items[end - 1]) > 256 * kib) --end;
    std::vector<Item> chosen(items.begin(), items.begin() + half);
    for (std::size_t i = 0; i < half; ++i) chosen.push_back(items[half + i * (end - half) / half]);
    chosen.insert(chosen.end(), items.end() - most_long_starts, items.end());
    return chosen;
}

std::vector<EditSource::Start> starts_for(const PreparedProblem& prepared, const SearchPlan& plan) {
    using Tries = SearchPlan::Tries;
    std::vector<std::size_t> cases = stored_cases_by_size(prepared);
    if (plan.tries != Tries::all_cases)
        cases = short_and_long(cases,
                               [&](std::size_t test) { return prepared.data(test)->input.size(); });
    return converted(cases, [&](std::size_t test) {
        const auto data = prepared.data(test);
        const CaseSettings& own = prepared.settings_at(test);
        const bool is_tried = plan.tries == Tries::all_cases ||
                              (plan.tries == Tries::short_cases && data->input.size() <= 4 * kib);
        const bool suits = !plan.settings || *plan.settings == own;
        return EditSource::Start{data, suits ? &own : plan.settings, is_tried && suits};
    });
}

edits::Vocabulary vocabulary_for(const PreparedProblem& prepared, const SearchPlan& plan,
                                 const std::vector<EditSource::Start>& starts) {
    constexpr std::size_t longest_program = 32 * kib;
    edits::Vocabulary vocabulary;
    Strings programs = plan.programs;
    for (const JuryProgram& validator : prepared.case_maker().validators()) {
        // Not its headers, which are libraries.
        for (const std::string& unit : validator.program().units)
            programs.push_back(validator.program().files.at(unit));
    }
    for (const EditSource::Start& start : starts) {
        for (const auto& [validator, words] : start.settings->validator_args)
            programs.push_back(join(words, " "));
        vocabulary.add_input(start.data->input);
    }
    for (const std::string& text : programs)
        vocabulary.add_source(std::string_view(text).substr(0, longest_program));
    return vocabulary;
}

}  // namespace

std::vector<const Case*> cases_to_start_from(const Problem& problem) {
    // Nothing tells the size of a scripted input before it is made, which can take long.
    constexpr std::size_t most_scripted = 8;
    std::multimap<std::size_t, const Case*> by_size;
    std::vector<const Case*> scripted;
    for (const Case& test : problem.cases) {
        const auto* file = std::get_if<StoredFile>(&test.input);
        const auto* stated = std::get_if<StatedText>(&test.input);
        std::error_code absent;
        if (test.generated() || test.unanswered()) continue;
        if (file && fs::exists(file->path, absent)) {
            by_size.emplace(fs::file_size(file->path, absent), &test);
        } else if (stated) {
            by_size.emplace(stated->text->size(), &test);
        } else {
            scripted.push_back(&test);
        }
    }
    using Sized = std::pair<std::size_t, const Case*>;
    std::vector<const Case*> cases =
        converted(short_and_long(std::vector<Sized>(by_size.begin(), by_size.end()),
                                 std::mem_fn(&Sized::first)),
                  [](const Sized& entry) { return entry.second; });
    const std::size_t count = std::min(scripted.size(), most_scripted);
    for (std::size_t i = 0; i < count; ++i) cases.push_back(scripted[i * scripted.size() / count]);
    std::ranges::sort(cases);
    return cases;
}

InputSources::InputSources(const Vetter& vetter, SearchPlan plan, const std::stop_token& stop)
    : vetter_(vetter), prepared_(vetter.oracle().prepared()), group_settings_(plan.settings) {
    const CaseMaker& maker = prepared_.case_maker();
    const CaseSettings& settings = plan.settings ? *plan.settings : prepared_.problem().settings;
    if (prepared_.problem().input_route == InputRoute::none) return;
    // Beside a generator, edits that nothing vouches for would only add doubt.
    if (vetter.vouches() || !plan.calls) {
        std::vector<EditSource::Start> starts = starts_for(prepared_, plan);
        edits::Vocabulary vocabulary = vocabulary_for(prepared_, plan, starts);
        editor_.emplace(std::move(starts), std::move(vocabulary), vetter, plan.seed);
    }
    if (plan.calls) {
        plan.calls->explore(prepared_, settings, stop);
        sources_.push_back(&generator_.emplace(maker, std::move(*plan.calls), settings,
                                               editor_ ? &*editor_ : nullptr));
    }
    if (plan.has_only_calls || !editor_) return;
    if (editor_->has_starts()) sources_.push_back(&*editor_);
    if (has_grammar(maker))
        sources_.push_back(&grammar_.emplace(maker, settings, *editor_, plan.seed));
}

void InputSources::offer_family(Worker& worker, std::size_t index, const Offer& offer,
                                const std::stop_token& stop) const {
    sources_[index % sources_.size()]->offer_family(worker, index / sources_.size(), offer, stop);
}

void InputSources::offer_large(Worker& worker, std::size_t index, const Offer& offer,
                               const std::stop_token& stop) const {
    sources_[index % sources_.size()]->offer_large(worker, index / sources_.size(), offer, stop);
}

void InputSources::offer_case(Worker& worker, std::size_t test, const Offer& offer,
                              const std::stop_token& stop) const {
    const Case& known = prepared_.case_at(test);
    const CaseSettings& settings = prepared_.settings_at(test);
    if (group_settings_ && *group_settings_ != settings) return;
    if (known.generated() && generator_ && generator_->calls().can_make(known)) {
        const GeneratorCall call =
            GeneratorCall::for_case(prepared_.problem(), known, generator_->calls().seed());
        generator_->offer_call(worker, call, {.records = true}, offer, stop);
    } else if (editor_) {
        editor_->offer_case({prepared_.data(test), &settings}, offer);
    }
}

Strings InputSources::weaknesses() const {
    Strings all;
    const bool has_validator = prepared_.case_maker().validates();
    if (!vetter_.vouches() && (has_validator || !generator_)) {
        all.push_back(fmt::format("{}, so {}", vetter_.doubt(),
                                  generator_
                                      ? "the cases were not edited"
                                      : "nothing can be proved, and a find is only a suspicion"));
    }
    if (const auto* mode =
            generator_ ? &generator_->calls().mode_of(generator_->calls().at(0)) : nullptr;
        mode && !mode->landmarks && !editor_) {
        all.emplace_back(
            "the generator records no draws, so its inputs were only sampled, and not edited into "
            "ties, zeros and bounds");
        if (mode->sizes && mode->sizes->smallest > 1 && !has_validator)
            all.back() += fmt::format("; with no validator, none was below the size {}",
                                      mode->sizes->smallest);
    }
    const Vetter::Tally tally = vetter_.tally();
    if (tally.validator_failures > 0)
        all.push_back(fmt::format("{} left out, since {}",
                                  counted(tally.validator_failures, "input"),
                                  first_line(tally.validator_failure)));
    if (tally.too_slow > 0)
        all.push_back(counted(tally.too_slow, "input") +
                      " left out, since the reference took too long");
    return all;
}

}  // namespace judge
