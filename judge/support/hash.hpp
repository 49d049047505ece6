#pragma once

#include <nettle/sha2.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// SHA-256 in hexadecimal.
std::string sha256(std::string_view bytes);

/// A hash of labelled fields. Each is delimited, so no two lists of fields run together.
class Key {
public:
    Key();
    Key& add(std::string_view label, std::string_view value);
    Key& add(std::string_view label, const std::vector<std::string>& values);

    std::string hex() const;

    /// The first 53 bits, which any JSON reader holds exactly.
    std::uint64_t number() const;

private:
    sha256_ctx state_{};
};

}  // namespace judge
