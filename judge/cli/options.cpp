#include "cli/options.hpp"

#include "cli/settings_files.hpp"
#include "results/result.hpp"
#include "support/pattern.hpp"

namespace judge::cli {

BuildOptions Options::build() const {
    return {defines, standard, debug ? BuildOptions::Debug::strict : BuildOptions::Debug::off};
}

void add_machine_options(CommandLine& line, Options& options) {
    line.text({"--root", "DIR", "The workspace; by default the nearest one upward"}, options.root);
    line.text({"--cache-dir", "DIR", "The cache; by default ~/.cache/judge"}, options.cache_dir);
    line.choice(
        {"--isolation", "LEVEL", "full, reduced or none; by default the best of the first two"},
        {isolation_names.begin(), isolation_names.end()}, options.isolation);
    line.whole_number({"--jobs", "N", "Cases to run at once; by default one for each core"},
                      {1, 256}, options.jobs);
    line.copy_given({"--root", "--cache-dir", "--isolation"}, options.machine_words);
}

void add_seed_option(CommandLine& line, Options& options) {
    line.whole_number({"--seed", "N", "The seed of the generated cases; by default 1"},
                      {0, max_seed}, options.seed);
}

void add_keep_going_option(CommandLine& line, Options& options) {
    line.flag("--keep-going", "Do not stop at a solution's first failing case", options.keep_going);
}

void add_limit_options(CommandLine& line, Options& options) {
    line.number({"--time-limit", "SECONDS", "In place of the problem's limit"}, {0.001, 3600},
                options.time_limit);
    line.whole_number({"--memory-limit", "MIB", "In place of the problem's limit"}, {1, 1 << 20},
                      options.memory_limit);
    line.copy_given({"--time-limit", "--memory-limit"}, options.judging_words);
}

void add_source_options(CommandLine& line, Options& options) {
    line.text({"--language", "NAME", "The files' language, whatever their extension"},
              options.language);
    line.choice({"--style", "STYLE", "program or function; by default told from the file"},
                {"program", "function"}, options.style);
    line.copy_given({"--language", "--style"}, options.judging_words);
}

void add_include_option(CommandLine& line, Options& options) {
    options.has_own_sources = true;
    line.texts(
        {"--include", "DIR", "Also seek your headers and modules here; may be repeated", "-I"},
        "a folder", [](const std::string& folder) { return fs::is_directory(folder); },
        options.include_folders);
    line.copy_given({"--include"}, options.judging_words);
}

void add_define_option(CommandLine& line, Options& options) {
    const auto is_macro = [](const std::string& value) {
        return Pattern("^[A-Za-z_][A-Za-z0-9_]*([(=]|$)").found_in(first_line(value)) &&
               first_line(value) == value;
    };
    line.texts({"--define", "NAME[=VALUE]", "A macro, in C and C++; may be repeated", "-D"},
               "NAME or NAME=VALUE", is_macro, options.defines);
    line.copy_given({"--define"}, options.judging_words);
}

void add_build_options(CommandLine& line, Options& options) {
    add_include_option(line, options);
    add_define_option(line, options);
    line.custom({"--std", "STANDARD", "Of C or C++, such as c++17"},
                "one such as c++17, gnu++23, c11 or 17", [&options](const std::string& value) {
                    options.standard = value;
                    return Pattern("^((c|gnu)(\\+\\+)?)?[0-9][0-9a-z]$").found_in(value);
                });
    line.copy_given({"--std"}, options.judging_words);
}

void add_debug_option(CommandLine& line, Options& options) {
    line.flag("--debug",
              "Build C and C++ with sanitizers, to find the line of a bad index or overflow",
              options.debug);
    line.copy_given({"--debug"}, options.judging_words);
}

void add_file_options(CommandLine& line, Options& options) {
    const auto add = [&](const OptionText& option, std::string& target) {
        line.custom(option, "a file's name, with no folder",
                    [&target](const std::string& name) { return is_file_name(target = name); });
        line.copy_given({option.name}, options.judging_words);
    };
    add({"--input-file", "NAME", "The program reads this file, not standard input"},
        options.input_file);
    add({"--output-file", "NAME", "The program writes this file, not standard output"},
        options.output_file);
}

void add_interactor_options(CommandLine& line, Options& options) {
    line.text({"--interactor", "FILE", "The source of an interactor that talks to the program"},
              options.interactor);
    line.choice({"--interactor-protocol", "NAME",
                 "How the interactor is called: kattis (the default) or testlib"},
                {"kattis", "testlib"}, options.interactor_protocol);
    line.flag("--interactive", "Refuse to judge without an interactor", options.interactive);
    line.excludes("--interactor", {"--input-file", "--output-file"});
    line.copy_given({"--interactor", "--interactor-protocol"}, options.judging_words);
}

void add_comparison_options(CommandLine& line, Options& options) {
    options.settings_keys = all_settings_keys();
    line.choice({"--compare", "HOW", "Compare by tokens, lines or exact bytes"},
                Comparison::unit_names, options.compare);
    line.number({"--tolerance", "ERROR", "The absolute or relative error allowed in numbers"},
                {0, 1e9}, options.tolerance);
    line.text({"--checker", "FILE", "The source of a checker that judges the output"},
              options.checker);
    line.choice({"--checker-protocol", "NAME",
                 "How the checker is called: kattis (the default) or testlib"},
                {"kattis", "testlib"}, options.checker_protocol);
    line.needs("--checker-protocol", "--checker");
    line.excludes("--checker", {"--compare", "--tolerance"});
    line.copy_given({"--compare", "--tolerance", "--checker", "--checker-protocol"},
                    options.judging_words);
}

void add_judging_options(CommandLine& line, Options& options) {
    line.texts({"--case", "ID_OR_GROUP", "Only this case or group; may be repeated"},
               options.cases);
    add_limit_options(line, options);
    line.flag("--ignore-exit", "Accept a right output after a crash or a non-zero exit",
              options.ignore_exit);
    line.copy_given({"--ignore-exit"}, options.judging_words);
    add_source_options(line, options);
    add_build_options(line, options);
    add_file_options(line, options);
    add_comparison_options(line, options);
    add_interactor_options(line, options);
}

void add_generator_option(CommandLine& line, Options& options) {
    line.text({"--generator", "FILE", "A program that prints a case, given a seed as its argument"},
              options.generator);
}

void add_reference_option(CommandLine& line, Options& options) {
    line.text({"--reference", "FILE", "A right solution, for the answers"}, options.reference);
}

void add_json_option(CommandLine& line, Options& options) {
    line.text({"--json", "FILE", "Write the result as JSON; - is standard output"}, options.json);
}

void add_html_option(CommandLine& line, Options& options) {
    line.text({"--html", "FILE", "Write the result as one page that needs no network"},
              options.html);
}

void add_report_options(CommandLine& line, Options& options) {
    add_json_option(line, options);
    line.text({"--junit", "FILE", "Write the result as JUnit XML"}, options.junit);
    add_html_option(line, options);
}

}  // namespace judge::cli
