#include "toolchain/program.hpp"

#include <charconv>
#include <cmath>

#include "support/hash.hpp"
#include "toolchain/local_headers.hpp"

namespace judge {
namespace {

using Placeholders = std::map<std::string, std::string, std::less<>>;

/// A name's value. `memory*0.5-40` is half the value of `memory` less 40, rounded up to at least 1.
std::optional<std::string> value_of(std::string_view name, const Placeholders& values) {
    constexpr std::string_view scaled = "memory*";
    if (const auto value = values.find(name); value != values.end()) return value->second;
    if (!name.starts_with(scaled)) return std::nullopt;
    double factor = 0;
    double offset = 0;
    auto parsed = std::from_chars(name.begin() + scaled.size(), name.end(), factor);
    if (parsed.ec == std::errc() && parsed.ptr != name.end())
        parsed = std::from_chars(parsed.ptr, name.end(), offset);
    if (parsed.ec != std::errc() || parsed.ptr != name.end()) return std::nullopt;
    const double value = std::ceil(std::stod(values.at("memory")) * factor + offset);
    return std::to_string(std::llround(offset < 0 ? std::max(value, 1.0) : value));
}

/// One pass, so that a value is never itself expanded. Unknown braces stay, as a script needs.
std::string fill_in(std::string_view word, const Placeholders& values) {
    std::string filled;
    for (std::size_t close = 0; (close = word.find('}')) != std::string_view::npos;) {
        const std::size_t open = word.rfind('{', close);
        const auto value = open == std::string_view::npos
                               ? std::nullopt
                               : value_of(word.substr(open + 1, close - open - 1), values);
        if (value) {
            filled.append(word.substr(0, open)).append(*value);
        } else {
            filled += word.substr(0, close + 1);
        }
        word.remove_prefix(close + 1);
    }
    return filled.append(word);
}

/// A file's name must not be taken for an option, or for a file of options.
std::string as_argument(const std::string& file) {
    return file.starts_with('-') || file.starts_with('@') ? "./" + file : file;
}

Strings less_own_macro(Strings words, const BuildOptions& build) {
    if (!contains(build.undefines, own_macro)) return words;
    std::erase_if(words, [](const std::string& word) {
        return word.starts_with('-') && word.find(own_macro) != std::string::npos;
    });
    return words;
}

void add_flags(Strings& words, const std::string& flag, const Strings& values) {
    if (flag.empty()) return;
    for (const std::string& value : values) words.push_back(replace_all(flag, "{}", value));
}

}  // namespace

std::string Program::run_key() const {
    return Key()
        .add_each(key, style, is_renamed, may_start_processes, submitted, build.debug,
                  build.undefines, instrument, entry, environment)
        .hex();
}

Strings Program::as_chosen(Strings words) const {
    words = less_own_macro(std::move(words), build);
    if (const std::string& standard = build.standard; !standard.empty()) {
        const OptionFlags& flags = language->options;
        const bool is_year = std::isdigit(static_cast<unsigned char>(standard.front()));
        add_flags(words, is_year ? flags.standard_by_year : flags.standard, {standard});
    }
    if (build.is_debug()) {
        for (const std::string& flag : language->debug->without) std::erase(words, flag);
        append(words, language->debug->flags);
    }
    return words;
}

Strings Program::compile_line() const {
    Strings words = {recipe->compile.front()};
    add_flags(words, language->options.search_folder, search_folders);
    words.insert(words.end(), recipe->compile.begin() + 1, recipe->compile.end());
    words = as_chosen(std::move(words));
    add_flags(words, language->options.define, build.defines);
    add_flags(words, language->options.undefine, build.undefines);
    append(words, last_flags);
    if (!build.is_debug()) return words;
    for (const fs::path& source : language->debug->sources) words.push_back(source.filename());
    return words;
}

Command Program::expand(const Strings& words, const Limits& limits,
                        const fs::path& precompiled) const {
    const fs::path entry_path = entry;
    Placeholders values(toolchain->tools.begin(), toolchain->tools.end());
    values.insert({{"dir", folder},
                   {"prefix", toolchain->prefix},
                   {"source", as_argument(entry)},
                   {"source_folder", entry_path.has_parent_path() ? entry_path.parent_path() : "."},
                   {"entry_point", entry_point},
                   {"home", home_folder()},
                   {"driver", driver},
                   {"precompiled", precompiled.empty() ? "." : precompiled},
                   {"memory", std::to_string(limits.memory_mib)}});

    Command command{{}, {"PATH=" + toolchain->search_path, "LANG=C.UTF-8"}, toolchain->readable};
    if (!contains(build.undefines, own_macro))
        command.environment.push_back(fmt::format("{}=1", own_macro));
    command.limits = limits;
    for (const std::string& word : words) {
        if (word != "{sources}") {
            command.argv.push_back(fill_in(word, values));
            continue;
        }
        for (const std::string& unit : units) command.argv.push_back(as_argument(unit));
    }
    for (const std::string& setting : language->environment) {
        command.environment.push_back(fill_in(setting, values));
    }
    if (!precompiled.empty()) command.readable.push_back(precompiled);
    return command;
}

Command Program::command(const Limits& limits, const Strings& arguments) const {
    Command command = expand(less_own_macro(recipe->run, build), limits);
    command.argv.insert(command.argv.begin(), instrument.begin(), instrument.end());
    append(command.argv, arguments);
    append(command.environment, environment);
    if (build.debug == BuildOptions::Debug::lenient)  // of two settings, the first counts
        append(command.environment, language->debug->lenient_environment);
    if (build.is_debug()) append(command.environment, language->debug->environment);
    append(command.readable, instrument_files);
    command.readable.push_back(folder);
    command.processes = may_start_processes ? Processes::many : Processes::one;
    command.answers_on_descriptor_3 = style == Style::function;
    return command;
}

std::string Program::in_users_terms(const std::string& message) const {
    std::string relative = replace_all(message, folder.native() + "/", "");
    if (!is_renamed) return relative;
    const std::string file = fs::path(entry).filename();
    if (!local_entry.empty()) {
        const std::string root(local_root);
        relative = replace_all(relative, local_entry, file);
        relative = replace_all(relative, root + fs::current_path().native() + "/", "");
        relative = replace_all(relative, root + "/", "/");
    }
    return replace_all(replace_all(relative, "./" + file, file), file, name);
}

}  // namespace judge
