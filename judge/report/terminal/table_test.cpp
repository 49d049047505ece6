#include "report/terminal/table.hpp"

#include <doctest/doctest.h>

namespace judge {

TEST_CASE("columns line up on a terminal, whatever the script") {
    Table table("lr");
    table.add({"解答.py", "1"});
    table.add({"e\u0301.py", "22"});
    table.add({"plain.py", "漢"});
    CHECK(table.text() == "解答.py    1\ne\u0301.py      22\nplain.py  漢\n");
}

}  // namespace judge
