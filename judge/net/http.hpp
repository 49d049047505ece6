#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "support/stop.hpp"
#include "support/text.hpp"

namespace judge::http {

struct Request {
    std::string method;  ///< HEAD is given as GET, and the server leaves out the body
    std::string target;
    std::multimap<std::string, std::string> headers;  ///< by their names in lower case
    std::string body;
    std::string peer = {};  ///< the address that it came from

    /// Empty if it is absent.
    std::string header(const std::string& name) const {
        const auto found = headers.find(name);
        return found == headers.end() ? "" : found->second;
    }

    std::string bearer_token() const {
        const Strings words = split_words(header("authorization"));
        return words.size() == 2 && lower_case(words[0]) == "bearer" ? words[1] : "";
    }
};

struct Response {
    unsigned status = 200;
    std::string body = {};
    std::string type = "text/plain; charset=utf-8";
    std::map<std::string, std::string> headers = {};

    /// If set, the response is held back for up to a second. Whenever this holds meanwhile, and at
    /// the end, the handler is asked again. It must be very quick.
    Condition is_outdated = {};
};

struct Settings {
    std::string address = "127.0.0.1";
    std::uint16_t port = 0;  ///< 0 is any that is free
    std::size_t max_body_bytes = 0;
    int most_connections = 64;
    int seconds_for_a_request = 10;  ///< to arrive, and as many for its response to be taken

    /// For GET requests, and as many for the others, so that reading never waits for writing.
    int threads = 1;

    /// Words the server's own refusals.
    std::function<Response(unsigned status, const std::string& reason)> refusal =
        [](unsigned status, const std::string& reason) {
            return Response{status, reason + "\n"};
        };
};

/// Answers one request on each connection. A slow client holds up no other.
/// Boost.Beast does the work, and stands behind this class because it is slow to compile.
class Server {
public:
    /// It must not throw.
    using Handler = std::function<Response(const Request&)>;

    /// Throws a std::system_error if the address or the port cannot be had.
    explicit Server(Settings settings);
    ~Server();

    std::uint16_t port() const;
    bool is_on_loopback() const;

    /// No handler is running once this returns.
    void run(const Handler& handler, const Condition& is_over);

private:
    struct State;
    class Connection;
    std::unique_ptr<State> state_;
};

}  // namespace judge::http
