// Mistake: searches the whole list of rooks for each row and each column, up to 10^12 steps.
#include <algorithm>
#include <cstdio>
#include <vector>

long long count_free(int n, const std::vector<int>& taken) {
    long long count = 0;
    for (int i = 0; i < n; ++i) count += std::find(taken.begin(), taken.end(), i) == taken.end();
    return count;
}

int main() {
    int n;
    std::scanf("%d", &n);
    std::vector<int> rows, columns;
    for (int row, column; std::scanf("%d %d", &row, &column) == 2;) {
        rows.push_back(row);
        columns.push_back(column);
    }
    std::printf("%lld\n", count_free(n, rows) * count_free(n, columns));
}
