#include "net/http.hpp"

#include <utility>  // Boost 1.74 uses std::exchange without it

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>

#include "support/bounds.hpp"
#include "support/error.hpp"

namespace judge::http {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;
using namespace std::chrono_literals;

// These bound the memory that strangers can fill.
constexpr std::size_t small_body_bytes = 64 * kib;
constexpr int most_large_bodies = 64;

/// Counts its copies, each of which is one seat taken.
using Seat = std::shared_ptr<const void>;

}  // namespace

struct Server::State {
    explicit State(Settings its_settings) : settings(std::move(its_settings)) {}

    void accept();

    Settings settings;
    Handler handler;
    Seat seats = std::make_shared<char>();
    Seat large_seats = std::make_shared<char>();
    asio::io_context events;
    tcp::acceptor acceptor{events};
    asio::steady_timer pause{events};
    asio::thread_pool readers{static_cast<std::size_t>(settings.threads)};
    asio::thread_pool writers{static_cast<std::size_t>(settings.threads)};
};

/// One request and its response. It lives for as long as an operation of its own is pending. All
/// but the handler runs on the thread of the events.
class Server::Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(State& server, tcp::socket socket)
        : server_(server), socket_(std::move(socket)), seat_(server.seats) {
        parser_.body_limit(server.settings.max_body_bytes);
    }

    void start() {
        if (seat_.use_count() - 1 > server_.settings.most_connections)
            return refuse(503, "the server has too many connections; try again soon");
        cancel_after(std::chrono::seconds(server_.settings.seconds_for_a_request));
        beast::http::async_read_header(socket_, buffer_, parser_, then(&Connection::read_body));
    }

private:
    using Step = void (Connection::*)(beast::error_code);

    std::function<void(beast::error_code, std::size_t)> then(Step step) {
        return [self = shared_from_this(), step](beast::error_code error, std::size_t) {
            std::invoke(step, *self, error);
        };
    }

    /// Cancelling misses an operation that is between two of its steps, so it is repeated.
    void cancel_after(std::chrono::milliseconds time) {
        timer_.expires_after(time);
        timer_.async_wait([weak = weak_from_this()](beast::error_code error) {
            const auto self = weak.lock();
            if (error || !self) return;
            self->socket_.cancel(error);
            self->cancel_after(10ms);
        });
    }

    void read_body(beast::error_code error) {
        if (error || parser_.is_done()) return take_request(error);
        if (parser_.content_length().value_or(SIZE_MAX) > small_body_bytes) {
            if (server_.large_seats.use_count() > most_large_bodies)
                return refuse(503, "the server has too many large requests; try again soon");
            large_seat_ = server_.large_seats;
        }
        const auto& head = parser_.get();
        if (head.version() < 11 ||
            !beast::iequals(head[beast::http::field::expect], "100-continue"))
            return await_body(error);
        static constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
        asio::async_write(socket_, asio::buffer(go_on), then(&Connection::await_body));
    }

    void await_body(beast::error_code error) {
        if (error) return refuse_for(error);
        beast::http::async_read(socket_, buffer_, parser_, then(&Connection::take_request));
    }

    bool is_head() const { return parser_.get().method() == beast::http::verb::head; }

    void take_request(beast::error_code error) {
        if (error) return refuse_for(error);
        timer_.cancel();
        auto& message = parser_.get();
        request_ = {is_head() ? "GET" : std::string(message.method_string()),
                    std::string(message.target()),
                    {},
                    std::move(message.body()),
                    socket_.remote_endpoint(error).address().to_string()};
        for (const auto& field : message) {
            request_.headers.emplace(lower_case(std::string(field.name_string())),
                                     std::string(field.value()));
        }
        end_of_holding_ = std::chrono::steady_clock::now() + 1s;
        handle();
    }

    void handle() {
        asio::post(request_.method == "GET" ? server_.readers : server_.writers,
                   [self = shared_from_this()] {
                       Response response = self->server_.handler(self->request_);
                       asio::post(self->server_.events, [self, response = std::move(response)] {
                           response.is_outdated && self->may_hold()
                               ? self->hold(response.is_outdated)
                               : self->write(response);
                       });
                   });
    }

    bool may_hold() const { return std::chrono::steady_clock::now() < end_of_holding_; }

    void hold(const Condition& is_outdated) {
        timer_.expires_after(10ms);
        timer_.async_wait([self = shared_from_this(), is_outdated](beast::error_code) {
            is_outdated() || !self->may_hold() ? self->handle() : self->hold(is_outdated);
        });
    }

    void refuse_for(beast::error_code error) {
        const Settings& limits = server_.settings;
        if (error == beast::http::error::body_limit) {
            refuse(413, fmt::format("the request is too large; the limit is {} MiB",
                                    limits.max_body_bytes / mib));
        } else if (error == beast::http::error::header_limit) {
            refuse(431, "the headers are too large; the limit is 8 KiB");
        } else if (error == asio::error::operation_aborted) {
            refuse(408, fmt::format("the request did not arrive within {} s",
                                    limits.seconds_for_a_request));
        } else {
            refuse(400, "the request is not valid HTTP");
        }
    }

    void refuse(unsigned status, const std::string& reason) {
        write(server_.settings.refusal(status, reason));
    }

    void write(const Response& response) {
        response_.result(response.status);
        response_.keep_alive(false);
        response_.set(beast::http::field::content_type, response.type);
        response_.set("X-Content-Type-Options", "nosniff");
        for (const auto& [name, value] : response.headers) response_.set(name, value);
        response_.body() = response.body;
        response_.prepare_payload();
        if (is_head()) response_.body().clear();
        cancel_after(std::chrono::seconds(server_.settings.seconds_for_a_request));
        beast::http::async_write(socket_, response_, then(&Connection::linger));
    }

    /// Closing with a part of the request unread would reset the connection, and the client would
    /// never see why it was refused.
    void linger(beast::error_code error) {
        socket_.shutdown(tcp::socket::shutdown_send, error);
        if (parser_.is_done()) return;
        cancel_after(1s);
        drain(error);
    }

    void drain(beast::error_code error) {
        if (!error) socket_.async_read_some(buffer_.prepare(16 * kib), then(&Connection::drain));
    }

    State& server_;
    tcp::socket socket_;
    asio::steady_timer timer_{server_.events};
    Seat seat_;
    Seat large_seat_;
    beast::flat_buffer buffer_;
    beast::http::request_parser<beast::http::string_body> parser_;
    Request request_;
    std::chrono::steady_clock::time_point end_of_holding_;
    beast::http::response<beast::http::string_body> response_;
};

void Server::State::accept() {
    acceptor.async_accept([this](beast::error_code error, tcp::socket socket) {
        if (error) {  // most likely there is no descriptor left, and would be none at once
            pause.expires_after(50ms);
            return pause.async_wait([this](beast::error_code) { accept(); });
        }
        std::make_shared<Connection>(*this, std::move(socket))->start();
        accept();
    });
}

Server::Server(Settings settings) : state_(std::make_unique<State>(std::move(settings))) {
    const Settings& wanted = state_->settings;
    beast::error_code mistake;
    const asio::ip::address address = asio::ip::make_address(wanted.address, mistake);
    if (mistake) {
        throw CallError("\"{}\" is not an IP address; give one such as 127.0.0.1 or 0.0.0.0",
                        wanted.address);
    }
    try {
        state_->acceptor = {state_->events, {address, wanted.port}};
    } catch (const boost::system::system_error& refusal) {
        throw std::system_error(
            refusal.code().value(), std::generic_category(),
            fmt::format("cannot listen on port {} of {}", wanted.port, wanted.address));
    }
}

Server::~Server() = default;

std::uint16_t Server::port() const {
    return state_->acceptor.local_endpoint().port();
}

bool Server::is_on_loopback() const {
    return state_->acceptor.local_endpoint().address().is_loopback();
}

void Server::run(const Handler& handler, const Condition& is_over) {
    state_->handler = handler;
    state_->accept();
    while (!is_over()) state_->events.run_for(100ms);
    for (asio::thread_pool* pool : {&state_->readers, &state_->writers}) {
        pool->stop();
        pool->join();
    }
}

}  // namespace judge::http
