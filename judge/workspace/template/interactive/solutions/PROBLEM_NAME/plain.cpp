#include <iostream>
#include <string>

int main() {
    int low = 1;
    int high = 1000;
    for (std::string reply; reply != "correct" && std::cin;) {
        const int guess = (low + high) / 2;
        std::cout << guess << std::endl;
        std::cin >> reply;
        if (reply == "higher") {
            low = guess + 1;
        } else {
            high = guess - 1;
        }
    }
}
