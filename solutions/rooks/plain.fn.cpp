// A square is safe when its row and its column are both free.
#include <algorithm>
#include <utility>
#include <vector>

long long safe_squares_rooks(int n, const std::vector<std::pair<int, int>>& rooks) {
    std::vector<char> row_is_free(n, 1);
    std::vector<char> column_is_free(n, 1);
    for (const auto& [row, column] : rooks) row_is_free[row] = column_is_free[column] = 0;
    const long long rows = std::count(row_is_free.begin(), row_is_free.end(), 1);
    return rows * std::count(column_is_free.begin(), column_is_free.end(), 1);
}
