#pragma once

#include "judging/result.hpp"
#include "support/json.hpp"

namespace judge {

/// The result behind a JSON report of `run`, `submit` or `merge`. Unknown fields are passed over.
RunReport read_report(const JsonValue& report);
RunReport read_report(const fs::path& file);

/// "K/N", or nothing if the text is no such share.
std::optional<Shard> parse_shard(std::string_view text);

}  // namespace judge
