// Mistake: marks the attacked squares on a whole n x n grid, which takes up to 10^12 bytes.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int n;
    std::scanf("%d", &n);
    std::vector<std::vector<char>> safe(n, std::vector<char>(n, true));
    for (int row, column; std::scanf("%d %d", &row, &column) == 2;) {
        for (int i = 0; i < n; ++i) safe[row][i] = safe[i][column] = false;
    }
    long long count = 0;
    for (auto& row : safe) count += std::count(row.begin(), row.end(), true);
    std::printf("%lld\n", count);
}
