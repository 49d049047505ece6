// The only user of CLI11, which is slow to compile.
#include "cli/parser.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace judge::cli {
namespace {

const OptionSpec& spec_named(const std::string& name) {
    const auto& all = all_options();
    return *std::find_if(all.begin(), all.end(),
                         [&](const OptionSpec& spec) { return spec.name == name; });
}

void store(const OptionSpec& spec, const std::string& value, Options& options) {
    try {
        spec.store(options, value);
    } catch (const std::invalid_argument& wanted) {
        throw CallError("{} must be {}, not \"{}\"", spec.name, wanted.what(), value);
    }
    if (spec.use != OptionSpec::Use::repeated_again) return;
    Strings& words =
        contains(machine_options, spec.name) ? options.machine_words : options.judging_words;
    words.push_back(spec.name);
    if (!spec.value.empty()) words.push_back(value);
}

void add_option(CLI::App& app, const OptionSpec& spec, Options& options) {
    if (spec.value.empty()) {
        app.add_flag_callback(spec.name, [&] { store(spec, "", options); });
        return;
    }
    const auto store_all = [&](const CLI::results_t& values) {
        for (const std::string& value : values) store(spec, value, options);
        return true;
    };
    app.add_option(spec.name, CLI::callback_t(store_all))
        ->multi_option_policy(spec.use == OptionSpec::Use::many ? CLI::MultiOptionPolicy::TakeAll
                                                                : CLI::MultiOptionPolicy::TakeLast);
}

void refuse_unknown(const Subcommand& command, const std::string& word) {
    const std::string name = word.substr(0, word.find('='));
    if (contains(command.refused, name)) {
        throw CallError("{} does not take {}: {}", command.name, name, command.refusal);
    }
    if (!name.starts_with("--")) {
        throw CallError("{} has no option {}; if it is a file, write ./{}", command.name, name,
                        name);
    }
    Strings known;
    for (const OptionSpec* spec : options_of(command)) known.push_back(spec->name);
    throw CallError("{} has no option {}; {}", command.name, name, suggest(name, known));
}

void check_operands(const Subcommand& command, const Strings& operands) {
    const Strings names = split_words(command.operands);
    const std::size_t fewest =
        split_words(command.operands.substr(0, command.operands.find('['))).size();
    const bool is_open_ended = command.operands.find("...") != std::string::npos;
    const std::string usage = fmt::format("usage: judge {} {}", command.name, command.operands);
    if (operands.size() < fewest) {
        throw CallError("{} is missing; {}", replace_all(names[operands.size()], "...", ""), usage);
    }
    if (operands.size() > names.size() && !is_open_ended) {
        throw CallError("\"{}\" is one word too many; {}", operands[names.size()], trim(usage));
    }
}

}  // namespace

std::vector<const OptionSpec*> options_of(const Subcommand& command) {
    std::vector<const OptionSpec*> specs;
    for (const Strings& set : command.options) {
        for (const std::string& name : set) specs.push_back(&spec_named(name));
    }
    return specs;
}

std::optional<Options> parse(const Subcommand& command, const Strings& words) {
    Options options;
    CLI::App app;
    app.allow_extras();
    for (const OptionSpec* spec : options_of(command)) add_option(app, *spec, options);

    const auto end_of_options = std::find(words.begin(), words.end(), "--");
    try {
        app.parse(Strings(std::make_reverse_iterator(end_of_options), words.rend()));
    } catch (const CLI::CallForHelp&) {
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw CallError("{}; see judge {} --help", error.what(), command.name);
    }
    options.operands = app.remaining();
    for (const std::string& word : options.operands) {
        if (word.starts_with('-') && word != "-") refuse_unknown(command, word);
    }
    if (end_of_options != words.end()) {
        options.operands.insert(options.operands.end(), end_of_options + 1, words.end());
    }
    check_operands(command, options.operands);
    if (!options.operands.empty()) {
        const bool has_problem = command.operands.find("PROBLEM") != std::string::npos;
        if (has_problem) options.problem = options.operands.front();
        options.files.assign(options.operands.begin() + has_problem, options.operands.end());
    }
    return options;
}

}  // namespace judge::cli
