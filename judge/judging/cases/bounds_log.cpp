#include "judging/cases/bounds_log.hpp"

#include "judging/cases/grammar.hpp"
#include "support/bounds.hpp"
#include "toolchain/work_files.hpp"

namespace judge {
namespace {

constexpr const char* bounds_variable = "JUDGE_BOUNDS";
constexpr const char* testlib_log_option = "--testOverviewLogFileName";
constexpr const char* bounds_file = "bounds-reached";

bool mentions(const JuryProgram& validator, std::string_view text) {
    return std::ranges::any_of(validator.program().files, [&](const auto& file) {
        return file.second.find(text) != std::string::npos;
    });
}

/// Integers of any length are compared exactly.
bool is_below(const std::string& a, const std::string& b) {
    const long double x = std::strtold(a.c_str(), nullptr), y = std::strtold(b.c_str(), nullptr);
    if (x != y) return x < y;
    const auto size_of = [](const std::string& number) { return std::pair(number.size(), number); };
    return a.starts_with('-') ? size_of(b) < size_of(a) : size_of(a) < size_of(b);
}

}  // namespace

BoundsLog::BoundsLog(std::string_view text) {
    for (const std::string_view line : split_lines(text)) {
        const std::size_t open = line.find('"'), close = line.rfind("\":");
        if (close == std::string_view::npos || close <= open) continue;
        const std::string_view kind = trim(line.substr(0, open));
        const std::string name(line.substr(open + 1, close - open - 1));
        const Strings words = split_words(line.substr(close + 2));
        if (kind.empty()) {
            names_[name][0].is_reached = contains(words, "min-value-hit");
            names_[name][1].is_reached = contains(words, "max-value-hit");
        }
        if (words.size() != 2 || !names_.contains(name)) continue;
        for (const bool is_upper : {false, true}) {
            if (words[is_upper] == "?") continue;
            if (kind == "constant-bounds") names_[name][is_upper].bound = words[is_upper];
            if (kind == "values") names_[name][is_upper].nearest = words[is_upper];
        }
    }
}

void BoundsLog::add(const BoundsLog& other) {
    for (const auto& [name, theirs] : other.names_) {
        auto& ours = names_.emplace(name, theirs).first->second;
        for (const bool is_upper : {false, true}) {
            End& end = ours[is_upper];
            const End& more = theirs[is_upper];
            end.is_reached |= more.is_reached;
            if (end.bound != more.bound) end.bound.clear();
            if (end.nearest.empty()) continue;
            if (more.nearest.empty() || is_below(end.nearest, more.nearest) == is_upper)
                end.nearest = more.nearest;
        }
    }
}

Strings BoundsLog::misses() const {
    Strings lines;
    for (const bool is_upper : {true, false}) {
        for (const auto& [name, ends] : names_) {
            const End& end = ends[is_upper];
            if (end.is_reached) continue;
            const char* unnamed = is_upper ? "its upper bound" : "its lower bound";
            lines.push_back(name + " never reaches " + (end.bound.empty() ? unnamed : end.bound));
            if (end.bound.empty() || end.nearest.empty()) continue;
            lines.back() += (is_upper ? "; the largest is " : "; the smallest is ") + end.nearest;
        }
    }
    return lines;
}

bool tells_bounds(const JuryProgram& validator) {
    return is_grammar(validator) || mentions(validator, bounds_variable) ||
           mentions(validator, testlib_log_option);
}

std::optional<BoundsLog> bounds_reached(const CaseMaker& maker, const JuryProgram& validator,
                                        Worker& worker, const std::string& input,
                                        const CaseSettings& settings, const std::stop_token& stop) {
    std::optional<BoundsLog> log;
    validator.despite_cache_loss(worker, [&] {
        Sandbox& sandbox = worker.for_jury();
        Command command = validator.command(worker, maker.limits_within(std::nullopt),
                                            CaseMaker::arguments_for(validator, settings));
        const fs::path folder =
            put_files(sandbox, command.limits, CaseMaker::files_for(validator, settings));
        const std::string file = sandbox.folder_as_seen() / bounds_file;
        command.environment.push_back(fmt::format("{}={}", bounds_variable, file));
        if (mentions(validator, testlib_log_option))
            append(command.argv, {testlib_log_option, file});
        if (!sandbox.run(command, input, stop).exited_with(protocol_of(validator).accepting_exit()))
            return;
        log.emplace(read_plain_file(folder / bounds_file, max_case_bytes).value_or(""));
    });
    return log;
}

}  // namespace judge
