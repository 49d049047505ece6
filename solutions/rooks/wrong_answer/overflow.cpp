// Mistake: the product is taken in 32 bits, which overflow from n = 46,341.
#include <cstdio>
#include <set>

int main() {
    int n;
    std::scanf("%d", &n);
    std::set<int> rows, columns;
    for (int row, column; std::scanf("%d %d", &row, &column) == 2;) {
        rows.insert(row);
        columns.insert(column);
    }
    int safe = (n - rows.size()) * (n - columns.size());
    std::printf("%d\n", safe);
}
