#include <algorithm>
#include <cctype>

#include "ctd/regex.hpp"
#include "ctd/tokens.hpp"

namespace judge::ctd {
namespace {

/// Works out what follows from a node's parts.
Regex measured(Regex regex) {
    const bool is_choice = regex.kind == Regex::Kind::choice;
    if (is_choice) regex.shortest = Regex::endless;
    for (const Regex& part : regex.parts) {
        regex.shortest =
            is_choice ? std::min(regex.shortest, part.shortest) : regex.shortest + part.shortest;
        regex.longest =
            is_choice ? std::max(regex.longest, part.longest) : regex.longest + part.longest;
        regex.height = std::max(regex.height, part.height + 1);
    }
    if (regex.kind == Regex::Kind::repeat) {
        regex.shortest *= regex.least;
        regex.longest *= regex.most;
    }
    regex.shortest = std::min(regex.shortest, Regex::endless);
    regex.longest = std::min(regex.longest, Regex::endless);
    Descent::check(regex.height);
    return regex;
}

Regex one_of(const ByteSet& bytes) {
    return {.kind = Regex::Kind::byte, .bytes = bytes, .shortest = 1, .longest = 1};
}

class RegexParser {
public:
    explicit RegexParser(std::string_view pattern) : pattern_(pattern), rest_(pattern) {}

    Regex parse() {
        Regex regex = choice();
        if (!rest_.empty()) fail("has a ) with no (");
        return regex;
    }

private:
    [[noreturn]] void fail(const std::string& fault) const {
        throw Mistake("the pattern " + shown(pattern_) + " " + fault);
    }

    bool accept(std::string_view text) {
        if (!rest_.starts_with(text)) return false;
        rest_.remove_prefix(text.size());
        return true;
    }

    unsigned char take() {
        if (rest_.empty()) fail("ends too soon");
        const char c = rest_.front();
        rest_.remove_prefix(1);
        return c;
    }

    static Regex simplified(Regex list) {
        return list.parts.size() == 1 ? std::move(list.parts.front()) : measured(std::move(list));
    }

    Regex choice() {
        const Descent descent(depth_);
        Regex list{Regex::Kind::choice};
        do {
            list.parts.push_back(sequence());
        } while (accept("|"));
        return simplified(std::move(list));
    }

    Regex sequence() {
        Regex list{Regex::Kind::sequence};
        while (!rest_.empty() && rest_.front() != '|' && rest_.front() != ')')
            list.parts.push_back(repeated(atom()));
        return simplified(std::move(list));
    }

    Regex repeated(Regex part) {
        while (true) {
            Regex repeat{.kind = Regex::Kind::repeat, .most = Regex::endless};
            if (accept("+")) {
                repeat.least = 1;
            } else if (accept("?")) {
                repeat.most = 1;
            } else if (accept("{")) {
                read_counts(repeat);
            } else if (!accept("*")) {
                return part;
            }
            repeat.parts.push_back(std::move(part));
            part = measured(std::move(repeat));
        }
    }

    void read_counts(Regex& repeat) {
        repeat.least = repeat.most = count();
        if (accept(",")) repeat.most = rest_.starts_with('}') ? Regex::endless : count();
        if (!accept("}")) fail("has a { with no }");
        if (repeat.most < repeat.least) fail("has counts in the wrong order");
    }

    std::int64_t count() {
        if (rest_.empty() || !is_digit(rest_.front())) fail("lacks a count after {");
        std::int64_t number = 0;
        while (!rest_.empty() && is_digit(rest_.front()))
            number = std::min(number * 10 + (take() - '0'), Regex::endless);
        return number;
    }

    Regex atom() {
        if (accept("(")) {
            Regex inner = choice();
            if (!accept(")")) fail("has a ( with no )");
            return inner;
        }
        if (accept("[")) return one_of(bracket());
        if (accept(".")) return one_of(ByteSet().set());
        if (accept("^")) return {Regex::Kind::start};
        if (accept("$")) return {Regex::Kind::end};
        if (!accept("\\") && rest_.find_first_of("*+?{") == 0) fail("repeats nothing");
        return one_of(ByteSet().set(take()));
    }

    /// A ] that comes first is a member, and so is a backslash anywhere.
    ByteSet bracket() {
        const bool is_negated = accept("^");
        ByteSet bytes;
        do {
            if (accept("[:")) {
                bytes |= named_class();
                continue;
            }
            const int first = take();
            const int last = !rest_.starts_with("-]") && accept("-") ? take() : first;
            if (last < first) fail("has a range in the wrong order");
            for (int byte = first; byte <= last; ++byte) bytes.set(byte);
        } while (!accept("]"));
        return is_negated ? ~bytes : bytes;
    }

    ByteSet named_class() {
        static const std::pair<std::string_view, int (*)(int)> classes[] = {
            {"alnum:]", isalnum}, {"alpha:]", isalpha}, {"blank:]", isblank},
            {"cntrl:]", iscntrl}, {"digit:]", isdigit}, {"graph:]", isgraph},
            {"lower:]", islower}, {"print:]", isprint}, {"punct:]", ispunct},
            {"space:]", isspace}, {"upper:]", isupper}, {"xdigit:]", isxdigit}};
        for (const auto& [name, has] : classes) {
            if (!accept(name)) continue;
            ByteSet bytes;
            for (int byte = 0; byte < 128; ++byte) bytes[byte] = has(byte) != 0;
            return bytes;
        }
        fail("names an unknown class");
    }

    std::string_view pattern_;
    std::string_view rest_;
    int depth_ = 0;
};

}  // namespace

Regex parse_regex(std::string_view pattern) {
    return RegexParser(pattern).parse();
}

}  // namespace judge::ctd
