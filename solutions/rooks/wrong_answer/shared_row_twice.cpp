// Mistake: every rook takes away a row and a column, even one that another rook has taken.
#include <cstdio>

int main() {
    long long n;
    std::scanf("%lld", &n);
    for (int row, column; std::scanf("%d %d", &row, &column) == 2;) --n;
    std::printf("%lld\n", n * n);
}
