#pragma once

#include <array>
#include <optional>

#include "net/http.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

// What the browser extension Competitive Companion sends: one problem to a request.
namespace judge::companion {

/// It posts to each of these. The first are those that no common editor listens on.
constexpr std::array<std::uint16_t, 7> ports = {10043, 10042, 6174, 4244, 1327, 10045, 27121};

/// Nothing for a request of an extension, or of a program on this machine.
std::optional<http::Response> refusal_of(const http::Request& request);

struct PostedProblem {
    std::string name;
    std::string url;
    std::size_t case_count = 0;
    FileSet files = {};  ///< its cases and its judge.json
    Strings warnings = {};
};

/// Throws a FileError that names what is wrong with it.
PostedProblem read_post(std::string body);

}  // namespace judge::companion
