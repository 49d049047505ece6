#include "ctd/variables.hpp"

#include <algorithm>
#include <utility>

namespace judge::ctd {
namespace {

/// Beyond any vector's size unless it is one small number from 0.
std::size_t dense_place(const Index& index) {
    return index.size() == 1 && index[0].small() ? *index[0].small() : -1;
}

}  // namespace

std::size_t ValueHash::operator()(const Index& index) const {
    // Neighbours get neighbouring hashes, which the cache likes.
    std::uint64_t hash = 0;
    for (const Value& value : index) hash = mixed(hash, 0) + value.hash();
    return hash;
}

const Value* Array::find(const Index& index) const {
    if (index.empty()) return plain_ ? &*plain_ : nullptr;
    if (dense_place(index) < dense_.size()) return &dense_[dense_place(index)];
    if (sparse_.empty()) return nullptr;
    const auto found = sparse_.find(index);
    return found == sparse_.end() ? nullptr : &found->second;
}

void Array::set(const Index& index, Value value) {
    if (!counts_.empty()) {
        if (const Value* before = find(index)) --counts_[*before];
        ++counts_[value];
    }
    const std::size_t place = dense_place(index);
    if (index.empty()) {
        plain_ = std::move(value);
    } else if (place < dense_.size()) {
        dense_[place] = std::move(value);
    } else if (place == dense_.size() && !find(index)) {
        dense_.push_back(std::move(value));
    } else {
        sparse_.insert_or_assign(index, std::move(value));
    }
}

void Array::take_back(const Index& newest) {
    if (!counts_.empty()) --counts_[*find(newest)];
    if (newest.empty()) {
        plain_.reset();
    } else if (sparse_.erase(newest) == 0) {
        dense_.pop_back();
    }
}

bool Array::contains(const Value& value) const {
    if (counts_.empty()) for_each([&](const Index&, const Value& each) { ++counts_[each]; });
    const auto found = counts_.find(value);
    return found != counts_.end() && found->second > 0;
}

bool are_unique(std::span<const Array* const> arrays) {
    const Array& first = *arrays.front();
    if (std::ranges::any_of(arrays, [&](const Array* own) { return own->size() != first.size(); }))
        return false;

    std::vector<const Value*> cells;
    std::vector<std::pair<std::uint64_t, std::size_t>> rows;  // a hash, and the first cell
    first.for_each([&](const Index& index, const Value&) {
        std::uint64_t& hash = rows.emplace_back(0, cells.size()).first;
        for (const Array* array : arrays) {
            if (const Value* cell = cells.emplace_back(array->find(index)))
                hash = mixed(hash, cell->hash());
        }
    });
    if (std::ranges::count(cells, nullptr) > 0) return false;

    const auto are_alike = [&](std::size_t a, std::size_t b) {
        return std::equal(&cells[a], &cells[a] + arrays.size(), &cells[b],
                          [](const Value* x, const Value* y) { return *x == *y; });
    };
    std::sort(rows.begin(), rows.end());
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        for (auto other = row + 1; other != rows.end() && other->first == row->first; ++other) {
            if (are_alike(row->second, other->second)) return false;
        }
    }
    return true;
}

void Variables::set(VariableId id, const Index& index, Value value) {
    if (remembers_) {
        const Value* before = arrays_[id].find(index);
        remember({id, index, before ? std::optional(*before) : std::nullopt});
    }
    arrays_[id].set(index, std::move(value));
}

void Variables::unset(VariableId id) {
    Array before = std::exchange(arrays_[id], {});
    if (remembers_) remember({.id = id, .whole = std::make_unique<Array>(std::move(before))});
}

void Variables::remember(Change change) {
    constexpr std::size_t most_kept = 20'000;
    if (changes_.size() == 2 * most_kept) {
        changes_.erase(changes_.begin(), changes_.begin() + most_kept);
        forgotten_ += most_kept;
    }
    changes_.push_back(std::move(change));
}

std::size_t Variables::mark() {
    remembers_ = true;
    return forgotten_ + changes_.size();
}

bool Variables::undo_to(std::size_t mark) {
    if (mark < forgotten_) return false;
    for (; forgotten_ + changes_.size() > mark; changes_.pop_back()) {
        Change& change = changes_.back();
        Array& array = arrays_[change.id];
        if (change.whole) {
            array = std::move(*change.whole);
        } else if (change.before) {
            array.set(change.index, *change.before);
        } else {
            array.take_back(change.index);
        }
    }
    return true;
}

}  // namespace judge::ctd
