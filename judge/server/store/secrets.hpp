#pragma once

#include <cstdint>
#include <string>

// What libsodium does for the server.
namespace judge::club {

/// 192 random bits, in hexadecimal.
std::string new_secret();

/// Argon2id, with a salt of its own. Throws a Refusal for one that is too short or too long.
std::string hash_password(const std::string& password);

/// False for an empty hash, after as long a time, so that the time tells nobody who has an account.
bool is_password(const std::string& password, const std::string& hash);

}  // namespace judge::club
