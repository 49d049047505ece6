#include "formats/loose/layouts.hpp"

#include <map>
#include <optional>
#include <set>

namespace judge::loose {
namespace {

struct Parts {
    std::string_view folder;
    std::string_view name = {};
    std::string_view number = {};
};

bool fits(char wildcard, unsigned char c, std::size_t place) {
    if (wildcard == '*') return c != '/';
    return std::isdigit(c) || (wildcard == '%' && place > 0 && std::isalpha(c));
}

bool matches(std::string_view pattern, std::string_view text, Parts& parts) {
    for (; !pattern.empty(); pattern.remove_prefix(1), text.remove_prefix(1)) {
        const char wanted = pattern.front();
        if (contains(std::string_view("*#%"), wanted)) {
            for (std::size_t end = 0; end < text.size() && fits(wanted, text[end], end);) {
                (wanted == '*' ? parts.name : parts.number) = text.substr(0, ++end);
                if (matches(pattern.substr(1), text.substr(end), parts)) return true;
            }
            return false;
        }
        if (text.empty() || lower_case(text.front()) != lower_case(wanted)) return false;
    }
    return text.empty();
}

/// A pattern is for the end of a path.
std::optional<Parts> parts_of(std::string_view path, std::string_view pattern) {
    std::size_t slash = path.rfind('/');
    if (contains(pattern, '/')) {
        if (slash == std::string_view::npos) return std::nullopt;
        slash = path.rfind('/', slash - 1);
    }
    Parts parts{slash == std::string_view::npos ? "" : path.substr(0, slash)};
    return matches(pattern, path.substr(slash + 1), parts) ? std::optional(parts) : std::nullopt;
}

std::string filled_in(std::string_view pattern, const Parts& parts) {
    std::string text;
    for (const char c : pattern) {
        text += c == '*'               ? parts.name
                : c == '#' || c == '%' ? parts.number
                                       : std::string_view(&c, 1);
    }
    return text;
}

/// A folder's own cases come before those below it, and 2 comes before 10.
auto place_of(const Parts& parts) {
    const std::size_t digits =
        std::min(parts.number.find_first_not_of("0123456789"), parts.number.size());
    return std::tuple(replace_all(parts.folder, "/", "\x01"), parts.name, digits, parts.number);
}

std::vector<FoundCase> cases_in(const Layout& layout, const std::set<std::string_view>& files) {
    std::map<decltype(place_of({})), FoundCase> by_place;
    const auto gather = [&](const std::string& pattern, Strings FoundCase::*role) {
        for (const std::string_view file : files) {
            const auto parts = parts_of(file, pattern);
            if (!parts) continue;
            const auto [entry, is_new] = by_place.try_emplace(place_of(*parts));
            if (is_new) {
                entry->second = {&layout, std::string(parts->folder), filled_in(layout.id, *parts),
                                 std::string(parts->name)};
                entry->second.number = parts->number;
            }
            (entry->second.*role).emplace_back(file);
        }
    };
    gather(layout.input, &FoundCase::inputs);
    for (const std::string& pattern : layout.answers) gather(pattern, &FoundCase::answers);

    std::vector<FoundCase> cases;
    cases.reserve(by_place.size());
    for (auto& [place, found] : by_place) cases.push_back(std::move(found));
    return cases;
}

}  // namespace

const std::vector<Layout>& layouts() {
    static const std::vector<Layout> all = {
        {"*.in", {"*.ans", "*.out", "*.sol"}, "*"},
        {"*.inp", {"*.out", "*.ans"}, "*"},
        {"*.in.txt", {"*.ans.txt", "*.out.txt"}, "*"},
        {"in/*.in", {"out/*.out", "out/*.ans"}, "*"},       // library-checker
        {"in/*", {"out/*"}, "*"},                           // AtCoder
        {"input/input#.txt", {"output/output#.txt"}, "#"},  // HackerRank
        {"input/*", {"output/*"}, "*"},
        {"*_input#.txt", {"*_output#.txt"}, "*_#", true},  // competitest.nvim
        {"in#.txt", {"ans#.txt", "out#.txt"}, "#"},        // cf-tool
        {"input#.txt", {"answer#.txt", "output#.txt"}, "#"},
        {"*.in.%", {"*.out.%"}, "*.%"},  // older olympiads
        {"I.%", {"O.%"}, "%"},
        {"#", {"#.a"}, "#"},  // Polygon
    };
    return all;
}

FoundCase case_like(const FoundCase& model, const std::string& group, const std::string& stem,
                    const std::string& number) {
    const Layout& layout = *model.layout;
    const auto is_models = [&](const std::string& pattern) {
        return !model.is_whole() || parts_of(model.answers[0], pattern);
    };
    const Parts parts{group, stem, number};
    const std::string folder = group.empty() ? "" : group + "/";
    return {&layout,
            group,
            filled_in(layout.id, parts),
            stem,
            {folder + filled_in(layout.input, parts)},
            {folder + filled_in(*std::ranges::find_if(layout.answers, is_models), parts)},
            number};
}

std::vector<FoundCase> find_cases(const Strings& files) {
    std::set<std::string_view> unclaimed(files.begin(), files.end());
    std::vector<FoundCase> all;
    for (const Layout& layout : layouts()) {
        for (FoundCase& found : cases_in(layout, unclaimed)) {
            if (found.is_whole()) {
                for (const std::string& file : found.inputs) unclaimed.erase(file);
                for (const std::string& file : found.answers) unclaimed.erase(file);
            }
            all.push_back(std::move(found));
        }
    }
    // What is alone in one layout may be half of a case in a later one.
    std::erase_if(all, [&](const FoundCase& found) {
        const Strings& own = found.inputs.empty() ? found.answers : found.inputs;
        return !found.is_whole() && !unclaimed.contains(own.front());
    });
    return all;
}

}  // namespace judge::loose
