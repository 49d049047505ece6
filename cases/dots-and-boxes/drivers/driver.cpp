// Calls dots_and_boxes on the case and writes the scores to descriptor 3.
#include <bits/stdc++.h>

// All the work stands above the solution, out of reach of its macros.
namespace judge_driver {

template <class Result>
concept Scores = std::is_integral_v<decltype(Result::first)> &&
                 std::is_integral_v<decltype(Result::second)>;

void judge(auto function) {
    std::vector<std::pair<int, int>> moves;
    for (int a, b; std::scanf("%d %d", &a, &b) == 2;) moves.emplace_back(a, b);

    using Result = decltype(function(moves));
    static_assert(std::is_void_v<Result> || Scores<Result>,
                  "dots_and_boxes must return std::pair<int, int>");
    if constexpr (Scores<Result>) {
        const Result scores = function(moves);
        dprintf(3, "%lld %lld\n", 0LL + scores.first, 0LL + scores.second);
    } else {
        function(moves);
    }
}

}  // namespace judge_driver

#define main judge_unused_main
#include "solution.cpp"
#undef main

signed main() {
    judge_driver::judge([](auto& judge_moves) { return dots_and_boxes(judge_moves); });
}
