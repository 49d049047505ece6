#include "results/merge.hpp"

#include "cli/outputs.hpp"
#include "report/terminal/run_printer.hpp"
#include "results/run_json.hpp"

namespace judge::cli {
namespace {

void declare_merge(CommandLine& line, Options& options) {
    line.operand("SHARD.json", as_texts(options.files));
    line.more_operands("SHARD.json", options.files);
    take_settings(line, options, report_settings);
}

Exit merge_reports(const Options& options) {
    check_outputs(options);
    std::vector<ShardReport> shards;
    for (const std::string& file : options.files)
        shards.push_back({file, read_report(fs::path(file))});
    const RunReport run = merge(shards);
    Console console(descriptor_for_people(options));
    const Hints none;  // a report does not say how its solutions were named
    RunPrinter(console, run, none).print_all();
    write_reports(options, run, none);
    require_some_judged(run);
    return exit_for(run);
}

}  // namespace

Subcommand merge_command() {
    return {{"merge",
             "Join the reports of all shards into that of one run",
             {"judge run --shard 1/2 --json 1.json", "judge run --shard 2/2 --json 2.json",
              "judge merge 1.json 2.json --json all.json"}},
            declare_merge,
            merge_reports};
}

}  // namespace judge::cli
