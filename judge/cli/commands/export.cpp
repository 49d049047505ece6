#include "cli/context.hpp"
#include "support/encoding.hpp"
#include "workflows/export_problem.hpp"

namespace judge::cli {
namespace {

struct ExportCall : Options {
    std::optional<PackageVersion> version;
};

void declare_export(CommandLine& line, ExportCall& options) {
    line.operand("PROBLEM", as_text(options.problem));
    line.option({"--output", "FILE", "The .zip file to write", "-o"}, as_text(options.output));
    line.option({"--format", "VERSION", "2025-09 (the default), or legacy, which DOMjudge imports"},
                as_choice(options.version, package_version_names));
    take_settings(line, options, {"--seed"});
    take_settings(line, options, limit_settings);
}

Exit write_package(const ExportCall& options) {
    if (!is_zip(options.output))
        throw CallError("name the .zip file to write, as in: -o problem.zip");
    if (resolved(options.output) == resolved(*options.problem))
        throw CallError("the package would overwrite {}; give it another name", options.output);
    Context context(options);
    const Problem problem = context.open();
    const PackageVersion version = options.version.value_or(PackageVersion::current);
    const StopWhen interrupted(catch_interrupt());
    ExportResult result =
        export_problem(context.machine(), context.workspace(), problem, options.seed, version,
                       options.output, context.progress(), interrupted.token());

    const std::string name = fs::path(options.output).stem();
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos)
        result.notes.push_back(
            "warning: the format allows only a to z and digits in a package's name, so not " +
            name);
    Console& console = context.console();
    const auto is_routine = [](const std::string& note) { return !note.starts_with("warning:"); };
    std::stable_partition(result.notes.begin(), result.notes.end(), is_routine);
    for (const std::string& note : result.notes)
        console.print(
            "  " +
            console.paint(is_routine(note) ? Tone::quiet : Tone::warning, visible_line(note)) +
            "\n");
    for (const std::string& fault : result.faults)
        console.print("  " + console.paint(Tone::bad, visible_line(fault)) + "\n");
    const std::string file = visible_line(options.output);
    if (!result.faults.empty()) {
        console.print(console.paint(Tone::bad, file + " is not written") + "\n");
        return Exit::solution_failed;
    }
    console.print(
        fmt::format("{}: a {} package with {} and {}; every verdict and score is the same in it\n",
                    console.paint(Tone::good, "wrote " + file),
                    package_version_names.at(static_cast<std::size_t>(version)),
                    counted(result.cases, "case"), counted(result.solutions, "solution")));
    return Exit::success;
}

}  // namespace

Subcommand export_command() {
    return {
        {"export",
         "Write a problem as a Kattis package, and check it by judging that\n"
         "It fails unless every stored solution gets the same verdict and score there.",
         {"judge export rooks -o rooks.zip", "judge export rooks --format legacy -o rooks.zip"}},
        declare_export,
        write_package};
}

}  // namespace judge::cli
