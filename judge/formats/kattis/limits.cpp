// A package's limits: those in problem.yaml, and the time limit that DOMjudge keeps beside it.
#include <cmath>

#include "formats/kattis/package.hpp"
#include "support/bounds.hpp"
#include "support/files.hpp"

namespace judge::kattis {
namespace {

constexpr double least_seconds = 0.001;
constexpr double most_seconds = 3600;

/// The last value of a key in lines of `key = value`, without its quotes or a comment after it.
std::optional<std::string_view> ini_value(std::string_view text, std::string_view key) {
    std::optional<std::string_view> found;
    for (std::string_view line : split_lines(text)) {
        line = line.substr(0, line.find_first_of(";#"));
        const std::size_t equals = line.find('=');
        if (lower_case(trim(line.substr(0, equals))) != key) continue;
        found = equals == std::string_view::npos ? "" : trim(line.substr(equals + 1));
        for (const char quote : {'"', '\''}) {
            if (found->size() < 2 || found->front() != quote || found->back() != quote) continue;
            found = found->substr(1, found->size() - 2);
        }
    }
    return found;
}

/// The time limit in one of DOMjudge's files, if it is there and states one.
std::optional<double> seconds_in(const fs::path& file) {
    if (!disk::exists(file)) return std::nullopt;
    const std::string text = read_text(file, max_settings_bytes);
    const auto value = file.extension() == ".ini" ? ini_value(text, "timelimit")
                                                  : std::optional<std::string_view>(text);
    if (!value) return std::nullopt;
    const auto seconds = parse_number(trim(*value));
    if (seconds && *seconds >= least_seconds && *seconds <= most_seconds) return seconds;
    throw FileError(file,
                    fmt::format("must give the time limit as a number of seconds from {} to {}",
                                least_seconds, most_seconds),
                    "write it like 2 or 1.5");
}

/// The first that states one decides, in DOMjudge's order.
std::optional<double> stated_time_limit(const JsonValue& limits, Draft& draft) {
    auto seconds = find_number(limits, "time_limit", least_seconds, most_seconds);
    std::string decider = "problem.yaml";
    for (const char* name : {"domjudge-problem.ini", ".timelimit"}) {
        const fs::path file = draft.problem.folder / name;
        const auto own = seconds_in(file);
        if (!seconds) {
            seconds = own;
            decider = name;
        } else if (own && own != seconds) {
            draft.diagnostics.warn(
                file,
                fmt::format("states a time limit of {:g} s, but the {:g} s of {} holds", *own,
                            *seconds, decider),
                "keep one");
        }
    }
    return seconds;
}

}  // namespace

void read_limits(const Package& package, const JsonValue& yaml, Draft& draft) {
    Problem& problem = draft.problem;
    const JsonValue nothing = JsonValue::parse("{}", "");
    const JsonValue limits = yaml.find("limits").value_or(nothing);
    allow_keys(
        package, limits,
        {"time_multiplier", "time_safety_margin", "time_multipliers", "time_limit",
         "time_resolution", "memory", "output", "code", "compilation_time", "compilation_memory",
         "validation_time", "validation_memory", "validation_output", "validation_passes"},
        {"generator_time", "visualizer_time"}, draft.diagnostics);
    const auto size = [&](const char* key, double otherwise, double highest) {
        return static_cast<std::size_t>(
            std::ceil(find_number(limits, key, 1, highest).value_or(otherwise)));
    };
    problem.limits.memory_mib = size("memory", 2048, 1 << 20);
    problem.limits.output_mib = size("output", 8, 1024);
    problem.limits.errors_are_output = !package.is_legacy;
    if (limits.find("code")) problem.max_submission_bytes = size("code", 0, 1 << 20) * kib;
    problem.checker_limits.cpu_s = problem.checker_limits.wall_s =
        find_number(limits, "validation_time", 1, 3600).value_or(60);
    problem.checker_limits.memory_mib = size("validation_memory", 2048, 1 << 20);
    problem.checker_limits.output_mib = size("validation_output", 8, 1024);

    if (const auto seconds = stated_time_limit(limits, draft)) {
        problem.set_time_limit(*seconds);
        return;
    }
    const JsonValue multipliers = limits.find("time_multipliers").value_or(nothing);
    problem.derived_limit = {
        package.is_legacy ? find_number(limits, "time_multiplier", 1, 1000).value_or(5)
                          : find_number(multipliers, "ac_to_time_limit", 1, 1000).value_or(2),
        find_number(limits, "time_resolution", least_seconds, most_seconds).value_or(1)};
}

}  // namespace judge::kattis
