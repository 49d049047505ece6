#pragma once

// What the validators share: a line reader whose errors name the line, and the exit protocol.

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace validation {

constexpr int exit_accepted = 42;
constexpr int exit_rejected = 43;

class InvalidCase : public std::runtime_error {
public:
    InvalidCase(int line, const std::string& rule)
        : std::runtime_error("line " + std::to_string(line) + ": " + rule) {}
};

inline std::string read_all(std::istream& stream) {
    std::ostringstream text;
    text << stream.rdbuf();
    return text.str();
}

inline std::string read_file(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::runtime_error("cannot read " + path);
    }
    return read_all(file);
}

// Untrusted text, fit for a one-line message: quoted, cut short, and all printable ASCII.
inline std::string quote(std::string_view text) {
    constexpr std::size_t longest = 24;
    constexpr std::string_view hex = "0123456789abcdef";
    std::string shown = "'";
    for (const unsigned char byte : text.substr(0, longest)) {
        if (byte >= ' ' && byte <= '~') {
            shown += static_cast<char>(byte);
        } else {
            shown += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
        }
    }
    return shown + (text.size() > longest ? "...'" : "'");
}

// "1 dot", "2 dots".
inline std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

// Removes the first line from `text` and returns it, without its LF or CRLF.
inline std::string_view take_line(std::string_view& text) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) {
        line.remove_suffix(1);
    }
    return line;
}

// Tells `judge audit` which bounds a case reaches, through the file that JUDGE_BOUNDS names.
class BoundsTally {
public:
    ~BoundsTally() {
        if (path_ == nullptr) {
            return;
        }
        std::ofstream log(path_);
        for (const auto& [name, ends] : names_) {
            const auto& [low, high] = ends;
            const std::string label = '"' + name + "\":";
            log << label << (low.is_reached ? " min-value-hit" : "")
                << (high.is_reached ? " max-value-hit" : "") << "\nconstant-bounds " << label << ' '
                << low.text() << ' ' << high.text() << "\nvalues " << label << ' ' << low.nearest
                << ' ' << high.nearest << '\n';
        }
    }

    void note(std::string_view name, std::int64_t value, std::int64_t low, std::int64_t high) {
        if (path_ == nullptr) {
            return;
        }
        auto& [lower, upper] =
            names_.try_emplace(std::string(name), End{low, value}, End{high, value}).first->second;
        lower.note(low, value, std::min(lower.nearest, value));
        upper.note(high, value, std::max(upper.nearest, value));
    }

private:
    struct End {
        std::int64_t bound;
        std::int64_t nearest;
        bool is_reached = false;
        bool varies = false;

        void note(std::int64_t own_bound, std::int64_t value, std::int64_t now_nearest) {
            nearest = now_nearest;
            is_reached |= value == own_bound;
            varies |= own_bound != bound;
        }

        std::string text() const { return varies ? "?" : std::to_string(bound); }
    };

    const char* path_ = std::getenv("JUDGE_BOUNDS");
    std::map<std::string, std::pair<End, End>> names_;
};

inline BoundsTally bounds_tally;

// Reads a case line by line, forgiving extra spaces and tabs. The text must outlive the reader.
// Every complaint is thrown as an InvalidCase about the line read last.
class Reader {
public:
    explicit Reader(std::string_view text)
        : rest_(text.substr(0, text.find_last_not_of(" \t\r\n") + 1)) {}

    // True when only white space is left.
    bool at_end() const { return rest_.empty(); }

    int line_number() const { return line_number_; }

    // The next line without the blanks that end it. Past the end of the text it is empty.
    std::string_view line() {
        ++line_number_;
        const std::string_view text = take_line(rest_);
        return text.substr(0, text.find_last_not_of(blanks) + 1);
    }

    std::vector<std::string_view> words() {
        std::vector<std::string_view> found;
        for (std::string_view text = line(); !text.empty();) {
            text.remove_prefix(text.find_first_not_of(blanks));
            found.push_back(text.substr(0, text.find_first_of(blanks)));
            text.remove_prefix(found.back().size());
        }
        return found;
    }

    // The next line, which must be the `count` words that `meaning` describes.
    std::vector<std::string_view> words(std::size_t count, std::string_view meaning) {
        std::vector<std::string_view> found = words();
        if (found.size() != count) {
            fail("expected " + std::string(meaning) + ", found " + counted(found.size(), "value"));
        }
        return found;
    }

    // The value is an int if both bounds are, and otherwise has 64 bits.
    template <typename Low, typename High>
    auto integer(std::string_view word, Low low, High high, std::string_view name) const {
        constexpr bool is_narrow = std::is_same_v<std::common_type_t<int, Low, High>, int>;
        return integer_within<std::conditional_t<is_narrow, int, std::int64_t>>(word, low, high,
                                                                                name);
    }

    [[noreturn]] void fail(const std::string& rule) const { throw InvalidCase(line_number_, rule); }

private:
    template <typename Integer>
    Integer integer_within(std::string_view word, Integer low, Integer high,
                           std::string_view name) const {
        Integer value = 0;
        const char* end = word.data() + word.size();
        const auto [stop, error] = std::from_chars(word.data(), end, value);
        if (error != std::errc() || stop != end || value < low || value > high) {
            fail(std::string(name) + " must be an integer from " + std::to_string(low) + " to " +
                 std::to_string(high) + ", not " + quote(word));
        }
        bounds_tally.note(name, value, low, high);
        return value;
    }
    static constexpr std::string_view blanks = " \t";

    std::string_view rest_;
    int line_number_ = 0;
};

// The whole of a validator's main(). `canonical_form` takes the text of a case and returns it as
// solutions must get it, or throws InvalidCase. A case already in that form is not printed again.
template <typename Function>
int validate(Function canonical_form) {
    std::ios::sync_with_stdio(false);
    const std::string text = read_all(std::cin);
    try {
        const std::string canonical = canonical_form(text);
        if (canonical != text) {
            std::cout << canonical;
        }
        return exit_accepted;
    } catch (const InvalidCase& error) {
        std::cerr << error.what() << '\n';
        return exit_rejected;
    }
}

}  // namespace validation
