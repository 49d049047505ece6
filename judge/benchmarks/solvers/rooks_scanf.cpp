// The baseline for solutions/rooks/fast.cpp: the same method, reading with scanf.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int side = 0;
    if (std::scanf("%d", &side) != 1) {
        std::fputs("expected the side of the board\n", stderr);
        return 1;
    }
    std::vector<char> row_taken(side), column_taken(side);
    for (int row = 0, column = 0; std::scanf("%d %d", &row, &column) == 2;) {
        row_taken[row] = column_taken[column] = 1;
    }
    const long long free_rows = std::count(row_taken.begin(), row_taken.end(), 0);
    std::printf("%lld\n", free_rows * std::count(column_taken.begin(), column_taken.end(), 0));
}
