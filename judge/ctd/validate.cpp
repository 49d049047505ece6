#include "ctd/validate.hpp"

#include <algorithm>

#include "ctd/tally.hpp"
#include "ctd/tokens.hpp"

namespace judge::ctd {
namespace {

std::string abridged(std::string_view number) {
    constexpr std::size_t longest = 40;
    return std::string(number.substr(0, longest)) + (number.size() > longest ? "..." : "");
}

std::string described(const Range& range) {
    return "from " + abridged(range.low.text()) + " to " + abridged(range.high.text());
}

std::string called(std::string_view text) {
    return text == " " ? "a space" : text == "\n" ? "the end of the line" : shown(text);
}

class InputReader : public Interpreter {
public:
    InputReader(std::string_view input, const Script& script, Budget& budget, Tally* tally)
        : Interpreter(script, budget), input_(input), tally_(tally) {}

private:
    void on_text(const std::string& text) override {
        start_ = place_;
        if (!rest().starts_with(text)) refuse_for_want_of(called(text));
        place_ += text.size();
    }

    void on_end() override {
        start_ = place_;
        if (!is_at_end()) refuse_for_want_of("the end of the input");
    }

    Value on_integer(const Command& command, const Range& range) override {
        start_ = place_;
        skip("-");
        if (!skip_plain_digits() || token() == "-0") refuse_form(command, "an integer");
        return number_within(range, command);
    }

    Value on_float(const Command& command, const Range& range,
                   const std::optional<Range>& decimals) override {
        start_ = place_;
        skip("-");
        const std::size_t first_digit = place_;
        if (!skip_plain_digits()) refuse_form(command, "a number");
        const bool is_normal = place_ == first_digit + 1 && input_[first_digit] != '0';
        const bool has_point = skip(".");
        const std::int64_t places = has_point ? skip_digits() : 0;
        if (has_point && places == 0) refuse_form(command, "a number");

        if (command.notation != Command::Notation::fixed && skip("eE")) {
            skip("+-");
            if (!skip_plain_digits()) refuse_form(command, "a number");
            if (decimals && !(is_normal && has_point))
                refuse_form(command, "a number with one digit from 1 to 9 before its point");
        } else if (command.notation == Command::Notation::scientific) {
            refuse_form(command, "a number with an exponent");
        }
        if (decimals && !decimals->has(places)) {
            refuse(subject_of(command) + " must have " + described(*decimals) + " decimals, not " +
                   std::to_string(places));
        }
        return number_within(range, command).as_float();
    }

    Value on_regex(const Command& command, const Regex& regex) override {
        start_ = place_;
        const auto length = longest_match(regex, rest(), budget_);
        if (!length)
            refuse_for_want_of("a match of " + shown(evaluate(command.arguments[0]).text()));
        place_ += *length;
        return command.target ? Value::of_string(std::string(token())) : Value();
    }

    void on_assertion(const Command& command, bool is_true) override {
        if (!is_true) {
            refuse(shown(command.arguments[0].text) + " does not hold (the validator's line " +
                   std::to_string(command.line) + ")");
        }
        if (tally_) tally_->note_assertion(command, *this);
    }

    bool is_at_end() override { return place_ == input_.size(); }
    bool is_next_among(const std::string& bytes) override { return is_among(bytes); }

    std::string_view rest() const { return input_.substr(place_); }
    std::string_view token() const { return input_.substr(start_, place_ - start_); }

    bool is_among(std::string_view bytes) const {
        return place_ < input_.size() && bytes.find(input_[place_]) != std::string_view::npos;
    }

    bool skip(std::string_view bytes) {
        if (!is_among(bytes)) return false;
        ++place_;
        return true;
    }

    std::size_t skip_digits() {
        const std::size_t from = place_;
        while (place_ < input_.size() && is_digit(input_[place_])) ++place_;
        return place_ - from;
    }

    /// Whether there are some, with no leading zero.
    bool skip_plain_digits() {
        const bool starts_with_zero = is_among("0");
        const std::size_t count = skip_digits();
        return count == 1 || (count > 1 && !starts_with_zero);
    }

    Value number_within(const Range& range, const Command& command) {
        const auto value = Value::parse(token());
        if (!value)
            refuse_form(command, "a number of at most " + std::to_string(max_digits) + " digits");
        budget_.spend(value->weight() * value->weight());
        if (!range.has(*value))
            refuse(subject_of(command) + " must be " + described(range) + ", not " +
                   abridged(token()));
        if (tally_) tally_->note_read(command, range, *value);
        return *value;
    }

    std::string subject_of(const Command& command) {
        return command.target ? name_of(*command.target) : "a value";
    }

    /// The word at which the last token starts.
    std::string found() const {
        const std::string_view text = input_.substr(start_);
        if (text.empty()) return "the end of the input";
        return called(text.substr(0, std::max<std::size_t>(text.find_first_of(" \n"), 1)));
    }

    [[noreturn]] void refuse_form(const Command& command, const std::string& form) {
        refuse(subject_of(command) + " must be " + form + ", not " + found());
    }

    [[noreturn]] void refuse_for_want_of(const std::string& wanted) const {
        refuse("expected " + wanted + ", found " + found());
    }

    [[noreturn]] void refuse(const std::string& rule) const {
        const auto line = 1 + std::ranges::count(input_.substr(0, start_), '\n');
        throw Refusal("line " + std::to_string(line) + ": " + rule);
    }

    std::string_view input_;
    Tally* tally_;
    std::size_t place_ = 0;
    std::size_t start_ = 0;  ///< of the last token, which is the one to blame
};

}  // namespace

std::optional<std::string> objection_to(std::string_view input, const Script& script,
                                        Budget& budget, Tally* tally) try {
    InputReader(input, script, budget, tally).run();
    return std::nullopt;
} catch (const Refusal& refusal) {
    return refusal.what();
}

}  // namespace judge::ctd
