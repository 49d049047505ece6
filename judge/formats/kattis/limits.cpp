// A package's limits: those in problem.yaml, and the time limit that DOMjudge keeps beside it.
#include <cmath>

#include "formats/kattis/package.hpp"
#include "support/bounds.hpp"
#include "support/files.hpp"

namespace judge::kattis {
namespace {

constexpr double least_seconds = 0.001;
constexpr double most_seconds = 3600;

/// Lines of `key = value`, without quotes or comments. The last value of a key holds.
std::map<std::string, std::string> read_ini(std::string_view text) {
    std::map<std::string, std::string> values;
    for (std::string_view line : split_lines(text)) {
        line = line.substr(0, line.find_first_of(";#"));
        const std::size_t equals = line.find('=');
        std::string_view value =
            equals == std::string_view::npos ? "" : trim(line.substr(equals + 1));
        for (const char quote : {'"', '\''}) {
            if (value.size() < 2 || value.front() != quote || value.back() != quote) continue;
            value = value.substr(1, value.size() - 2);
        }
        if (!trim(line).empty()) values[lower_case(trim(line.substr(0, equals)))] = value;
    }
    return values;
}

std::optional<std::string> time_limit_in_ini(const fs::path& file, std::string_view text,
                                             Draft& draft) {
    const auto values = read_ini(text);
    draft.name_unused(file, "", converted(values, [](const auto& entry) { return entry.first; }),
                      {"timelimit", "name", "short-name", "probid", "externalid", "color", "points",
                       "allow_submit", "allow_judge"});
    return values.contains("timelimit") ? std::optional(values.at("timelimit")) : std::nullopt;
}

/// The time limit in one of DOMjudge's files, if it is there and states one.
std::optional<double> seconds_in(const fs::path& file, Draft& draft) {
    if (!disk::exists(file)) return std::nullopt;
    const std::string text = read_text(file, max_settings_bytes);
    const auto value =
        file.extension() == ".ini" ? time_limit_in_ini(file, text, draft) : std::optional(text);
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
        const auto own = seconds_in(file, draft);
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

/// Each version has its own name for the multiplier. The other's will do if that is all there is.
DerivedLimit read_derivation(const Package& package, const JsonValue& limits, Draft& draft) {
    const fs::path file = package.folder / "problem.yaml";
    auto multipliers = limits.find("time_multipliers");
    if (multipliers && package.is_legacy && !multipliers->is_object()) {
        draft.name_unused(file, "limits.time_multipliers", "did you mean \"time_multiplier\"?");
        multipliers.reset();
    }
    if (multipliers)
        draft.name_unused(file, "limits.time_multipliers.", multipliers->keys(),
                          {"ac_to_time_limit"});
    auto own = find_number(limits, "time_multiplier", 1, 1000);
    auto other =
        multipliers ? find_number(*multipliers, "ac_to_time_limit", 1, 1000) : std::nullopt;
    if (!package.is_legacy) std::swap(own, other);
    if (own && other) {
        draft.name_unused(file,
                          package.is_legacy ? "limits.time_multipliers.ac_to_time_limit"
                                            : "limits.time_multiplier",
                          "keep one multiplier");
    }
    return {own.value_or(other.value_or(package.is_legacy ? 5 : 2)),
            find_number(limits, "time_resolution", least_seconds, most_seconds).value_or(1)};
}

}  // namespace

void read_limits(Package& package, const JsonValue& yaml, Draft& draft) {
    Problem& problem = draft.problem;
    const fs::path file = package.folder / "problem.yaml";
    const JsonValue limits = yaml.find("limits").value_or(JsonValue::parse("{}", ""));
    Strings followed = {
        "time_limit",        "memory",           "output", "code", "validation_time",
        "validation_memory", "validation_output"};
    const Strings for_deriving = {"time_multiplier", "time_multipliers", "time_resolution"};
    Strings known = {"time_safety_margin", "compilation_time", "compilation_memory",
                     "validation_passes"};
    append(known, followed);
    append(known, for_deriving);
    allow_keys(limits, known, {"generator_time", "visualizer_time"});

    const auto limit = [&](const std::string& key, double otherwise, double most) {
        return draft.at_most(most, find_number(limits, key, 1, 1e15).value_or(otherwise), file,
                             "limits." + key);
    };
    const auto size = [&](const char* key, double otherwise, double most) {
        return static_cast<std::size_t>(std::ceil(limit(key, otherwise, most)));
    };
    problem.limits.memory_mib = size("memory", 2048, 1 << 20);
    problem.limits.output_mib = size("output", 8, 1024);
    problem.limits.errors_are_output = !package.is_legacy;
    if (limits.find("code")) problem.max_submission_bytes = size("code", 0, 1 << 20) * kib;
    problem.checker_limits.cpu_s = problem.checker_limits.wall_s =
        limit("validation_time", 60, most_seconds);
    problem.checker_limits.memory_mib = size("validation_memory", 2048, 1 << 20);
    problem.checker_limits.output_mib = size("validation_output", 8, 1024);
    if (problem.most_passes > 1) followed.emplace_back("validation_passes");

    if (const auto seconds = stated_time_limit(limits, draft)) {
        problem.set_time_limit(*seconds);
        for (const std::string& key : for_deriving) {
            if (limits.find(key))
                draft.name_unused(file, "limits." + key, "the time limit is stated");
        }
    } else {
        problem.derived_limit = read_derivation(package, limits, draft);
        if (package.is_legacy && !package.is_scored) {  // more time could mean more points
            package.time_safety_margin =
                find_number(limits, "time_safety_margin", 1, 1000).value_or(2);
            followed.emplace_back("time_safety_margin");
        }
    }
    append(followed, for_deriving);
    draft.name_unused(file, "limits.", limits.keys(), followed);
}

}  // namespace judge::kattis
