#include "support/hash.hpp"

#include <nettle/base16.h>

#include <array>

namespace judge {
namespace {

void update(sha256_ctx& state, std::string_view bytes) {
    if (bytes.empty()) return;
    sha256_update(&state, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
}

std::string finish(sha256_ctx state) {
    std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest{};
    sha256_digest(&state, digest.size(), digest.data());
    std::string hex(BASE16_ENCODE_LENGTH(digest.size()), '\0');
    base16_encode_update(hex.data(), digest.size(), digest.data());
    return hex;
}

}  // namespace

std::string sha256(std::string_view bytes) {
    sha256_ctx state{};
    sha256_init(&state);
    update(state, bytes);
    return finish(state);
}

Key::Key() {
    sha256_init(&state_);
}

Key& Key::add(std::string_view label, std::string_view value) {
    update(state_, label);
    update(state_, ":" + std::to_string(value.size()) + ":");
    update(state_, value);
    return *this;
}

std::string Key::hex() const {
    return finish(state_);
}

std::uint64_t Key::number() const {
    return std::stoull(hex().substr(0, 16), nullptr, 16) >> 11;
}

}  // namespace judge
