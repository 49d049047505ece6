#pragma once

#include "ctd/regex.hpp"
#include "ctd/variables.hpp"

namespace judge::ctd {

/// From one number to another, with both.
struct Range {
    Value low;
    Value high;

    bool has(const Value& value) const { return !(value < low) && !(high < value); }
};

/// Runs a program. What touches the input is left to a subclass, which reads one or writes one.
class Interpreter {
public:
    Interpreter(const Script& script, Budget& budget);
    virtual ~Interpreter() = default;

    /// Throws a Refusal, a Mistake that has its line, or OutOfSteps.
    void run();

    Value evaluate(const Expr& expr);

protected:
    virtual void on_text(const std::string& text) = 0;
    virtual void on_end() = 0;
    virtual Value on_integer(const Command& command, const Range& range) = 0;
    virtual Value on_float(const Command& command, const Range& range,
                           const std::optional<Range>& decimals) = 0;
    virtual Value on_regex(const Command& command, const Regex& regex) = 0;
    virtual void on_assertion(const Command& command, bool is_true) = 0;
    virtual bool is_at_end() = 0;
    virtual bool is_next_among(const std::string& bytes) = 0;

    /// Whether a WHILE has one more round after those that are done.
    virtual bool goes_on(const Command& loop, std::int64_t done);

    /// `count` is that of a REP, and 0 for a WHILE.
    virtual void run_round(const Command& loop, std::int64_t round, std::int64_t count);

    bool holds(const Expr& test);
    Index index_of(const Expr& variable);

    /// "a[3]"
    std::string name_of(const Expr& variable);

    Budget& budget_;
    Variables variables_;

private:
    void run_block(const Block& block);
    void execute(const Command& command);
    void run_loop(const Command& loop);
    void keep(const Command& command, Value value);
    Value integer_from(const Expr& expr);
    Range decimals_of(const Command& command);
    const Regex& regex_of(const Command& command);

    Value work_out(const Expr& expr);
    Value calculate(Expr::Kind operation, const Value& a, const Value& b);
    bool is_ordered(const Expr& comparison);
    const Array& array_of(const Expr& name) const;

    const Script& script_;
    int line_ = 0;

    /// By command, the pattern that it had last.
    std::vector<std::optional<std::pair<std::string, Regex>>> regexes_;
};

}  // namespace judge::ctd
