#pragma once

#include "net/http.hpp"
#include "results/result_json.hpp"
#include "server/api/rate_limit.hpp"
#include "server/queue/judges.hpp"
#include "server/store/members.hpp"
#include "server/store/rounds.hpp"
#include "statement/converters.hpp"
#include "support/encoding.hpp"

namespace judge::club {

/// All that a running server has, and that its routes work with.
struct Club {
    Machine& machine;
    Store& store;
    std::list<ServedProblem>& problems;
    Judges& judges;
    Log log;

    /// The table as it was last read.
    std::shared_ptr<const LanguageTable> languages() const {
        return problems.front().edition()->languages;
    }

    statement::Converters converters{[this]() -> Machine& { return machine; }};

    RateLimit requests{requests_a_minute, "requests"};
    RateLimit jobs{jobs_a_minute, "submissions, tries and challenges"};
    RateLimit wrong_passwords{wrong_passwords_a_minute, "wrong passwords"};
    RateLimit failed_entries{failed_entries_a_minute, "wrong passwords and links from one address"};
};

/// A problem as one member may have it.
struct OpenProblem {
    ServedProblem& served;
    std::shared_ptr<const Edition> edition;
    ProblemSettings settings;

    Machine machine;  ///< with the edition's languages

    const Problem& problem() const { return *edition->problem; }

    /// A workspace's cases are the club's own, and a package's are a contest's secret.
    bool shows_failures() const {
        return settings.shows_failures.value_or(!problem().workspace.empty());
    }
};

/// One request that has found its route. Whatever is wrong with it is thrown, as a Refusal or a
/// FileError.
struct Call {
    Club& club;
    const http::Request& request;
    std::map<std::string, std::string> parameters;  ///< of the query
    std::string operand = {};                       ///< what stands at the `*` of the route
    Member member = {};                             ///< unless the route is open to anyone

    Id id() const;

    std::optional<std::string> parameter(const std::string& name) const;
    std::optional<Id> id_parameter(const std::string& name) const;

    /// Where it stands among the names; 0 if it is absent.
    std::size_t choice(const std::string& name, const Strings& names) const;

    /// A JSON object with no keys but these.
    JsonValue body(const Strings& keys) const;

    /// The organiser's words on a fault may quote a case, so anyone else gets others.
    std::string told_of(const std::string& fault) const {
        return member.is_organiser ? visible(fault) : "the organiser can see why";
    }

    /// Before its round starts, only the organiser has a problem.
    OpenProblem problem(const std::string& name) const;
    std::vector<OpenProblem> problems() const;
};

/// The text under the key, or the bytes under KEY_base64.
std::string text_or_bytes(const JsonValue& body, const std::string& key, std::size_t max_bytes);

http::Response reply(const Json& json, Status status = Status::ok);

/// What a browser saves, and never shows.
http::Response download(std::string bytes, const std::string& type);

}  // namespace judge::club
