// Called as `interactor INPUT ANSWER FEEDBACK_DIR/`. It reads what the solution prints, and the
// solution reads what it prints. 42 accepts, and 43 rejects for the reason on standard error.
#include <fstream>
#include <iostream>

int main(int /*argc*/, char** argv) {
    int secret = 0;
    std::ifstream(argv[1]) >> secret;
    for (int guesses = 0; guesses < 10; ++guesses) {
        int guess = 0;
        if (!(std::cin >> guess)) {
            std::cerr << "a guess must be an integer\n";
            return 43;
        }
        if (guess == secret) {
            std::cout << "correct" << std::endl;
            return 42;
        }
        std::cout << (guess < secret ? "higher" : "lower") << std::endl;
    }
    std::cerr << "10 guesses did not find " << secret << '\n';
    return 43;
}
