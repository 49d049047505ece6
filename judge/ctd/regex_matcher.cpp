// Each node maps the set of places at which it may start to the set at which it may end. So nothing
// is tried twice, and the depth of the calls is that of the pattern, whatever the text.
#include <algorithm>

#include "ctd/regex.hpp"

namespace judge::ctd {
namespace {

/// Ascending, with no repeats.
using Places = std::vector<std::size_t>;

class RegexMatcher {
public:
    RegexMatcher(std::string_view text, Budget& budget) : text_(text), budget_(budget) {}

    Places ends(const Regex& regex, Places places) {
        if (places.empty()) return places;
        budget_.spend(places.size());
        switch (regex.kind) {
            case Regex::Kind::byte:
                std::erase_if(places, [&](std::size_t at) { return !has(regex, at); });
                for (std::size_t& at : places) ++at;
                break;
            case Regex::Kind::sequence:
                for (const Regex& part : regex.parts) places = ends(part, std::move(places));
                break;
            case Regex::Kind::choice:
                return ends_of_choice(regex, places);
            case Regex::Kind::repeat:
                return regex.parts[0].kind == Regex::Kind::byte
                           ? ends_of_run(regex, places)
                           : ends_of_repeat(regex, std::move(places));
            case Regex::Kind::start:
            case Regex::Kind::end:
                const std::size_t only = regex.kind == Regex::Kind::start ? 0 : text_.size();
                std::erase_if(places, [&](std::size_t at) { return at != only; });
        }
        return places;
    }

private:
    bool has(const Regex& byte, std::size_t at) const {
        return at < text_.size() && byte.bytes[static_cast<unsigned char>(text_[at])];
    }

    Places ends_of_choice(const Regex& choice, const Places& starts) {
        Places all;
        for (const Regex& part : choice.parts) {
            const Places own = ends(part, starts);
            const auto joint = all.insert(all.end(), own.begin(), own.end());
            std::inplace_merge(all.begin(), joint, all.end());
            all.erase(std::unique(all.begin(), all.end()), all.end());
        }
        return all;
    }

    /// A repeated byte takes one sweep, however many starts there are.
    Places ends_of_run(const Regex& run, const Places& starts) {
        Places found;
        std::size_t reach = 0;
        for (const std::size_t start : starts) {
            const std::size_t from = reach = std::max(reach, start);
            while (reach < start + run.most && has(run.parts[0], reach)) ++reach;
            budget_.spend(reach - from);
            const std::size_t unlisted = found.empty() ? 0 : found.back() + 1;
            for (std::size_t at = std::max(start + run.least, unlisted); at <= reach; ++at)
                found.push_back(at);
        }
        return found;
    }

    /// Past the least count, a place is only worth leaving the first time that it is reached.
    Places ends_of_repeat(const Regex& repeat, Places front) {
        const Regex& part = repeat.parts[0];
        const std::size_t origin = front.front();
        std::vector<bool> is_reached;
        const auto was_reached = [&](std::size_t at) {
            if (at - origin >= is_reached.size()) is_reached.resize(at - origin + 1);
            const bool was = is_reached[at - origin];
            is_reached[at - origin] = true;
            return was;
        };
        for (std::int64_t round = 0; round < repeat.least && !front.empty(); ++round) {
            Places next = ends(part, front);
            if (next == front) break;  // so would all later rounds be
            front = std::move(next);
        }
        Places found;
        for (std::int64_t round = repeat.least; !front.empty(); ++round) {
            std::erase_if(front, was_reached);
            found.insert(found.end(), front.begin(), front.end());
            if (round == repeat.most) break;
            front = ends(part, std::move(front));
        }
        std::ranges::sort(found);
        return found;
    }

    std::string_view text_;
    Budget& budget_;
};

}  // namespace

std::optional<std::size_t> longest_match(const Regex& regex, std::string_view text,
                                         Budget& budget) {
    const Places ends = RegexMatcher(text, budget).ends(regex, {0});
    return ends.empty() ? std::nullopt : std::optional(ends.back());
}

}  // namespace judge::ctd
