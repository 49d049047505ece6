#pragma once

#include "ctd/dice.hpp"
#include "ctd/roles.hpp"

namespace judge::ctd {

/// How large an input is to be.
struct Scale {
    std::int64_t size;
    std::size_t max_bytes;

    /// A command that has a size of its own, so that one count can be large where not all can.
    std::optional<std::size_t> favourite = {};
    std::int64_t favourite_size = 0;
};

struct TooLong : std::exception {};

/// One attempt at an input: it runs a program, and writes what each command would read. A dead end
/// is a Refusal. The text is nearly always valid, but only reading it can prove that.
class InputWriter : public Interpreter {
public:
    InputWriter(const Script& script, const Roles& roles, const Scale& scale, Dice& dice,
                Budget& budget);

    const std::string& text() const { return text_; }

private:
    /// What may come next, after the answers that MATCH and ISEOF were given.
    struct Promise {
        ByteSet bytes = ByteSet().set();
        bool may_end = true;
    };

    /// What it keeps for each command.
    struct Site {
        Style style;
        std::int64_t size = 1;
        std::int64_t rounds = 0;       ///< that a WHILE is meant to have
        std::size_t start = 0;         ///< of a loop's text
        std::vector<Value> pool = {};  ///< shuffled values, for an array that needs nearly all
    };

    struct Candidate {
        Value value;
        std::string text;
    };

    void on_text(const std::string& text) override;
    void on_end() override;
    Value on_integer(const Command& command, const Range& range) override;
    Value on_float(const Command& command, const Range& range,
                   const std::optional<Range>& decimals) override;
    Value on_regex(const Command& command, const Regex& regex) override;
    void on_assertion(const Command& command, bool is_true) override;
    bool is_at_end() override;
    bool is_next_among(const std::string& bytes) override;
    bool goes_on(const Command& loop, std::int64_t done) override;
    void run_round(const Command& loop, std::int64_t round, std::int64_t count) override;

    /// Draws until a candidate fits, and writes that. `draw` is told when to drop its style.
    template <typename Draw>
    std::optional<Value> write_drawn(const Command& command, const Draw& draw);
    std::optional<Value> write_from_pool(const Command& command, const Range& range);
    bool write_if_fit(const Command& command, const Candidate& candidate);

    bool is_crowded(const Command& command, const Range& range) const;
    bool keeps_promise(const std::string& text) const;
    bool claim_as_unique(const Expr& target, const Value& value);
    Range narrowed(Range range, const Command& command);
    Style style_of(const Command& command) const;

    const Roles& roles_;
    std::size_t max_bytes_;
    Dice& dice_;
    std::vector<Site> sites_;
    std::string text_;
    Promise promise_;
    bool has_tossed_ = false;

    /// By the hash of a tuple under UNIQUE, where it was put. It may have gone from there since.
    std::unordered_map<std::uint64_t, Index> claims_;
};

}  // namespace judge::ctd
