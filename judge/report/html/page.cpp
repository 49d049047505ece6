#include "report/html/page.hpp"
namespace judge {
std::string html_of(const RunResult&) {
    throw UserError("no page");
}
std::string html_of(const BenchResult&) {
    throw UserError("no page");
}
}  // namespace judge
