// Mistake: rooks are counted in 16 bits, so a row that holds 65,536 of them looks free.
#include <algorithm>
#include <cstdint>
#include <cstdio>

std::uint16_t in_row[1000000], in_column[1000000];

int main() {
    int n;
    std::scanf("%d", &n);
    for (int row, column; std::scanf("%d %d", &row, &column) == 2;) {
        ++in_row[row];
        ++in_column[column];
    }
    long long rows = std::count(in_row, in_row + n, 0);
    std::printf("%lld\n", rows * std::count(in_column, in_column + n, 0));
}
