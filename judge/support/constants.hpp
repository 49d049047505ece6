#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "support/paths.hpp"

namespace judge {

/// Values that stand in for `{{name}}` in a text. Copies share them.
class Constants {
public:
    using Values = std::map<std::string, std::string, std::less<>>;

    Constants() = default;
    explicit Constants(Values values)
        : values_(std::make_shared<const Values>(std::move(values))) {}

    bool empty() const { return !values_ || values_->empty(); }

    /// The size that the text has once it is filled in.
    std::size_t filled_size(std::string_view text) const;

    /// An unknown name stays as it is. Growing past `max_bytes` is a FileError that names `file`.
    std::string fill_in(std::string_view text, const fs::path& file, std::size_t max_bytes) const;

private:
    /// The filled-in text, as views into the text and the values.
    std::vector<std::string_view> pieces_of(std::string_view text) const;

    std::shared_ptr<const Values> values_;
};

}  // namespace judge
