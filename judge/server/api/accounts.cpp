// Joining, signing in and out, and a member's own secrets.
#include "server/api/routes.hpp"
#include "server/store/secrets.hpp"
#include "server/store/tokens.hpp"

namespace judge::club {
namespace {

http::Response start_session(Database& database, Id member) {
    return reply({{"token", issue_token(database, TokenKind::session, member)}}, Status::created);
}

/// `member` is who has that name, if anyone does.
void check_password(const Call& call, const std::string& name, const std::optional<Member>& member,
                    const std::string& password) {
    const std::string asker = sha256(folded_name(name));
    call.club.failed_entries.take(call.request.peer);
    call.club.wrong_passwords.take(asker);
    if (!is_password(password, member ? member->password_hash : ""))
        throw Refusal(Status::forbidden, "the name or the password is wrong");
    call.club.failed_entries.give_back(call.request.peer);
    call.club.wrong_passwords.give_back(asker);
    call.club.jobs.take(member.value().name);  // hashing costs as much as a small job
}

/// Hashing takes long, so it happens outside the transaction, in which the password may have gone.
void require_unchanged(Database& database, const Member& member) {
    if (member_with(database, member.id).password_hash != member.password_hash)
        throw Refusal(Status::forbidden, "the password was changed just now");
}

/// Sets a password by a link of one of these kinds, and signs in whoever `apply` returns.
http::Response follow_link(
    const Call& call, const JsonValue& body, std::initializer_list<TokenKind> kinds,
    const std::function<Id(Database&, const Token&, std::string hash)>& apply) {
    const auto find_link = [&](Database& database) {
        if (const auto link = find_token(database, body["link"].text(), kinds)) return *link;
        throw Refusal(Status::forbidden,
                      "this link is used up or has expired; ask the organiser for a new one");
    };
    call.club.failed_entries.take(call.request.peer);
    call.club.store.read(find_link);  // before the hashing, which a stranger is not to cause
    const std::string hash = hash_password(body["password"].text());
    http::Response response = call.club.store.write([&](Database& database) {
        const Token link = find_link(database);
        use_up(database, link);
        return start_session(database, apply(database, link, hash));
    });
    call.club.failed_entries.give_back(call.request.peer);
    return response;
}

http::Response join_club(const Call& call) {
    const JsonValue body = call.body({"link", "name", "password"});
    return follow_link(call, body, {TokenKind::founding, TokenKind::invitation},
                       [&](Database& database, const Token& link, std::string hash) {
                           return add_member(database, {0, body["name"].text(), std::move(hash),
                                                        link.kind == TokenKind::founding})
                               .id;
                       });
}

http::Response choose_password(const Call& call) {
    return follow_link(call, call.body({"link", "password"}), {TokenKind::reset},
                       [](Database& database, const Token& link, const std::string& hash) {
                           set_password(database, link.member.value(), hash);
                           return *link.member;
                       });
}

http::Response sign_in(const Call& call) {
    const JsonValue body = call.body({"name", "password"});
    const std::string name(first_chars(body["name"].text(), 2 * max_name_bytes));
    const auto member = call.club.store.read(member_named, name);
    check_password(call, name, member, body["password"].text());
    return call.club.store.write([&](Database& database) {
        require_unchanged(database, member.value());
        return start_session(database, member->id);
    });
}

http::Response sign_out(const Call& call) {
    call.club.store.write([&](Database& database) {
        if (const auto token = find_token(database, call.request.bearer_token(),
                                          {TokenKind::session, TokenKind::terminal}))
            use_up(database, *token);
    });
    return reply(Json::object());
}

http::Response show_self(const Call& call) {
    return reply({{"id", call.member.id},
                  {"name", call.member.name},
                  {"is_organiser", call.member.is_organiser}});
}

http::Response change_password(const Call& call) {
    const JsonValue body = call.body({"password", "new_password"});
    check_password(call, call.member.name, call.member, body["password"].text());
    const std::string hash = hash_password(body["new_password"].text());
    return call.club.store.write([&](Database& database) {
        require_unchanged(database, call.member);
        set_password(database, call.member.id, hash);
        return start_session(database, call.member.id);
    });
}

http::Response make_terminal_token(const Call& call) {
    const std::string token = call.club.store.write([&](Database& database) {
        require_unchanged(database, call.member);
        return issue_token(database, TokenKind::terminal, call.member.id);
    });
    return reply({{"token", token}}, Status::created);
}

}  // namespace

Routes account_routes() {
    return {{"POST", "/api/join", Access::anyone, join_club},
            {"POST", "/api/password", Access::anyone, choose_password},
            {"POST", "/api/session", Access::anyone, sign_in},
            {"DELETE", "/api/session", Access::member, sign_out},
            {"GET", "/api/me", Access::member, show_self},
            {"PUT", "/api/me/password", Access::member, change_password},
            {"POST", "/api/me/token", Access::member, make_terminal_token}};
}

}  // namespace judge::club
