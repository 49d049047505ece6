#include "judging/case_maker.hpp"

#include <charconv>
#include <set>

#include "judging/checker.hpp"
#include "judging/entrant.hpp"
#include "support/bounds.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "toolchain/work_files.hpp"

namespace judge {
namespace {

constexpr const char* record_file = "recorded-draws";
constexpr const char* replay_file = "draws-to-replay";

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
std::string cached(const Cache& cache, const Key& key, Make make) {
    if (auto value = cache.load(key.hex())) return std::move(*value);
    std::string value = make();
    cache.store(key.hex(), value);
    return value;
}

}  // namespace

std::string CaseData::hash() const {
    return Key().add("input", input).add("answer", answer).hex();
}

GeneratorCall GeneratorCall::for_case(const Problem& problem, const Case& test,
                                      std::uint64_t seed) {
    const GeneratedInput& generation = *test.generated();
    const Key key = Key()
                        .add("seed", std::to_string(seed))
                        .add("group", problem.group_id(test))
                        .add("index", std::to_string(generation.index));
    return {key.number(), generation.size, generation.mode->args};
}

Strings GeneratorCall::arguments() const {
    Strings words = {std::to_string(seed)};
    if (size) words.push_back(std::to_string(*size));
    append(words, args);
    return words;
}

CaseMaker::Validator::Validator(Workshop& workshop, const SourceRef& source)
    : name(source.path.stem()), program(workshop, "validator", source) {}

CaseMaker::CaseMaker(Workshop& workshop, const Problem& problem)
    : workshop_(workshop), problem_(problem) {
    for (const Diagnostic& warning : problem.warnings) notes_.push_back(warning.text());
    for (const auto& [source, protocol] : problem.validators) {
        try {
            validators_.emplace_back(workshop, source);
        } catch (const MissingToolchain& missing) {
            // In our own layout a validator also gives the case its canonical form.
            if (protocol == Protocol::native) throw;
            notes_.push_back(
                fmt::format("{} is not run: {}", display_path(source.path), missing.what()));
        }
    }
}

Helper& CaseMaker::generator() {
    const std::lock_guard lock(mutex_);
    if (!generator_) generator_.emplace(workshop_, "generator", problem_.generators.at(0).source);
    return *generator_;
}

Helper& CaseMaker::reference() {
    const std::lock_guard lock(mutex_);
    if (!reference_) {
        const SourceRef& source = problem_.reference.value().source;
        const fs::path driver =
            is_named_as_function(source.path)
                ? driver_for(problem_, workshop_.languages().of_file(source.path))
                : fs::path();
        reference_.emplace(workshop_, "reference", source, driver);
    }
    return *reference_;
}

std::vector<Helper*> CaseMaker::helpers(Needs needs) {
    std::vector<Helper*> helpers;
    for (Validator& validator : validators_) helpers.push_back(&validator.program);
    if (needs == Needs::everything) {
        helpers.push_back(&generator());
        if (has_reference()) helpers.push_back(&reference());
    }
    return helpers;
}

Strings CaseMaker::arguments_for(const Validator& validator, const CaseSettings& settings) const {
    auto own = settings.validator_args.find(validator.name);
    if (own == settings.validator_args.end()) own = settings.validator_args.find("");
    Strings arguments = own == settings.validator_args.end() ? Strings() : own->second;
    append(arguments, settings.submission_args);
    return arguments;
}

Key CaseMaker::key_of_validation(const CaseSettings& settings) const {
    Key key;
    key.add("prints", is_native() ? "yes" : "no");
    key.add("cleaned", problem_.cleans_text() ? "yes" : "no");
    for (const Validator& validator : validators_) {
        key.add("validator", validator.program.key())
            .add("args", arguments_for(validator, settings));
    }
    for (const auto& [name, bytes] : settings.files) key.add("file", name).add("", bytes);
    return key;
}

std::string CaseMaker::validated(Worker& worker, std::string input, const CaseSettings& settings,
                                 const StopRequest& stop) {
    const Limits& limits = problem_.case_making_limits;
    const bool is_own_layout = is_native();
    for (Validator& validator : validators_) {
        const Command command =
            validator.program.command(worker, limits, arguments_for(validator, settings));
        if (!is_own_layout) {
            FileSet files = validator.program.files();
            files.merge(FileSet(settings.files));
            put_files(worker.for_jury(), limits, files);
        }
        Run outcome = worker.for_jury().run(command, input, stop);
        if (outcome.exited_with(kattis_accepted)) {
            if (is_own_layout && !outcome.output.empty()) input = std::move(outcome.output);
            continue;
        }
        // A package's validator may refuse by any exit code, and often by a failed assertion.
        if (!outcome.exited_with(kattis_rejected) &&
            (is_own_layout || outcome.breach != Breach::none)) {
            validator.program.fail(outcome, limits, "; it must exit with 42 or 43");
        }
        const std::string reason(trim(outcome.errors.empty() ? outcome.output : outcome.errors));
        if (outcome.exited_with(kattis_rejected) && !reason.empty()) throw InvalidInput(reason);
        // Then a broken validator looks the same as a broken input.
        throw InvalidInput(fmt::format("{} {}{}{}", validator.program.title(),
                                       describe(outcome, limits), reason.empty() ? "" : ": ",
                                       validator.program.in_users_terms(reason)));
    }
    return input;
}

CaseData CaseMaker::take_input(Worker& worker, const fs::path& file, std::string saved,
                               const CaseSettings& settings) {
    CaseData data{std::move(saved), ""};
    if (problem_.cleans_text()) {
        data.input = to_unix_text(std::move(data.input), file);
        data.blank_lines_cut = blank_last_lines(data.input);
        data.input.resize(data.input.size() - data.blank_lines_cut.size());
    }
    if (validators_.empty()) return data;

    // The rules may demand a blank last line, or all of them.
    const std::string& blanks = data.blank_lines_cut;
    std::optional<std::string> refusal;
    for (const std::size_t kept : std::set<std::size_t>{0, blanks.find('\n') + 1, blanks.size()}) {
        const std::string input = data.input + blanks.substr(0, kept);
        try {
            // An empty value stands for a valid input that is already canonical.
            std::string canonical =
                cached(workshop_.cache(), key_of_validation(settings).add("input", input), [&] {
                    std::string valid = validated(worker, input, settings);
                    return valid == input ? std::string() : valid;
                });
            if (!canonical.empty()) return {std::move(canonical), ""};
            return {input, "", blanks.substr(kept)};
        } catch (const InvalidInput& invalid) {
            if (!refusal) refusal = invalid.what();
        }
    }
    throw UserError("{} is not a valid input: {}; correct it there{}", display_path(file), *refusal,
                    !is_native() ? ", or the validator" : "");
}

std::string CaseMaker::generate(Worker& worker, const GeneratorCall& call,
                                const Strings& environment, const StopRequest& stop) {
    Command command = generator().command(worker, problem_.case_making_limits, call.arguments());
    append(command.environment, environment);
    Run outcome = worker.for_jury().run(command, "", stop);
    if (!outcome.exited_with(0)) {
        generator().fail(outcome, command.limits,
                         " on the arguments " + shell_line(call.arguments()));
    }
    return std::move(outcome.output);
}

Generated CaseMaker::generate_and_record(Worker& worker, const GeneratorCall& call,
                                         const StopRequest& stop) {
    const Limits& limits = problem_.case_making_limits;
    generator().build(worker);
    Sandbox& sandbox = worker.for_jury();
    Strings environment = {"JUDGE_RECORD=" + (sandbox.folder_as_seen() / record_file).native()};
    FileSet files;
    if (call.draws) {
        files[replay_file] = write_draws(*call.draws);
        environment.push_back("JUDGE_REPLAY=" + (sandbox.folder_as_seen() / replay_file).native());
    }
    const fs::path folder = put_files(sandbox, limits, files);
    std::string input = generate(worker, call, environment, stop);
    const auto record = read_plain_file(folder / record_file, max_case_bytes);
    return {std::move(input), record ? std::optional(read_draws(*record)) : std::nullopt};
}

std::string CaseMaker::solve(Worker& worker, const std::string& input, const std::string& which,
                             const StopRequest& stop) {
    const Command command = reference().command(worker, problem_.case_making_limits);
    Run outcome = worker.for_jury().run(command, input, stop);
    if (!outcome.exited_with(0)) reference().fail(outcome, command.limits, " on " + which);
    return std::move(outcome.output);
}

std::string CaseMaker::load_generated_input(Worker& worker, const Case& test, std::uint64_t seed) {
    const GeneratorCall call = GeneratorCall::for_case(problem_, test, seed);
    Key key = key_of_validation(problem_.settings);
    key.add("generator", generator().key()).add("arguments", call.arguments());
    return cached(workshop_.cache(), key, [&] {
        try {
            return validated(worker, generate(worker, call, {}, {}), problem_.settings);
        } catch (const InvalidInput& refusal) {
            throw JudgeError("{} made an invalid case {} from the arguments {}: {}",
                             generator().title(), test.id, shell_line(call.arguments()),
                             refusal.what());
        }
    });
}

CaseData CaseMaker::load(Worker& worker, const Case& test, std::uint64_t seed) {
    if (!test.generated()) {
        const std::string& input_file = std::get<StoredFile>(test.input).path;
        const std::string& answer_file = std::get<StoredFile>(test.answer).path;
        CaseData data = take_input(worker, input_file, read_file(input_file, max_case_bytes),
                                   problem_.settings_of(test));
        data.answer = (problem_.cleans_text() ? read_text : read_file)(answer_file, max_case_bytes);
        return data;
    }
    CaseData data{load_generated_input(worker, test, seed), ""};
    if (const auto* stated = std::get_if<StatedAnswer>(&test.answer)) {
        data.answer = *stated->text;
    } else {
        const Key key = Key().add("reference", reference().key()).add("input", data.input);
        data.answer = cached(workshop_.cache(), key, [&] {
            return solve(worker, data.input, fmt::format("{} of seed {}", test.id, seed));
        });
    }
    return data;
}

}  // namespace judge
