#pragma once

#include "results/result_json.hpp"
#include "support/json.hpp"

namespace judge {

constexpr int report_format = 1;

/// The fields, after the two that start every report.
Json report_of(const char* kind, Json fields);

Json as_json(const RunReport& run);

/// The result behind a JSON report of `run`, `submit` or `merge`. Unknown fields are passed over.
RunReport read_report(const JsonValue& report);
RunReport read_report(const fs::path& file);

/// "K/N", or nothing if the text is no such share.
std::optional<Shard> parse_shard(std::string_view text);

}  // namespace judge
