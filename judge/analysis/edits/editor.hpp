#pragma once

#include "analysis/edits/refill.hpp"
#include "analysis/edits/vocabulary.hpp"

namespace judge::edits {

/// Makes other inputs of a valid one. Any of them may be invalid. A method that returns false has
/// found nothing to do, and may have spoiled the layout.
class Editor {
public:
    /// It uses only some kinds of edit, which the dice choose. With all of them, the rough ones
    /// would keep undoing the work of the fine ones.
    Editor(const Vocabulary& vocabulary, Daring daring, Dice& dice);

    /// One edit or a few. No list grows much past so many items.
    bool edit(Layout& layout, std::int64_t most_items);

    /// Gives each list up to so many items, and draws those anew.
    bool rescale(Layout& layout, std::int64_t most_items);

    /// Cuts each longer list down to a run of so many items or fewer, which stay as they are.
    bool cut_down(Layout& layout, std::int64_t most_items);

    /// As `rescale`, with just so many items, for one counter or for all.
    bool grow(Layout& layout, std::int64_t items, std::optional<std::size_t> only = {});

    /// Draws a column of `free_columns` anew, with values up to the ceiling.
    bool magnify(Layout& layout, std::size_t index, std::int64_t ceiling);

private:
    using NewValue = std::function<std::int64_t(std::size_t index, const Counter&)>;

    using Edit = bool (Editor::*)(Layout&);

    // In editor.cpp: edits of the layout.
    bool recount(Layout& layout, const NewValue& new_value);
    bool refill_a_part(Layout& layout);
    bool rescale_as_usual(Layout& layout) { return rescale(layout, most_items_); }
    bool add_or_drop_items(Layout& layout);
    bool add_or_drop_a_word(Layout& layout);
    bool reorder(Layout& layout);
    bool copy_a_line(Layout& layout);
    bool add_or_drop_by_chance(Layout& layout);

    // In value_edits.cpp: edits of the words in it.
    bool vary_the_first_line(Layout& layout);
    bool change_a_word(Layout& layout);
    bool change_a_repeated_word(Layout& layout);
    bool change_a_word_among(const std::vector<Column>& columns, const Layout& layout);
    bool redraw_a_column(Layout& layout);
    bool move_all_values(Layout& layout);
    std::int64_t value_instead_of(std::int64_t value, std::int64_t unit, const Values& others);
    std::int64_t landmark();
    Range any_range(const Numbers& numbers);
    Values any_values(std::size_t count, Range range);
    void change_chars(std::string& word, const std::string& alphabet);

    const Vocabulary& vocabulary_;
    Daring daring_;
    Dice& dice_;
    std::vector<Edit> edits_;  ///< each as often as it is likely
    std::int64_t most_items_ = 0;
};

}  // namespace judge::edits
