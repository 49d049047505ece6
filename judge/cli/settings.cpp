#include "cli/settings.hpp"

#include "results/result.hpp"
#include "support/files.hpp"
#include "support/pattern.hpp"

namespace judge::cli {
namespace {

bool is_a_folder(const std::string& path) {
    return disk::is_directory(path);
}

bool is_a_macro(const std::string& value) {
    return first_line(value) == value && Pattern("^[A-Za-z_][A-Za-z0-9_]*([(=]|$)").found_in(value);
}

bool is_a_name(const std::string& value) {
    return is_a_macro(value) && value.find_first_of("(=") == std::string::npos;
}

/// Between defining a macro and taking it away, what is typed or nearer comes first, and holds.
Binding as_macros(Strings& macros, const Strings& opposite, const char* wanted, IsValid is_valid) {
    return {Binding::Takes::many_values, wanted,
            [&, is_valid = std::move(is_valid)](const std::string& value) {
                const auto name_of_macro = [](const std::string& macro) {
                    return macro.substr(0, macro.find_first_of("(="));
                };
                if (!contains(converted(opposite, name_of_macro), name_of_macro(value)))
                    macros.push_back(value);
                return is_valid(value);
            }};
}

bool is_a_standard(const std::string& value) {
    return Pattern("^((c|gnu)(\\+\\+)?)?[0-9][0-9a-z]$").found_in(value);
}

Binding as_file_name(std::string& target) {
    return as_text(target, "a file's name, with no folder", is_file_name);
}

}  // namespace

const std::vector<Setting>& settings() {
    using InFile = Setting::InFile;
    using Repeated = Setting::Repeated;
    // clang-format off
    static const std::vector<Setting> table = {
        {{"--root", "DIR", "The workspace; by default the nearest one upward"},
         [](Options& o) { return as_text(o.root); },
         InFile::never, Repeated::always},
        {{"--cache-dir", "DIR", "The cache; by default ~/.cache/judge"},
         [](Options& o) { return as_text(o.cache_dir); },
         InFile::never, Repeated::always},
        {{"--isolation", "LEVEL", "full, reduced or none; by default the best of the first two"},
         [](Options& o) {
             return as_choice(o.isolation, {isolation_names.begin(), isolation_names.end()});
         },
         InFile::never, Repeated::always},
        {{"--jobs", "N", "Cases to run at once; by default one for each core"},
         [](Options& o) { return as_whole_number(o.jobs, 1, 256); }},
        {{"--trust", "", "Let languages.json and judge.json reach outside, as after judge trust"},
         [](Options& o) { return as_flag(o.trust); }, InFile::never, Repeated::always},
        {{"--seed", "N", "The seed of the generated cases; by default 1"},
         [](Options& o) { return as_whole_number(o.seed, 0, max_seed); }},
        {{"--case", "ID_OR_GROUP", "Only this case or group; may be repeated"},
         [](Options& o) { return as_texts(o.cases); }},
        {{"--keep-going", "", "Do not stop at a solution's first failing case"},
         [](Options& o) { return as_flag(o.keep_going); },
         InFile::as_typed},
        {{"--show", "", "Print the passing cases too"},
         [](Options& o) { return as_flag(o.show); },
         InFile::as_typed},
        {{"--strict-bytes", "", "Count a solution that grew as a regression"},
         [](Options& o) { return as_flag(o.strict_bytes); }},
        {{"--debug", "",
          "Build C and C++ with sanitizers, to find the line of a bad index or overflow"},
         [](Options& o) { return as_flag(o.debug); },
         InFile::as_typed, Repeated::for_judging},
        {{"--generator", "FILE", "A program that prints a case, given a seed as its argument"},
         [](Options& o) { return as_text(o.generator); },
         InFile::as_path},
        {{"--generator-args", "WORDS", "Its arguments instead, such as '-n {size} -s {seed}'"},
         [](Options& o) { return as_text(o.generator_args); }, InFile::as_typed},
        {{"--max-size", "N", "The highest {size} among those; by default 100"},
         [](Options& o) { return as_whole_number(o.max_size, 1, 1'000'000'000'000'000); }, InFile::as_typed},
        {{"--group", "GROUP", "The group that new inputs must suit, and are saved in"},
         [](Options& o) { return as_text(o.group); }},
        {{"--validator", "FILE", "A program or a .ctd file that says whether an input is valid"},
         [](Options& o) { return as_text(o.validator); }, InFile::as_path, Repeated::for_judging},
        {{"--validator-protocol", "NAME", "How it accepts: kattis (exit 42, the default) or testlib (exit 0)"},
         [](Options& o) { return as_choice(o.validator_protocol, {"kattis", "testlib"}); },
         InFile::as_typed, Repeated::for_judging},
        {{"--reference", "FILE", "A right solution, for the answers"},
         [](Options& o) { return as_text(o.reference); },
         InFile::as_path, Repeated::for_judging},
        {{"--time-limit", "SECONDS", "In place of the problem's limit"},
         [](Options& o) { return as_number(o.time_limit, 0.001, 3600); },
         InFile::as_typed, Repeated::for_judging},
        {{"--memory-limit", "MIB", "In place of the problem's limit"},
         [](Options& o) { return as_whole_number(o.memory_limit, 1, 1 << 20); },
         InFile::as_typed, Repeated::for_judging},
        {{"--ignore-exit", "", "Accept a right output after a crash or a non-zero exit"},
         [](Options& o) { return as_flag(o.ignore_exit); },
         InFile::as_typed, Repeated::for_judging},
        {{"--language", "NAME", "The language of what you name, whatever its extension"},
         [](Options& o) { return as_text(o.language); },
         InFile::never, Repeated::for_judging},
        {{"--style", "STYLE", "program or function; by default told from the file"},
         [](Options& o) { return as_choice(o.style, {"program", "function"}); },
         InFile::never, Repeated::for_judging},
        {{"--include", "DIR", "Also seek your headers and modules here; may be repeated", "-I"},
         [](Options& o) { return as_texts(o.include_folders, "a folder", is_a_folder); },
         InFile::as_path, Repeated::for_judging},
        {{"--define", "NAME[=VALUE]", "A macro, in C and C++; may be repeated", "-D"},
         [](Options& o) { return as_macros(o.defines, o.undefines, "NAME or NAME=VALUE", is_a_macro); },
         InFile::as_typed, Repeated::for_judging},
        {{"--undefine", "NAME", "Take a macro away, such as ONLINE_JUDGE; may be repeated", "-U"},
         [](Options& o) { return as_macros(o.undefines, o.defines, "a name", is_a_name); },
         InFile::as_typed, Repeated::for_judging},
        {{"--std", "STANDARD", "Of C or C++, such as c++17"},
         [](Options& o) {
             return as_text(o.standard, "one such as c++17, gnu++23, c11 or 17", is_a_standard);
         },
         InFile::as_typed, Repeated::for_judging},
        {{"--input-file", "NAME", "The program reads this file, not standard input"},
         [](Options& o) { return as_file_name(o.input_file); },
         InFile::as_typed, Repeated::for_judging},
        {{"--output-file", "NAME", "The program writes this file, not standard output"},
         [](Options& o) { return as_file_name(o.output_file); },
         InFile::as_typed, Repeated::for_judging},
        {{"--compare", "HOW", "Compare by tokens, lines or exact bytes"},
         [](Options& o) { return as_choice(o.compare, Comparison::unit_names); },
         InFile::as_typed, Repeated::for_judging},
        {{"--tolerance", "ERROR", "The absolute or relative error allowed in numbers"},
         [](Options& o) { return as_number(o.tolerance, 0, 1e9); },
         InFile::as_typed, Repeated::for_judging},
        {{"--checker", "FILE", "The source of a checker that judges the output"},
         [](Options& o) { return as_text(o.checker); },
         InFile::as_path, Repeated::for_judging, {"--compare", "--tolerance"}},
        {{"--checker-protocol", "NAME",
          "How the checker is called: kattis (the default) or testlib"},
         [](Options& o) { return as_choice(o.checker_protocol, {"kattis", "testlib"}); },
         InFile::as_typed, Repeated::for_judging},
        {{"--interactor", "FILE", "The source of an interactor that talks to the program"},
         [](Options& o) { return as_text(o.interactor); },
         InFile::as_path, Repeated::for_judging, file_settings},
        {{"--interactor-protocol", "NAME",
          "How the interactor is called: kattis (the default) or testlib"},
         [](Options& o) { return as_choice(o.interactor_protocol, {"kattis", "testlib"}); },
         InFile::as_typed, Repeated::for_judging},
        {{"--interactive", "", "Refuse to judge without an interactor"},
         [](Options& o) { return as_flag(o.interactive); },
         InFile::as_typed},
        {{"--template", "FILE", "Copy this into each folder, as main with its extension"},
         [](Options& o) { return as_text(o.template_file); },
         InFile::as_path},
        {{"--lang", "CODE", "The statement's language, such as sv; by default English"},
         [](Options& o) { return as_text(o.statement_language); }},
        {{"--csv", "FILE", "Write one row for each solution, for a spreadsheet"},
         [](Options& o) { return as_text(o.csv); }},
        {{"--json", "FILE", "Write the result as JSON; - is standard output"},
         [](Options& o) { return as_text(o.json); }},
        {{"--junit", "FILE", "Write the result as JUnit XML"},
         [](Options& o) { return as_text(o.junit); }},
        {{"--html", "FILE", "Write the result as one page that needs no network"},
         [](Options& o) { return as_text(o.html); }},
    };
    // clang-format on
    return table;
}

Strings answering_settings() {
    Strings names;
    for (const Strings& set : {limit_settings, file_settings, validator_settings,
                               comparison_settings, interactor_settings})
        append(names, set);
    return names;
}

Strings judging_settings() {
    Strings names = {"--case", "--ignore-exit"};
    for (const Strings& set : {source_settings, build_settings, answering_settings()})
        append(names, set);
    return names;
}

void take_settings(CommandLine& line, Options& options, const Strings& names) {
    for (const std::string& name : names) {
        const auto is_it = [&](const Setting& setting) { return setting.text.name == name; };
        const Setting& setting =
            settings().at(std::ranges::find_if(settings(), is_it) - settings().begin());
        line.option(setting.text, setting.bind(options));
        line.excludes(name, setting.excludes);
    }
    if (contains(names, "--checker")) line.needs("--checker-protocol", "--checker");
    options.has_own_sources |= contains(names, "--include");
}

void take_settings_files(const CommandLine& line, Options& options) {
    for (const Setting& setting : settings()) {
        if (setting.in_file != Setting::InFile::never && line.takes(setting.text.name))
            options.open_settings.push_back(setting.text.name);
    }
}

void take_judging_settings_files(Options& options) {
    options.open_settings = judging_settings();
    options.open_settings.emplace_back("--reference");
}

void note_typed_settings(const CommandLine& line, Options& options) {
    for (const Setting& setting : settings()) {
        const std::string& name = setting.text.name;
        if (!line.takes(name)) continue;
        if (setting.repeated == Setting::Repeated::always)
            append(options.machine_words, line.words_of({name}));
        if (setting.repeated == Setting::Repeated::for_judging)
            append(options.judging_words, line.words_of({name}));

        // Lists add up. Any other setting gives way to what is typed.
        Strings rivals = line.excluded_by(name);
        if (setting.bind(options).takes != Binding::Takes::many_values) rivals.push_back(name);
        if (!line.words_of(rivals).empty()) std::erase(options.open_settings, name);
    }
}

}  // namespace judge::cli
