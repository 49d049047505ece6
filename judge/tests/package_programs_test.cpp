// How a Kattis package's submissions and validators are built and started.
#include "tests/support/package.hpp"

namespace judge::test {
namespace {

const std::string timed = new_version + "limits: {time_limit: 10}\n";

}  // namespace

TEST_CASE("a Python folder with an __init__.py is started as a module") {
    const Package package(timed);
    package.write("p/output_validator/__init__.py", "ACCEPT = 42");
    package.write("p/output_validator/near.py", "from . import ACCEPT");
    package.write("p/output_validator/__main__.py",
                  "import sys\nfrom .near import ACCEPT\nimport output_validator.near\n"
                  "assert __name__ == '__main__' and open(sys.argv[2]).read() == sys.stdin.read()\n"
                  "sys.exit(ACCEPT)");
    const std::string folder = "p/submissions/accepted/add/";
    package.write(folder + "__init__.py", "");
    package.write(folder + "add.py", "total = sum");
    package.write(folder + "read.py", "numbers = map(int, input().split())");
    package.write(folder + "__main__.py",
                  "import add\nfrom .read import *\nprint(add.total(numbers))");
    CHECK_SAYS(package.judge({"run", "p", "--case", "sample"}), 0, "2 solutions as expected");
}

}  // namespace judge::test
