#include "judging/explain/near_quine.hpp"

#include <doctest/doctest.h>

namespace judge {

TEST_CASE("an output that is its source but for white space is told where they part") {
    CHECK(near_quine_remark("a\n", "a").ends_with("output has a newline where the source ends"));
    CHECK(near_quine_remark("a", "a\n").ends_with("output ends where the source has a newline"));
    CHECK(near_quine_remark("a\n b", "a\n\tb")
              .ends_with("line 2 the output has a space where the source has a tab"));
    CHECK(near_quine_remark("a\n", "a\n").empty());
    CHECK(near_quine_remark("a\n", "b").empty());
}

}  // namespace judge
