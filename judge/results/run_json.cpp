#include "results/run_json.hpp"

#include <charconv>

#include "support/bounds.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

template <typename Items>
Json all_as_json(const Items& items) {
    return converted(items, [](const auto& item) { return as_json(item); });
}

}  // namespace

Json report_of(const char* kind, Json fields) {
    Json whole = {{"format", report_format}, {"kind", kind}};
    for (const auto& field : fields.items()) whole[field.key()] = std::move(field.value());
    return whole;
}

Json as_json(const RunReport& run) {
    Json fields = {{"seed", seed_as_json(run.seed)},
                   {"isolation", name_of(run.isolation)},
                   {"shard", nullptr}};
    if (run.shard) fields["shard"] = fmt::format("{}/{}", run.shard->index, run.shard->count);
    if (run.shard && run.shard->by != Shard::By::pair) {
        fields["shard_by"] = Shard::by_names.at(static_cast<std::size_t>(run.shard->by));
        fields["plan_hash"] = run.shard->plan_hash;
    }
    fields["results"] = all_as_json(run.results);
    fields["problems"] = all_as_json(run.problems);
    fields["refused_problems"] = all_as_json(run.refused_problems);
    return report_of("run", std::move(fields));
}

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
    run.seed = read_seed(report);
    run.isolation = static_cast<Isolation>(
        report["isolation"].index_in({isolation_names.begin(), isolation_names.end()}));
    if (const auto shard = report.find("shard")) {
        run.shard = parse_shard(shard->text());
        if (!run.shard) shard->fail("must be K/N, with K from 1 to N");
        if (const auto by = report.find("shard_by"))
            run.shard->by = static_cast<Shard::By>(by->index_in(Shard::by_names));
        report.read_into("plan_hash", run.shard->plan_hash);
    }
    run.problems = converted(report.items_of("problems"), read_problem_summary);
    run.results = converted(report["results"].items(), read_submission_result);
    run.refused_problems = converted(report.items_of("refused_problems"), read_refused_problem);
    return run;
}

RunReport read_report(const fs::path& file) {
    return read_report(JsonValue::parse(read_file_or_pipe(file, max_report_bytes),
                                        display_path(file), JsonValue::Null::is_absence));
}

}  // namespace judge
