#include "report/read_report.hpp"

#include <charconv>

#include "report/json_report.hpp"
#include "support/bounds.hpp"

namespace judge {
namespace {

constexpr auto largest = static_cast<std::int64_t>(max_seed);

template <typename Enum, typename Names>
Enum read_name(const JsonValue& value, const Names& names) {
    const auto name = std::find(names.begin(), names.end(), value.text());
    if (name != names.end()) return static_cast<Enum>(name - names.begin());
    value.fail("is unknown", suggest(value.text(), Strings(names.begin(), names.end())));
}

template <typename Read>
auto read_list(const JsonValue& object, std::string_view key, Read read) {
    std::vector<decltype(read(object))> items;
    if (const auto list = object.find(key)) {
        for (const JsonValue& item : list->items()) items.push_back(read(item));
    }
    return items;
}

Verdict read_verdict(const JsonValue& value) {
    return read_name<Verdict>(value, verdict_names);
}

std::size_t read_count(const JsonValue& object, std::string_view key) {
    return object[key].integer(0, largest);
}

Limits read_limits(const JsonValue& limits) {
    const double seconds = limits["time_s"].number(0, 1e9);
    return {seconds, seconds, read_count(limits, "memory_mib"), read_count(limits, "output_mib")};
}

CaseSummary read_case_summary(const JsonValue& entry) {
    return {entry["id"].text(), read_count(entry, "seed"), entry["hash"].text()};
}

CaseResult read_case(const JsonValue& entry) {
    CaseSummary summary = read_case_summary(entry);
    return {std::move(summary.id),
            summary.seed,
            std::move(summary.hash),
            read_verdict(entry["verdict"]),
            entry["cpu_ms"].number(0, 1e15),
            entry["wall_ms"].number(0, 1e15),
            read_count(entry, "memory_kib"),
            entry["message"].text(),
            nullptr};
}

Rule read_rule(const JsonValue& entry) {
    return {entry["cases"].text(), read_list(entry, "permitted", read_verdict),
            read_list(entry, "required", read_verdict), entry["message"].text()};
}

SubmissionResult read_solution(const JsonValue& entry) {
    SubmissionResult result;
    result.problem = entry["problem"].text();
    result.solution = entry["solution"].text();
    entry.read_into("language", result.language);
    entry.read_into("style", result.style);
    entry.read_into("source_hash", result.source_hash);
    entry.read_into("message", result.message);
    entry.read_into("on_every_case", result.on_every_case);
    result.bytes = read_count(entry, "bytes");
    result.chars = read_count(entry, "chars");
    result.limits = read_limits(entry["limits"]);
    result.expectation = {read_list(entry, "expected", read_verdict),
                          read_list(entry, "rules", read_rule)};
    if (const auto verdict = entry.find("verdict")) result.verdict = read_verdict(*verdict);
    result.as_expected = entry["as_expected"].flag();
    result.cases_total = read_count(entry, "cases_total");
    result.cases = read_list(entry, "cases", read_case);
    return result;
}

ProblemSummary read_problem(const JsonValue& entry) {
    return {entry["name"].text(),
            entry["title"].text(),
            read_limits(entry["limits"]),
            entry["all_cases"].flag() ? Coverage::whole : Coverage::part,
            read_list(entry, "cases", read_case_summary),
            entry["rules_hash"].text(),
            entry["notes"].texts()};
}

}  // namespace

std::optional<Shard> parse_shard(std::string_view text) {
    Shard shard{0, 0};
    const char* slash = std::from_chars(text.begin(), text.end(), shard.index).ptr;
    if (slash == text.end() || *slash != '/') return std::nullopt;
    const char* end = std::from_chars(slash + 1, text.end(), shard.count).ptr;
    const bool is_share = shard.index >= 1 && shard.index <= shard.count;
    if (end != text.end() || !is_share || shard.count > static_cast<int>(max_case_count))
        return std::nullopt;
    return shard;
}

RunReport read_report(const JsonValue& report) {
    report.check_format(report_format);
    const auto kind = report.find("kind");
    if (!kind || kind->text() != "run") {
        report.fail("is not the report of a run", "", Advice::run_report);
    }
    RunReport run;
    run.seed = read_count(report, "seed");
    run.isolation = read_name<Isolation>(report["isolation"], isolation_names);
    if (const auto shard = report.find("shard")) {
        run.shard = parse_shard(shard->text());
        if (!run.shard) shard->fail("must be K/N, with K from 1 to N");
    }
    run.problems = read_list(report, "problems", read_problem);
    for (const JsonValue& entry : report["results"].items())
        run.results.push_back(read_solution(entry));
    return run;
}

RunReport read_report(const fs::path& file) {
    return read_report(JsonValue::read(file, max_report_bytes));
}

}  // namespace judge
