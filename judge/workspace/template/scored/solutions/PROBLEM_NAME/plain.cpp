#include <cstdint>
#include <iostream>

int main() {
    int count = 0;
    std::cin >> count;
    std::int64_t sum = 0;
    for (std::int64_t number = 0; std::cin >> number;) sum += number;
    std::cout << sum << '\n';
}
