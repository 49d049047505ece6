// A square is safe when its row and its column are both free, so multiply the two counts.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int side = 0;
    std::cin >> side;

    std::vector<bool> row_is_free(side, true);
    std::vector<bool> column_is_free(side, true);
    for (int row = 0, column = 0; std::cin >> row >> column;) {
        row_is_free[row] = false;
        column_is_free[column] = false;
    }

    const std::int64_t rows = std::count(row_is_free.begin(), row_is_free.end(), true);
    const std::int64_t columns = std::count(column_is_free.begin(), column_is_free.end(), true);
    std::cout << rows * columns << '\n';
}
