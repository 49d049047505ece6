#pragma once

#include <optional>

#include "net/http.hpp"
#include "support/text.hpp"

namespace judge::club {

/// The one page, and its scripts and style sheets. They hold nothing of the club's, so anyone may
/// have them. Nothing if the path is none of these.
std::optional<http::Response> page_at(const Strings& path);

}  // namespace judge::club
