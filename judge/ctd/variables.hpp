#pragma once

#include <span>
#include <unordered_map>

#include "ctd/syntax.hpp"

namespace judge::ctd {

/// Empty for a variable that is used without one.
using Index = std::vector<Value>;

struct ValueHash {
    std::size_t operator()(const Value& value) const { return value.hash(); }
    std::size_t operator()(const Index& index) const;
};

/// All the values under one name.
class Array {
public:
    std::size_t size() const { return plain_.has_value() + dense_.size() + sparse_.size(); }

    /// Null if it is not set.
    const Value* find(const Index& index) const;
    void set(const Index& index, Value value);
    void take_back(const Index& newest);

    bool contains(const Value& value) const;

    template <typename Visit>
    void for_each(const Visit& visit) const {
        if (plain_) visit(Index(), *plain_);
        Index index(1);
        for (std::size_t i = 0; i < dense_.size(); ++i) {
            index[0] = static_cast<std::int64_t>(i);
            visit(index, dense_[i]);
        }
        for (const auto& [own, value] : sparse_) visit(own, value);
    }

private:
    std::optional<Value> plain_;
    std::vector<Value> dense_;  ///< at 0, 1, 2 and so on, as most arrays are filled
    std::unordered_map<Index, Value, ValueHash> sparse_;

    /// Kept from the first call of `contains`, which is often in a loop.
    mutable std::unordered_map<Value, std::size_t, ValueHash> counts_;
};

/// Whether the arrays have the same indices, and no two of those give the same tuple.
bool are_unique(std::span<const Array* const> arrays);

/// A program's variables. Recent changes can be undone, if it is told to remember them.
class Variables {
public:
    explicit Variables(std::size_t count) : arrays_(count) {}

    const Array& operator[](VariableId id) const { return arrays_[id]; }
    void set(VariableId id, const Index& index, Value value);
    void unset(VariableId id);

    /// A moment to return to.
    std::size_t mark();

    /// False, with nothing undone, if that was too long ago.
    bool undo_to(std::size_t mark);

private:
    struct Change {
        VariableId id;
        Index index = {};
        std::optional<Value> before = {};
        std::unique_ptr<Array> whole = {};  ///< if it was unset
    };
    void remember(Change change);

    std::vector<Array> arrays_;
    bool remembers_ = false;
    std::vector<Change> changes_;
    std::size_t forgotten_ = 0;
};

}  // namespace judge::ctd
