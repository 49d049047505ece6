#include "cli/options.hpp"

#include <cmath>

#include "report/read_report.hpp"

namespace judge::cli {
namespace {

using Store = decltype(OptionSpec::store);

Store flag(bool Options::*field) {
    return [field](Options& options, const std::string&) { options.*field = true; };
}

Store text(std::string Options::*field) {
    return [field](Options& options, const std::string& value) {
        if (value.empty()) throw std::invalid_argument("given a value");
        options.*field = value;
    };
}

Store number(std::optional<double> Options::*field, double lowest, double highest) {
    return [=](Options& options, const std::string& value) {
        const auto parsed = parse_number(value);
        if (!parsed || *parsed < lowest || *parsed > highest) {
            throw std::invalid_argument(fmt::format("a number from {} to {}", lowest, highest));
        }
        options.*field = parsed;
    };
}

template <typename Field>
Store whole_number(Field Options::*field, std::uint64_t lowest, std::uint64_t highest) {
    return [=](Options& options, const std::string& value) {
        const double parsed = parse_number(value).value_or(-1);
        if (parsed < static_cast<double>(lowest) || parsed > static_cast<double>(highest) ||
            parsed != std::floor(parsed)) {
            throw std::invalid_argument(
                fmt::format("a whole number from {} to {}", lowest, highest));
        }
        options.*field = static_cast<std::uint64_t>(parsed);
    };
}

/// The names stand in the order of the enum's values.
template <typename Enum, typename Field>
Store choice(Field Options::*field, const Strings& names) {
    return [=](Options& options, const std::string& value) {
        const auto name = std::find(names.begin(), names.end(), value);
        if (name == names.end()) throw std::invalid_argument("one of " + join(names, ", "));
        options.*field = static_cast<Enum>(name - names.begin());
    };
}

void store_shard(Options& options, const std::string& value) {
    options.shard = parse_shard(value);
    if (!options.shard) throw std::invalid_argument("K/N, with K from 1 to N");
}

}  // namespace

const std::vector<OptionSpec>& all_options() {
    using O = Options;
    constexpr auto again = OptionSpec::Use::repeated_again;
    static const std::vector<OptionSpec> options = {
        {"--root", "DIR", "The workspace; by default the nearest one upward", text(&O::root),
         again},
        {"--cache-dir", "DIR", "The cache; by default ~/.cache/judge", text(&O::cache_dir), again},
        {"--isolation", "LEVEL", "full, reduced or none; by default the best of the first two",
         choice<Isolation>(&O::isolation, {isolation_names.begin(), isolation_names.end()}), again},
        {"--jobs", "N", "Cases to run at once; by default one for each core",
         whole_number(&O::jobs, 1, 256)},
        {"--seed", "N", "The seed of the generated cases; by default 1",
         whole_number(&O::seed, 0, max_seed)},
        {"--case", "ID_OR_GROUP", "Only this case or group; may be repeated",
         [](O& o, const std::string& id) { o.cases.push_back(id); }, OptionSpec::Use::many},
        {"--time-limit", "SECONDS", "In place of the problem's limit",
         number(&O::time_limit, 0.001, 3600), again},
        {"--memory-limit", "MIB", "In place of the problem's limit",
         whole_number(&O::memory_limit, 1, 1 << 20), again},
        {"--language", "NAME", "The files' language, whatever their extension", text(&O::language),
         again},
        {"--style", "STYLE", "program or function; by default told from the file",
         choice<Style>(&O::style, {"program", "function"}), again},
        {"--ignore-exit", "", "Accept a right output after a crash or a non-zero exit",
         flag(&O::ignore_exit), again},
        {"--keep-going", "", "Do not stop at a solution's first failing case",
         flag(&O::keep_going)},
        {"--shard", "K/N", "Judge only share K of N; join the reports with judge merge",
         store_shard},
        {"--watch", "", "Judge again on each save, the last failing case first", flag(&O::watch)},
        {"--compare", "HOW", "Compare by tokens, lines or exact bytes",
         choice<Comparison::Unit>(&O::compare, Comparison::unit_names), again},
        {"--tolerance", "ERROR", "The absolute or relative error allowed in numbers",
         number(&O::tolerance, 0, 1e9), again},
        {"--checker", "FILE", "The source of a checker that judges the output", text(&O::checker),
         again},
        {"--checker-protocol", "NAME", "How the checker is called: kattis (the default) or testlib",
         choice<Protocol>(&O::checker_protocol, {"kattis", "testlib"}), again},
        {"--generator", "FILE", "A program that prints a case, given a seed as its argument",
         text(&O::generator)},
        {"--reference", "FILE", "A right solution, for the answers", text(&O::reference)},
        {"--json", "FILE", "Write the result as JSON; - is standard output", text(&O::json)},
        {"--junit", "FILE", "Write the result as JUnit XML", text(&O::junit)},
        {"--html", "FILE", "Write the result as one page that needs no network", text(&O::html)},
        {"--baseline", "OLD.json", "List what changed since that report; fail only on what is new",
         text(&O::baseline)},
        {"--strict-bytes", "", "Count a solution that grew as a regression",
         flag(&O::strict_bytes)},
        {"--markdown", "", "Print a table for a README", flag(&O::markdown)},
        {"--sort", "KEY", "bytes (the default) or time",
         choice<BoardOrder>(&O::sort, {"bytes", "time"})},
        {"--answer", "", "Print the answer, not the input", flag(&O::answer)},
        {"--name", "NAME", "Store it under this name; a longer file of that name is replaced",
         text(&O::name)},
        {"--replace", "", "Replace a stored file of the same name, whatever its size",
         flag(&O::replace)},
        {"--for", "SECONDS", "The most time to spend; by default 10 for stress, 30 for bench",
         number(&O::seconds, 0.001, 1e6)},
        {"--shrink-for", "SECONDS", "The most time to spend shrinking; by default 10",
         number(&O::shrink_seconds, 0, 1e6)},
        {"--save", "NAME", "Store the failing case as regression/NAME", text(&O::save)},
        {"--against", "GIT_REV", "Time the file beside its version in that commit",
         text(&O::against)},
        {"--fail-if-slower", "PERCENT",
         "Exit 1 if a solution is surely this much slower than the first",
         number(&O::fail_if_slower, 0, 1e6)},
    };
    return options;
}

}  // namespace judge::cli
