// Calls safe_squares_rooks on the case and writes the count to descriptor 3.
#include <bits/stdc++.h>

// All the work stands above the solution, out of reach of its macros.
namespace judge_driver {

// The next number, or -1 at the end. The time is charged to the solution, and scanf is slow.
int read_number() {
    int digit = getchar_unlocked();
    if (digit == EOF) return -1;
    int number = 0;
    for (; digit >= '0'; digit = getchar_unlocked()) number = 10 * number + (digit - '0');
    return number;
}

void judge(auto function) {
    const long long n = read_number();
    std::vector<std::pair<int, int>> rooks;
    for (int row; (row = read_number()) >= 0;) rooks.emplace_back(row, read_number());

    using Result = decltype(function(n, rooks));
    static_assert(std::is_void_v<Result> || std::is_integral_v<Result>,
                  "safe_squares_rooks must return an integer");
    if constexpr (std::is_integral_v<Result>) {
        dprintf(3, "%lld\n", static_cast<long long>(function(n, rooks)));
    } else {
        function(n, rooks);
    }
}

}  // namespace judge_driver

#define main judge_unused_main
#include "solution.cpp"
#undef main

signed main() {
    judge_driver::judge(
        [](auto judge_n, auto& judge_rooks) { return safe_squares_rooks(judge_n, judge_rooks); });
}
