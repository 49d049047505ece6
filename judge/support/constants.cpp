#include "support/constants.hpp"

#include "support/bounds.hpp"
#include "support/diagnostic.hpp"

namespace judge {

std::vector<std::string_view> Constants::pieces_of(std::string_view text) const {
    if (empty()) return {text};
    constexpr std::size_t none = std::string_view::npos;
    std::vector<std::string_view> pieces;
    std::size_t taken = 0;
    for (std::size_t open = text.find("{{"); open != none; open = text.find("{{", open + 1)) {
        const std::size_t name = open + 2;
        const std::size_t close = text.find_first_of("{}", name);
        if (close == none || text.substr(close, 2) != "}}") continue;
        const auto value = values_->find(text.substr(name, close - name));
        if (value == values_->end()) continue;
        pieces.push_back(text.substr(taken, open - taken));
        pieces.emplace_back(value->second);
        taken = close + 2;
    }
    pieces.push_back(text.substr(taken));
    return pieces;
}

std::size_t Constants::filled_size(std::string_view text) const {
    std::size_t size = 0;
    for (const std::string_view piece : pieces_of(text)) size += piece.size();
    return size;
}

std::string Constants::fill_in(std::string_view text, const fs::path& file,
                               std::size_t max_bytes) const {
    if (filled_size(text) > std::max(max_bytes, text.size())) {
        throw FileError(file,
                        fmt::format("is over the limit of {} MiB with its constants filled in",
                                    max_bytes / mib),
                        "use shorter ones");
    }
    std::string filled;
    for (const std::string_view piece : pieces_of(text)) filled += piece;
    return filled;
}

}  // namespace judge
