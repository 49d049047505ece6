// The pages of judge serve, in Chromium.
#include "tests/support/python_tests.hpp"

namespace judge::test {

TEST_CASE("a member's and the organiser's jobs in a browser") {
    if (has_browser()) check_in_python("server_browser_test.py", "Jobs");
}

}  // namespace judge::test
