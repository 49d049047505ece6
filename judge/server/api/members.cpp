// The organiser's say over who is a member.
#include "server/api/routes.hpp"
#include "server/store/tokens.hpp"

namespace judge::club {
namespace {

http::Response list_members(const Call& call) {
    const auto as_entry = [](const Member& member) {
        return Json{{"id", member.id},
                    {"name", member.name},
                    {"is_organiser", member.is_organiser},
                    {"is_removed", member.is_removed}};
    };
    return reply({{"members", converted(call.club.store.read(all_members), as_entry)}});
}

/// So the server is never left with no organiser who can sign in.
Id another_member(const Call& call, Database& database) {
    if (call.id() == call.member.id)
        throw Refusal(Status::conflict, "you cannot do this to your own account");
    return member_with(database, call.id()).id;
}

http::Response remove_from_club(const Call& call) {
    call.club.store.write(
        [&](Database& database) { remove_member(database, another_member(call, database)); });
    return reply(Json::object());
}

http::Response reset_password(const Call& call) {
    const std::string link = call.club.store.write([&](Database& database) {
        const Id member = another_member(call, database);
        set_password(database, member, "");
        return issue_token(database, TokenKind::reset, member);
    });
    return reply({{"link", link}}, Status::created);
}

http::Response list_invitations(const Call& call) {
    const auto as_entry = [](const Token& token) {
        return Json{{"id", token.id}, {"uses_left", token.uses_left}, {"expires", token.expires}};
    };
    return reply({{"invitations", converted(call.club.store.read(open_invitations), as_entry)}});
}

http::Response invite(const Call& call) {
    const auto uses = call.body({"uses"})["uses"].integer(1, max_invitation_uses);
    const std::string link = call.club.store.write(
        [&](Database& database) { return issue_token(database, TokenKind::invitation, {}, uses); });
    return reply({{"link", link}}, Status::created);
}

http::Response take_back_invitation(const Call& call) {
    call.club.store.write(withdraw_invitation, call.id());
    return reply(Json::object());
}

}  // namespace

Routes member_routes() {
    return {{"GET", "/api/members", Access::organiser, list_members},
            {"DELETE", "/api/members/*", Access::organiser, remove_from_club},
            {"POST", "/api/members/*/reset", Access::organiser, reset_password},
            {"GET", "/api/invitations", Access::organiser, list_invitations},
            {"POST", "/api/invitations", Access::organiser, invite},
            {"DELETE", "/api/invitations/*", Access::organiser, take_back_invitation}};
}

}  // namespace judge::club
