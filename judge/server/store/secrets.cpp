#include "server/store/secrets.hpp"

#include <sodium.h>

#include <array>

#include "server/refusal.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::club {
namespace {

void start_sodium() {
    if (sodium_init() < 0) throw MachineError("libsodium cannot start");
}

std::uint64_t random_word() {
    start_sodium();
    std::uint64_t word = 0;
    randombytes_buf(&word, sizeof word);
    return word;
}

}  // namespace

std::string new_secret() {
    return fmt::format("{:016x}{:016x}{:016x}", random_word(), random_word(), random_word());
}

std::string hash_password(const std::string& password) {
    if (count_chars(password) < min_password_chars || password.size() > max_password_bytes) {
        throw Refusal(Status::bad_request,
                      "a password needs at least {} characters, and at most {} bytes",
                      min_password_chars, with_commas(max_password_bytes));
    }
    start_sodium();
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(),
                              crypto_pwhash_OPSLIMIT_INTERACTIVE,
                              crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13)) {
        throw std::bad_alloc();
    }
    return hash.data();
}

bool is_password(const std::string& password, const std::string& hash) {
    static const std::string nobodys = hash_password(new_secret());
    return crypto_pwhash_str_verify((hash.empty() ? nobodys : hash).c_str(), password.data(),
                                    password.size()) == 0;
}

}  // namespace judge::club
