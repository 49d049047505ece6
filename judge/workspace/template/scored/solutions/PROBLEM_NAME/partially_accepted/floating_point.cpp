// Large sums lose their last digits.
// @EXPECTED_SCORE@: 30
#include <cstdio>

int main() {
    double sum = 0;
    std::scanf("%*d");
    for (double number = 0; std::scanf("%lf", &number) == 1;) sum += number;
    std::printf("%.0f\n", sum);
}
