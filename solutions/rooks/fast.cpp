// Rooks. The answer is (free rows) x (free columns), so nearly all the time goes on reading: this
// reads in blocks that stay in the cache, and converts each number's digits all at once.
#include <bit>
#include <bitset>
#include <cstdint>
#include <cstdio>
#include <cstring>

namespace {

constexpr std::size_t largest_side = 1'000'000;

static_assert(std::endian::native == std::endian::little, "the first digit must be the low byte");

// Reads numbers of up to seven digits, separated by white space, from standard input.
class NumberReader {
public:
    // Returns false at the end of the input.
    bool read(uint32_t& number) {
        for (;; ++next_) {
            if (end_ - next_ < word_bytes && !refill()) return false;
            if (*next_ >= '0') break;
        }
        uint64_t word = 0;
        std::memcpy(&word, next_, word_bytes);
        // Bit 4 is set in a digit, and clear in white space and in the padding.
        const int digits = std::countr_zero(~word & 0x1010101010101010) / 8;
        next_ += digits + 1;
        number = value_of(word << 8 * (word_bytes - digits));
        return true;
    }

private:
    static constexpr int word_bytes = sizeof(uint64_t);
    static constexpr std::size_t block_bytes = 1 << 16;

    // Joins eight digits into four pairs, then two fours, then one number.
    static uint32_t value_of(uint64_t word) {
        word &= 0x0f0f0f0f0f0f0f0f;
        word = (word * 10 + (word >> 8)) & 0x00ff00ff00ff00ff;
        word = (word * 100 + (word >> 16)) & 0x0000ffff0000ffff;
        return static_cast<uint32_t>(word * 10000 + (word >> 32));
    }

    // Moves the unread bytes to the front and reads more after them. Returns whether any are left.
    bool refill() {
        if (next_ > end_) return false;  // The last number had no newline after it.
        const std::size_t kept = end_ - next_;
        std::memmove(block_, next_, kept);
        next_ = block_;
        end_ = block_ + kept + std::fread(block_ + kept, 1, block_bytes, stdin);
        std::memset(end_, 0, word_bytes);
        return next_ < end_;
    }

    // Static, so that the compiler can keep the two pointers in registers.
    static inline char block_[word_bytes + block_bytes + word_bytes];
    char* next_ = block_;
    char* end_ = block_;
};

}  // namespace

int main() {
    // At one bit a line, both sets fit in the second-level cache.
    static std::bitset<largest_side> rows, columns;
    NumberReader input;
    uint32_t side = 0, row = 0, column = 0;
    input.read(side);
    while (input.read(row) && input.read(column)) {
        rows[row] = true;
        columns[column] = true;
    }
    const unsigned long long free_rows = side - rows.count();
    std::printf("%llu\n", free_rows * (side - columns.count()));
}
