#pragma once

#include "ctd/syntax.hpp"

// What a program's ASSERTs say of the values that it reads.
namespace judge::ctd {

/// One side of a comparison that must hold. An equality gives two.
struct Limit {
    const Expr* subject;  ///< a variable, or the STRLEN of one
    const Expr* bound;
    Expr::Kind relation;  ///< as if the subject stood on the left
    bool is_upper;

    /// Whether the bound could be worked out before the subject was read.
    bool is_known_ahead = false;

    bool is_strict() const {
        return relation == Expr::Kind::less || relation == Expr::Kind::greater;
    }
    bool is_on_length() const { return subject->kind == Expr::Kind::length; }
};

std::vector<Limit> limits_in(const Expr& test);

/// By command, the limits that later ASSERTs of its own block put on what it reads.
std::vector<std::vector<Limit>> limits_on_reads(const Script& script);

}  // namespace judge::ctd
