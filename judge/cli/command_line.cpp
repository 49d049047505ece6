#include "cli/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "support/error.hpp"

namespace judge::cli {
namespace {

CLI::Option* add_values(CLI::App& app, const OptionText& option,
                        std::function<void(const std::string&)> store) {
    const auto store_all = [store = std::move(store)](const CLI::results_t& values) {
        for (const std::string& value : values) store(value);
        return true;
    };
    const std::string names =
        option.letter.empty() ? option.name : option.letter + "," + option.name;
    return app.add_option(names, CLI::callback_t(store_all), option.help)->type_name(option.value);
}

}  // namespace

CommandLine::CommandLine(const std::string& command)
    : app_(std::make_unique<CLI::App>("", command)), usage_(command) {
    app_->set_help_flag("-h,--help", "Print this");
    // A list of operands is taken from what is left over, since CLI11 would read a file called
    // [a,b] as a list itself. That also lets us suggest an option for an unknown one.
    app_->allow_extras();
}

CommandLine::~CommandLine() = default;

void CommandLine::operand(const std::string& name, const Binding& binding, Need need) {
    add_values(*app_, {name, "", ""}, binding.store)->required(need == Need::required);
    usage_ += need == Need::required ? " " + name : " [" + name + "]";
}

void CommandLine::more_operands(const std::string& name, Strings& list) {
    usage_ += " [" + name + "...]";
    more_operands_ = &list;
}

void CommandLine::option(const OptionText& text, const Binding& binding) {
    options_.push_back(text);
    const auto store = [name = text.name, binding](const std::string& value) {
        if (!binding.store(value))
            throw CallError("{} must be {}, not \"{}\"", name, binding.wanted, value);
    };
    if (binding.takes == Binding::Takes::nothing) {
        app_->add_flag_callback(
            text.name, [store] { store(""); }, text.help);
        return;
    }
    add_values(*app_, text, store)
        ->multi_option_policy(binding.takes == Binding::Takes::many_values
                                  ? CLI::MultiOptionPolicy::TakeAll
                                  : CLI::MultiOptionPolicy::TakeLast);
}

void CommandLine::needs(const std::string& option, const std::string& other) {
    app_->get_option(option)->needs(app_->get_option(other));
}

void CommandLine::excludes(const std::string& option, const Strings& others) {
    for (const std::string& other : others)
        app_->get_option(option)->excludes(app_->get_option(other));
}

void CommandLine::refuse(const Strings& names, const std::string& reason) {
    for (const std::string& name : names) {
        const std::string refusal =
            fmt::format("{} does not take {}: {}", app_->get_name(), name, reason);
        const auto fail = [refusal](const CLI::results_t&) -> bool {
            throw CallError("{}", refusal);
        };
        app_->add_option(name, CLI::callback_t(fail))->expected(0, 1)->group("");
    }
}

bool CommandLine::parse(const Strings& words) {
    try {
        app_->parse(Strings(words.rbegin(), words.rend()));
    } catch (const CLI::CallForHelp&) {
        return false;
    } catch (const CLI::RequiredError& error) {
        throw CallError("{}; usage: judge {}", replace_all(error.what(), "required", "missing"),
                        usage());
    } catch (const CLI::ParseError& error) {
        throw CallError("{}; see judge {} --help", error.what(), app_->get_name());
    }
    take_remaining_words();
    return true;
}

Strings CommandLine::words_of(const Strings& options) const {
    Strings words;
    for (const std::string& name : options) {
        if (!takes(name) || app_->get_option(name)->empty()) continue;
        const CLI::Option& option = *app_->get_option(name);
        if (option.get_expected() == 0) {
            words.push_back(name);
            continue;
        }
        for (const std::string& value : option.reduced_results()) append(words, {name, value});
    }
    return words;
}

bool CommandLine::takes(const std::string& option) const {
    const CLI::Option* known = app_->get_option_no_throw(option);
    return known && !known->get_group().empty();
}

Strings CommandLine::excluded_by(const std::string& option) const {
    return converted(app_->get_option(option)->get_excludes(),
                     [](const CLI::Option* other) { return other->get_name(); });
}

void CommandLine::take_remaining_words() {
    const std::string command = app_->get_name();
    bool are_options_over = false;
    for (const std::string& word : app_->remaining()) {
        const std::string name = word.substr(0, word.find('='));
        if (are_options_over || !word.starts_with('-') || word == "-") {
            if (!more_operands_)
                throw CallError("\"{}\" is one word too many; usage: judge {}", word, usage());
            more_operands_->push_back(word);
        } else if (word == "--") {
            are_options_over = true;
        } else if (word.starts_with("--") || takes("-" + name)) {
            const Strings known =
                converted(options(), [](const OptionText& option) { return option.name; });
            throw CallError("{} has no option {}; {}", command, name, suggest(name, known));
        } else {
            throw CallError("{0} has no option {1}; if it is a file, write ./{1}", command, name);
        }
    }
}

}  // namespace judge::cli
