#pragma once

#include <array>
#include <map>

#include "ctd/interpreter.hpp"
#include "ctd/limits.hpp"

namespace judge::ctd {

/// Which of a program's bounds an input reaches.
class Tally {
public:
    explicit Tally(const Script& script);

    void note_read(const Command& command, const Range& range, const Value& value);
    void note_assertion(const Command& command, Interpreter& interpreter);

    /// In the form that judging/cases/bounds_log.hpp describes.
    std::string log() const;

private:
    /// One end of the values under one name.
    struct End {
        const Expr* bound = nullptr;
        bool is_reached = false;
        std::optional<Value> nearest = {};
    };
    using Ends = std::array<End, 2>;  ///< the lower, then the upper

    struct Watch {
        Limit limit;
        End* end;
    };

    void watch(const Command& command, const std::string& name, const Limit& limit);
    static void note(const Watch& watch, const Value& value, const Value& bound);

    std::map<std::string, Ends> ends_;
    std::vector<std::vector<Watch>> watches_;  ///< by command
};

}  // namespace judge::ctd
