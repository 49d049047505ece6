// Telling a member which of their submissions have lost their rank.
#include "server/store/notices.hpp"

#include "server/api/member_view.hpp"
#include "server/api/routes.hpp"

namespace judge::club {
namespace {

http::Response list_notices(const Call& call) {
    const auto as_entry = [](const Notice& notice) {
        return Json{{"id", notice.id}, {"submission", attempt_as_json(notice.lost)}};
    };
    return reply(
        {{"notices", converted(call.club.store.read(notices_for, call.member.id), as_entry)}});
}

http::Response drop_notices(const Call& call) {
    call.club.store.write(dismiss_notices, call.member.id, call.id());
    return reply(Json::object());
}

}  // namespace

Routes notice_routes() {
    return {{"GET", "/api/notices", Access::member, list_notices},
            {"DELETE", "/api/notices/*", Access::member, drop_notices}};
}

}  // namespace judge::club
