#include "analysis/edits/layout.hpp"

#include <charconv>

namespace judge::edits {
namespace {

std::size_t bytes_in(const Part& part) {
    std::size_t bytes = 0;
    for (const Strings& line : part.lines) {
        for (const std::string& word : line) bytes += word.size() + 1;
    }
    return bytes;
}

/// Keeps the first `skipped` items, and then those picked among the others.
template <typename Items>
void keep_picked(Items& items, const std::vector<std::size_t>& picks, std::size_t skipped = 0) {
    Items kept(items.begin(), items.begin() + skipped);
    kept.reserve(skipped + picks.size());
    for (const std::size_t pick : picks) kept.push_back(items[skipped + pick]);
    items = std::move(kept);
}

/// Other edits may have left a part with rows of different lengths.
bool has_rows_of(const Part& part, const List& list, std::size_t size) {
    return std::ranges::all_of(part.lines, [&](const Strings& line) {
        return list.items == List::Of::words ? line.size() == list.width + size
                                             : line.size() == 1 && line[0].size() == size;
    });
}

bool resize_part(Part& part, const List& list, const std::vector<std::size_t>& picks,
                 std::size_t old_size) {
    if (list.items == List::Of::lines) {
        if (part.lines.size() != old_size) return false;
        keep_picked(part.lines, picks);
        return true;
    }
    if (!has_rows_of(part, list, old_size)) return false;
    for (Strings& line : part.lines)
        list.items == List::Of::words ? keep_picked(line, picks, list.width)
                                      : keep_picked(line[0], picks);
    return true;
}

void resize_records(Layout& layout, const List& list, const std::vector<std::size_t>& picks) {
    std::vector<std::size_t> parts;
    for (const std::size_t record : picks) {
        for (std::size_t i = 0; i < list.width; ++i) parts.push_back(record * list.width + i);
    }
    keep_picked(layout.parts, parts, list.part);
    layout.counters.clear();
}

}  // namespace

std::string Layout::text() const {
    std::string all;
    for (const Part& part : parts) {
        for (const Strings& line : part.lines) {
            for (const std::string& word : line) all.append(word).push_back(' ');
            if (!line.empty()) all.pop_back();
            all.push_back('\n');
        }
    }
    if (!ends_in_newline && !all.empty()) all.pop_back();
    return all;
}

std::vector<std::size_t> counters_of_lists(const Layout& layout) {
    std::vector<std::size_t> indexes;
    for (std::size_t i = 0; i < layout.counters.size(); ++i) {
        if (!layout.counters[i].lists.empty()) indexes.push_back(i);
    }
    return indexes;
}

std::int64_t longest_list(const Layout& layout) {
    std::int64_t longest = 0;
    for (const std::size_t i : counters_of_lists(layout))
        longest = std::max(longest, layout.counters[i].value);
    return longest;
}

bool resize(Layout& layout, std::size_t index, std::int64_t value, const PickItems& pick) {
    const Counter counter = layout.counters[index];
    layout.counters[index].value = value;
    if (const auto& place = counter.place)
        layout.parts[place->part].lines[0][place->word] = std::to_string(value);
    for (const List& list : counter.lists) {
        const std::int64_t old_size = counter.value + list.surplus;
        const std::int64_t size = value + list.surplus;
        if (size < 0 || old_size < 1 || size > std::int64_t{max_edited_bytes}) return false;
        const bool has_records = list.items == List::Of::records;
        const std::size_t bytes =
            has_records ? layout.text().size() : bytes_in(layout.parts[list.part]);
        if (bytes * size / old_size > max_edited_bytes / counter.lists.size()) return false;
        if (has_records) {
            resize_records(layout, list, pick(old_size, size));
        } else if (!resize_part(layout.parts[list.part], list, pick(old_size, size), old_size)) {
            return false;
        }
    }
    return true;
}

std::optional<std::int64_t> whole_number(std::string_view word) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), value);
    if (error != std::errc() || end != word.end()) return std::nullopt;
    const bool is_padded = word.size() > 1 && word[word[0] == '-' ? 1 : 0] == '0';
    if (is_padded || value > largest_number || value < -largest_number) return std::nullopt;
    return value;
}

}  // namespace judge::edits
