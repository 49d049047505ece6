#pragma once

#include <cstdint>
#include <limits>
#include <stdexcept>
#include <string>

// The ways in which reading or running a checktestdata program ends early.
namespace judge::ctd {

/// The program is wrong.
struct Mistake : std::runtime_error {
    explicit Mistake(const std::string& message, int at = 0) : runtime_error(message), line(at) {}

    int line;  ///< of the program; 0 until it passes through code that knows
};

/// The input breaks one of the program's rules.
struct Refusal : std::runtime_error {
    using runtime_error::runtime_error;
};

struct OutOfSteps : std::exception {};

/// Bounds the work on a program that may never end. A step is about one operation on a word.
class Budget {
public:
    explicit Budget(std::uint64_t steps = std::numeric_limits<std::uint64_t>::max())
        : left_(steps) {}

    void spend(std::uint64_t steps = 1) {
        if (steps > left_) throw OutOfSteps();
        left_ -= steps;
    }

private:
    std::uint64_t left_;
};

/// How deep blocks, expressions and regular expressions may each be. It bounds the stack.
constexpr int max_nesting = 256;

/// Counts one level of a parser's descent, for as long as it lives.
class Descent {
public:
    explicit Descent(int& depth) : depth_(depth) { check(++depth_); }
    ~Descent() { --depth_; }
    Descent(const Descent&) = delete;
    Descent& operator=(const Descent&) = delete;

    static void check(int depth) {
        if (depth > max_nesting)
            throw Mistake("this is nested more than " + std::to_string(max_nesting) + " deep");
    }

private:
    int& depth_;
};

}  // namespace judge::ctd
