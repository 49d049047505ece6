#pragma once

#include "net/http.hpp"
#include "server/api/club.hpp"

namespace judge::club {

/// The one way in: finds the route, checks who is asking, and turns every error into a response.
http::Response answer(Club& club, const http::Request& request);

http::Response refusal_response(unsigned status, const std::string& reason);

}  // namespace judge::club
