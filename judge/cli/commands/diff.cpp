#include "cli/outputs.hpp"
#include "report/json/json_report.hpp"
#include "results/run_json.hpp"

namespace judge::cli {
namespace {

void declare_diff(CommandLine& line, Options& options) {
    line.operand("OLD.json", as_texts(options.files));
    line.operand("NEW.json", as_texts(options.files));
    take_settings(line, options, {"--strict-bytes", "--json"});
}

Exit compare_reports(const Options& options) {
    check_outputs(options);
    const RunReport before = read_report(fs::path(options.files[0]));
    const RunReport after = read_report(fs::path(options.files[1]));
    const auto changes =
        diff(before, after, options.strict_bytes ? Growth::is_regression : Growth::allowed);
    if (!options.json.empty()) write_output(options.json, json_of(changes));
    Console console(descriptor_for_people(options));
    return report_changes(changes, after, console);
}

}  // namespace

Subcommand diff_command() {
    return {{"diff",
             "List what changed between two runs\n"
             "Exits 1 if a solution lost its expected verdict, vanished or is now skipped.",
             {"judge diff main.json branch.json --strict-bytes"}},
            declare_diff,
            compare_reports};
}

}  // namespace judge::cli
