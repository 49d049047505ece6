#include "judging/cases/case_maker.hpp"

#include <charconv>

#include "judging/cases/scripted_input.hpp"
#include "judging/function_form.hpp"
#include "judging/run/case_run.hpp"
#include "judging/run/dialogue_runner.hpp"
#include "problem/digests.hpp"
#include "sandbox/hard_limits.hpp"
#include "support/bounds.hpp"
#include "support/encoding.hpp"
#include "toolchain/work_files.hpp"

namespace judge {
namespace {

constexpr const char* record_file = "recorded-draws";

std::string write_draws(const Draws& draws) {
    std::string text;
    for (const std::uint64_t draw : draws) text.append(std::to_string(draw)).push_back('\n');
    return text;
}

Draws read_draws(std::string_view text) {
    Draws draws;
    for (const std::string_view line : split_lines(text)) {
        std::from_chars(line.begin(), line.end(), draws.emplace_back());
    }
    return draws;
}

template <typename Make>
std::string cached(const Cache& cache, const Key& key, CaseMaker::Reuse reuse, Make make) {
    if (auto value = cache.load(key.hex())) return std::move(*value);
    std::string value = make();
    if (reuse == CaseMaker::Reuse::likely) cache.store(key.hex(), value);
    return value;
}

/// An invalid input that a generator made is that one's fault.
std::string blaming(const JuryProgram& generator, const Strings& arguments, const Case& test,
                    const std::function<std::string()>& validate) try {
    return validate();
} catch (const InvalidInput& refusal) {
    throw JuryError("{} made an invalid case {} from the arguments {}: {}", generator.title(),
                    test.id, shell_line(arguments), refusal.what());
}

/// For a validator that did not accept: throws InvalidInput, or a JuryError if it broke.
[[noreturn]] void refuse_input(const JuryProgram& validator, const Run& run, const Limits& limits) {
    // In other formats it may refuse by any exit, and often by a failed assertion.
    const bool may_end_anyhow = validator.protocol() != Protocol::native &&
                                hard_limits_behind(run, limits, ExitCode::is_answer).empty();
    const bool rejects = run.exited_with(kattis_rejected);
    if (!rejects && !(may_end_anyhow && run.breach == Breach::none)) {
        const bool is_testlib = validator.protocol() == Protocol::testlib;
        const std::string rule =
            run.exited_with(0)
                ? R"(; it must exit with 42 or 43, unless "validator_protocol" is testlib)"
                : "; it must exit with 42 or 43";
        throw JuryError("{}", validator.failure(run, limits, is_testlib ? "" : rule));
    }
    const std::string reason(trim(run.errors.empty() ? run.output : run.errors));
    if (rejects && !reason.empty()) throw InvalidInput(reason);
    // Then a broken validator looks the same as a broken input.
    throw InvalidInput(fmt::format("{} {}{}{}", validator.title(), describe(run, limits),
                                   reason.empty() ? "" : ": ",
                                   validator.program().in_users_terms(reason)));
}

/// The lengths at which a stored input may end, in the order of preference: before its blank last
/// lines, after them all, or after the one that a format may end with.
std::vector<std::size_t> possible_ends(std::string_view input) {
    const std::string_view blanks = blank_last_lines(input);
    const std::size_t content = input.size() - blanks.size();
    std::vector<std::size_t> ends = {content};
    for (const std::size_t end : {input.size(), content + blanks.find('\n') + 1}) {
        if (!contains(ends, end)) ends.push_back(end);
    }
    return ends;
}

}  // namespace

GeneratorCall GeneratorCall::for_case(const Problem& problem, const Case& test,
                                      std::uint64_t seed) {
    const auto& input = std::get<GeneratedInput>(test.input);
    const Key key = Key()
                        .add("seed", std::to_string(seed))
                        .add("group", problem.groups[input.group].id)
                        .add("index", std::to_string(input.index));
    return {key.number(), input.size, *input.mode};
}

Strings GeneratorCall::arguments() const {
    const auto filled_in = [this](const std::string& word) {
        return replace_all(replace_all(word, "{seed}", std::to_string(seed)), "{size}",
                           std::to_string(size.value_or(0)));
    };
    if (mode.is_template) return converted(mode.args, filled_in);
    Strings words = {std::to_string(seed)};
    if (size) words.push_back(std::to_string(*size));
    append(words, mode.args);
    return words;
}

CaseMaker::CaseMaker(Machine& machine, const Problem& problem, const Checker& checker)
    : cache_(machine.cache()), problem_(problem), checker_(checker) {
    for (const JurySource& source : problem.script_generators) {
        script_generators_.emplace_back(machine, "generator", source);
    }
    for (const JurySource& source : problem.generators) {
        generators_.emplace_back(machine, "generator", source);
    }
    if (problem.reference) {
        const fs::path& file = problem.reference->source.path;
        reference_.emplace(
            machine, "reference", *problem.reference,
            is_named_as_function(file)
                ? driver_for(problem, machine.languages().of_file(file), Style::function)
                : fs::path());
    }
    for (JurySource source : problem.validators) {
        const Language* own = machine.languages().find_for_validator(source.source.path);
        if (own && source.source.language.empty()) source.source.language = own->id;
        try {
            validators_.emplace_back(machine, "validator", source).program();
        } catch (const MissingToolchain& missing) {
            if (source.protocol == Protocol::native) throw;  // it also shapes the case
            validators_.pop_back();
            notes_.push_back(
                fmt::format("{} is not run: {}", display_path(source.source.path), missing.what()));
        }
    }
}

std::vector<const JuryProgram*> CaseMaker::programs(const std::vector<const Case*>& cases,
                                                    Needs needs) const {
    bool generates = needs == Needs::search;
    bool solves = false;
    std::set<std::size_t> scripted;
    for (const Case* test : cases) {
        generates |= test->generated() != nullptr;
        solves |= std::holds_alternative<ReferenceAnswer>(test->answer);
        if (const auto* input = std::get_if<ScriptedInput>(&test->input))
            scripted.insert(input->call->generator);
    }
    std::vector<const JuryProgram*> programs;
    for (const JuryProgram& validator : validators_) programs.push_back(&validator);
    for (const JuryProgram& generator : generators_) {
        if (generates) programs.push_back(&generator);
    }
    for (const std::size_t index : scripted) programs.push_back(&script_generators_.at(index));
    if (reference_ && (generates || solves)) programs.push_back(&*reference_);
    return programs;
}

CaseData CaseMaker::make(Worker& worker, const Case& test, std::uint64_t seed, Reuse reuse) const {
    std::string input = make_input(worker, test, seed, reuse);
    if (test.checksums) verify_checksum(test, "input", input, test.checksums->input);
    std::string answer = make_answer(worker, test, seed, reuse, input);
    if (test.checksums) verify_checksum(test, "answer", answer, test.checksums->answer);
    return {.input = std::move(input),
            .answer = std::move(answer),
            .has_answer = !test.unanswered(),
            .has_meant_blank_lines = means_blank_lines()};
}

std::string CaseMaker::make_input(Worker& worker, const Case& test, std::uint64_t seed,
                                  Reuse reuse) const {
    const CaseSettings& settings = problem_.settings_of(test);
    if (const auto* file = std::get_if<StoredFile>(&test.input)) {
        return take_input(worker, file->path, read_file(file->path, max_case_bytes), settings);
    }
    if (const auto* stated = std::get_if<StatedText>(&test.input))
        return take_input(worker, test.id, *stated->text, settings);
    if (const auto* scripted = std::get_if<ScriptedInput>(&test.input)) {
        const ScriptedInput::Call& call = *scripted->call;
        const JuryProgram& generator = script_generators_.at(call.generator);
        std::string input =
            scripted_input(generator, call, worker, problem_.case_making_limits, cache_);
        return blaming(generator, call.args, test,
                       [&] { return validated_once(worker, std::move(input), settings); });
    }
    const GeneratorCall call = GeneratorCall::for_case(problem_, test, seed);
    const JuryProgram& generator = generators_.at(call.mode.generator);
    Key key = key_of_validation(settings);
    key.add("generator", generator.program().key).add_each("arguments", call.arguments());
    const auto make = [&] { return validated(worker, generate(worker, call).input, settings); };
    return blaming(generator, call.arguments(), test,
                   [&] { return cached(cache_, key, reuse, make); });
}

std::string CaseMaker::make_answer(Worker& worker, const Case& test, std::uint64_t seed,
                                   Reuse reuse, const std::string& input) const {
    if (const auto* file = std::get_if<StoredFile>(&test.answer)) {
        return problem_.cleans_text() ? read_text(file->path, max_case_bytes)
                                      : read_file(file->path, max_case_bytes);
    }
    if (const auto* stated = std::get_if<StatedText>(&test.answer)) return *stated->text;
    if (test.unanswered()) return "";
    Key key = Key().add("reference", reference_.value().program().key).add("input", input);
    key.add("rules", problem_.interactor ? checker_.build_key() + digest_of(problem_.settings)
                                         : digest_of(problem_));
    return cached(cache_, key, reuse, [&] {
        return solve(worker, input,
                     test.generated() ? fmt::format("{} of seed {}", test.id, seed) : test.id);
    });
}

std::string CaseMaker::take_input(Worker& worker, const fs::path& file, std::string saved,
                                  const CaseSettings& settings) const {
    const bool cleans = problem_.cleans_text();
    std::string input = cleans ? to_unix_text(std::move(saved), file) : std::move(saved);
    if (const std::string objection = objection_as_arguments(problem_, input); !objection.empty())
        throw FileError(file, objection, "correct it, or give the problem's input on stdin");
    if (validators_.empty()) return input;  // so nothing says that blank last lines are not data

    std::optional<std::string> refusal;
    for (const std::size_t end : cleans ? possible_ends(input) : std::vector{input.size()}) {
        try {
            return validated_once(worker, input.substr(0, end), settings);
        } catch (const InvalidInput& invalid) {
            if (!refusal) refusal = invalid.what();
        }
    }
    throw FileError(file, "is not a valid input: " + *refusal, "correct it, or the validator");
}

Strings CaseMaker::arguments_for(const JuryProgram& validator, const CaseSettings& settings) {
    auto own = settings.validator_args.find(validator.path().stem());
    if (own == settings.validator_args.end()) own = settings.validator_args.find("");
    Strings arguments = own == settings.validator_args.end() ? Strings() : own->second;
    append(arguments, settings.submission_args);
    return arguments;
}

FileSet CaseMaker::files_for(const JuryProgram& validator, const CaseSettings& settings) {
    if (validator.protocol() != Protocol::kattis) return {};
    FileSet files = validator.program().files;
    files.insert(settings.files.begin(), settings.files.end());
    return files;
}

Key CaseMaker::key_of_validation(const CaseSettings& settings) const {
    Key key;
    for (const JuryProgram& validator : validators_) {
        key.add_each(validator.program().key, validator.protocol(),
                     arguments_for(validator, settings));
    }
    for (const auto& [name, bytes] : settings.files) key.add("file", name).add("", bytes);
    return key;
}

/// As `validated`, but an input that has passed before is not run through the validators again.
std::string CaseMaker::validated_once(Worker& worker, std::string input,
                                      const CaseSettings& settings) const {
    // An empty value stands for a valid input that is already canonical.
    std::string canonical =
        cached(cache_, key_of_validation(settings).add("input", input), Reuse::likely, [&] {
            std::string valid = validated(worker, input, settings);
            return valid == input ? std::string() : valid;
        });
    return canonical.empty() ? std::move(input) : std::move(canonical);
}

std::string CaseMaker::validated(Worker& worker, std::string input, const CaseSettings& settings,
                                 const std::stop_token& stop, const Effort& effort) const {
    for (const JuryProgram& validator : validators_) {
        validator.despite_cache_loss(
            worker, [&] { validate(worker, validator, input, settings, stop, effort); });
    }
    return input;
}

void CaseMaker::validate(Worker& worker, const JuryProgram& validator, std::string& input,
                         const CaseSettings& settings, const std::stop_token& stop,
                         const Effort& effort) const {
    constexpr std::size_t bytes_a_second = 100'000;
    std::optional<double> seconds = effort.seconds ? effort.seconds : problem_.validator_patience_s;
    if (seconds) *seconds += static_cast<int>(input.size() / bytes_a_second);
    const Limits limits = limits_within(seconds);
    const Command command = validator.command(worker, limits, arguments_for(validator, settings));
    const bool needs_no_folder = effort.screens && settings.files.empty();
    auto forked = needs_no_folder ? run_forked(worker, validator.program(), command, input, stop)
                                  : std::nullopt;
    if (!needs_no_folder && validator.protocol() == Protocol::kattis)
        put_files(worker.for_jury(), limits, files_for(validator, settings));
    Run run = forked ? std::move(*forked) : worker.for_jury().run(command, input, stop);
    if (!run.exited_with(protocol_of(validator).accepting_exit()))
        refuse_input(validator, run, limits);
    if (validator.protocol() == Protocol::native && !run.output.empty())
        input = std::move(run.output);
}

Limits CaseMaker::limits_within(std::optional<double> seconds) const {
    Limits limits = problem_.case_making_limits;
    if (seconds) limits.cpu_s = limits.wall_s = std::min(*seconds, limits.cpu_s);
    return limits;
}

Generated CaseMaker::generate(Worker& worker, const GeneratorCall& call, const GeneratorRun& how,
                              const std::stop_token& stop) const {
    const JuryProgram& generator = generators_.at(call.mode.generator);
    const Limits limits = limits_within(how.seconds);

    Generated generated;
    generator.despite_cache_loss(worker, [&] {
        Sandbox& sandbox = worker.for_jury();
        Command command = generator.command(worker, limits, call.arguments());
        if (call.draws) command.environment.emplace_back("JUDGE_REPLAY=/dev/stdin");
        fs::path record;
        if (how.records) {
            record = put_files(sandbox, limits, {}) / record_file;
            command.environment.push_back("JUDGE_RECORD=" +
                                          (sandbox.folder_as_seen() / record_file).native());
        }
        Run run = sandbox.run(command, call.draws ? write_draws(*call.draws) : "", stop);
        if (!run.exited_with(0)) {
            const std::string context = " on the arguments " + shell_line(call.arguments());
            throw JuryError("{}", generator.failure(run, limits, context));
        }
        generated = {std::move(run.output), {}, run.own_ms() / 1000};
        if (!how.records) return;
        if (const auto text = read_plain_file(record, max_case_bytes))
            generated.draws = read_draws(*text);
    });
    return generated;
}

std::string CaseMaker::solve(Worker& worker, const std::string& input, const std::string& which,
                             const std::stop_token& stop, const Effort& effort) const {
    const JuryProgram& reference = reference_.value();
    if (problem_.interactor && problem_.interactor->protocol == Protocol::native) return "";
    if (problem_.interactor && problem_.interactor->protocol == Protocol::testlib)
        return answer_by_dialogue(reference, input, which,
                                  {checker_, problem_.settings, limits_within(effort.seconds)},
                                  worker, stop);

    Run run;
    reference.despite_cache_loss(worker, [&] {
        Sandbox& sandbox = worker.for_jury();
        const Language& language = *reference.program().language;
        const Command command = reference.command(worker, limits_within(effort.seconds),
                                                  input_arguments(problem_, language, input));
        // Where the problem uses files, a reference may use those or the standard streams.
        if (!problem_.input_file.empty())
            put_files(sandbox, command.limits, {{problem_.input_file, input}});
        const std::string_view piped = standard_input(problem_, language, input);
        auto forked = effort.screens && problem_.input_file.empty() && problem_.output_file.empty()
                          ? run_forked(worker, reference.program(), command, piped, stop)
                          : std::nullopt;
        run = forked ? std::move(*forked) : sandbox.run(command, piped, stop);
        if (!run.exited_with(0))
            throw JuryError("{}", reference.failure(run, command.limits, " on " + which));
        if (problem_.output_file.empty()) return;
        if (auto written =
                read_plain_file(sandbox.last_folder() / problem_.output_file, max_case_bytes))
            run.output = std::move(*written);
    });
    return std::move(run.output);
}

}  // namespace judge
