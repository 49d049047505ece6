#include "judging/run/case_run.hpp"

#include "support/bounds.hpp"
#include "support/pattern.hpp"
#include "toolchain/work_files.hpp"

namespace judge {
namespace {

bool gets_arguments(const RunRules& rules, const Language& language) {
    return rules.input_route == InputRoute::arguments && language.takes_arguments;
}

Strings split_arguments(std::string_view input, std::string_view separator) {
    if (input.empty()) return {};
    if (input.ends_with('\n')) input.remove_suffix(1);
    Strings arguments;
    for (std::size_t end = 0; (end = input.find(separator)) != std::string_view::npos;) {
        arguments.emplace_back(input.substr(0, end));
        input.remove_prefix(end + separator.size());
    }
    arguments.emplace_back(input);
    return arguments;
}

/// The name of a file that the run wrote in its folder. Empty if there is none.
std::string a_written_file(const RunRules& rules, const fs::path& folder) {
    std::error_code unreadable;
    std::string first;
    for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
        const std::string name = entry.path().filename();
        if (name == rules.input_file || name.starts_with('.')) continue;
        if (fs::is_regular_file(entry.symlink_status(unreadable)) &&
            (first.empty() || name < first))
            first = name;
    }
    return first;
}

}  // namespace

Limits limits_for(const Program& program, Limits limits) {
    if (!program.instrument.empty()) {
        constexpr double slowdown = 100;
        constexpr double start_up_s = 30;
        constexpr std::size_t own_mib = 512;
        limits.cpu_s = limits.wall_s = slowdown * limits.wall_s + start_up_s;
        limits.memory_mib += own_mib;
    }
    if (!program.build.is_debug()) return limits;
    constexpr std::size_t sanitizers_own_mib = 128;
    limits.cpu_s *= debug_allowance;
    limits.wall_s *= debug_allowance;
    limits.memory_mib = limits.memory_mib * debug_allowance + sanitizers_own_mib;
    return limits;
}

std::string objection_as_arguments(const RunRules& rules, std::string_view input) {
    if (rules.input_route != InputRoute::arguments) return "";
    if (input.size() > max_argument_bytes)
        return fmt::format("is over the limit of {} KiB of arguments", max_argument_bytes / kib);
    if (split_arguments(input, rules.argument_separator).size() > max_argument_count)
        return "is over the limit of " + counted(max_argument_count, "argument");
    return contains(input, '\0') ? "holds a NUL byte, which no argument can" : "";
}

Strings input_arguments(const RunRules& rules, const Language& language, std::string_view input) {
    if (const std::string objection = objection_as_arguments(rules, input); !objection.empty())
        throw JuryError("the input {}", objection);
    return gets_arguments(rules, language) ? split_arguments(input, rules.argument_separator)
                                           : Strings();
}

std::string_view standard_input(const RunRules& rules, const Language& language,
                                std::string_view input) {
    if (input.empty() || gets_arguments(rules, language)) return language.empty_input;
    return input;
}

Command prepare_run(const RunRules& rules, Sandbox& sandbox, const Program& program,
                    const std::string& input, const CaseSettings& settings, const Limits& limits) {
    Command command = program.command(limits, settings.submission_args);
    append(command.argv, input_arguments(rules, *program.language, input));
    if (!rules.output_file.empty()) command.limits.folder_mib += limits.output_mib;

    FileSet files = settings.files;
    if (!files.empty() || (rules.submissions_see_sources && !program.is_renamed))
        files.insert(program.files.begin(), program.files.end());
    if (!rules.input_file.empty()) files[rules.input_file] = input;
    if (files.empty()) return command;

    for (const auto& [name, bytes] : files) command.limits.folder_mib += bytes.size() / mib;
    put_files(sandbox, command.limits, files);
    return command;
}

std::string_view piped_input(const RunRules& rules, const Program& program,
                             const std::string& input) {
    return rules.input_file.empty() ? standard_input(rules, *program.language, input) : "";
}

std::string collect_output(const RunRules& rules, Sandbox& sandbox, const Limits& limits,
                           Run& run) {
    if (rules.output_file.empty()) {
        if (!run.output.empty()) return "";
        const std::string written = a_written_file(rules, sandbox.last_folder());
        return written.empty() ? ""
                               : fmt::format("it wrote the file {} and printed nothing", written);
    }

    const fs::path folder = sandbox.last_folder();
    const std::size_t most_bytes = limits.output_mib * mib;
    const auto bytes = read_plain_file(folder / rules.output_file, most_bytes + 1);
    const bool has_printed = !std::exchange(run.output, bytes.value_or("")).empty();
    if (run.output.size() > most_bytes) run.breach = Breach::output;
    if (bytes) return "";
    const std::string other = a_written_file(rules, folder);
    return fmt::format("it wrote no file {}{}", rules.output_file,
                       !other.empty() ? ", but wrote " + other
                       : has_printed  ? ", and what it printed does not count"
                                      : "");
}

std::optional<Run> run_forked(Worker& worker, const Program& program, const Command& command,
                              std::string_view input, const std::stop_token& stop) {
    const auto& server = program.language->fork_server;
    const bool is_one_script = program.is_renamed && program.style == Style::program;
    if (!server || !is_one_script || !program.instrument.empty()) return std::nullopt;
    const Strings launch = program.expand(server->command, command.limits).argv;
    return worker.fork_servers().run(launch, server->file, command, input, stop);
}

bool has_filled_its_heap(const Run& run, const Language& language) {
    return run.breach == Breach::none && !run.exited_with(0) && !language.out_of_memory.empty() &&
           Pattern(language.out_of_memory).found_in(run.errors);
}

}  // namespace judge
