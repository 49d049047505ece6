#include "net/url.hpp"

#include <doctest/doctest.h>

#include "support/error.hpp"

namespace judge::http {

TEST_CASE("any text comes through an address unchanged") {
    const std::string text("day 1/a+b&c=%?#\xff\0..", 19);
    const std::string encoded = percent_encoded(text);
    const Target target = parse_target("/api/" + encoded + "?x=" + encoded + "&y=a+b&z");
    CHECK(target.path == Strings{"api", text});
    CHECK(target.query == std::map<std::string, std::string>{{"x", text}, {"y", "a b"}, {"z", ""}});
    CHECK(parse_target("/").path.empty());
    for (const char* bad : {"/%", "/%4", "/%4g", "/?a=%-1"})
        CHECK_THROWS_AS(parse_target(bad), CallError);
}

}  // namespace judge::http
