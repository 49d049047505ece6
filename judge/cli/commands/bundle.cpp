#include "cli/context.hpp"
#include "support/bounds.hpp"
#include "support/encoding.hpp"

namespace judge::cli {
namespace {

void declare_bundle(CommandLine& line, Options& options) {
    line.operand("FILE", as_texts(options.files));
    take_settings(line, options, {"--include"});
    take_settings_files(line, options);
    // A judge.json's macros are for this machine, as LOCAL is, and stay out of what is submitted.
    take_settings(line, options, {"--define", "--language"});
}

std::string lines_defining(const Strings& macros) {
    std::string lines;
    for (std::string macro : macros) {
        if (!contains(macro, '=')) macro += "=1";
        lines += "#define " + macro.replace(macro.find('='), 1, " ") + "\n";
    }
    return lines;
}

Exit print_bundle(const Options& options) {
    Context context(options, STDERR_FILENO);
    const fs::path file = options.files.front();
    const std::string text = to_utf8(read_file_or_pipe(file, max_source_bytes), file);
    const Language& language = language_of({file, options.language}, context.languages());
    const Problem none;
    Bundle joined = bundle(file, text, language, search_for_solution(options, none, file));
    if (language.local.kind == LocalRules::Kind::headers)
        joined.text.insert(0, lines_defining(options.defines));

    for (const std::string& warning : joined.warnings)
        context.console().print("warning: " + visible_line(warning) + "\n");
    Console(STDOUT_FILENO).print(joined.text);
    return Exit::success;
}

}  // namespace

Subcommand bundle_command() {
    return {
        {"bundle",
         "Print a source with its local headers or modules, as the one file to submit\n"
         "Each -D that you type is written in at the top. Those of a judge.json are not.",
         {"judge bundle main.cpp -I ~/ac-library > submit.cpp", "judge bundle main.py | wl-copy"}},
        declare_bundle,
        print_bundle};
}

}  // namespace judge::cli
