#include "server/store/tokens.hpp"

#include <array>

#include "server/refusal.hpp"
#include "server/store/secrets.hpp"
#include "support/hash.hpp"
#include "workspace/entries.hpp"

namespace judge::club {
namespace {

struct TokenTerms {
    std::string_view name;
    std::optional<std::string_view> lifetime;
    bool replaces_earlier;
};

/// In the order of TokenKind.
constexpr std::array<TokenTerms, 5> token_terms = {{{"session", "+30 days", false},
                                                    {"terminal", std::nullopt, true},
                                                    {"founding", "+7 days", true},
                                                    {"invitation", "+7 days", false},
                                                    {"reset", "+7 days", true}}};

Token token_in(const Row& row) {
    const auto terms = std::ranges::find(token_terms, row.text("kind"), &TokenTerms::name);
    return {row.integer("id"), static_cast<TokenKind>(terms - token_terms.begin()),
            row.id("member"), row.optional_text("expires").value_or(""), row.integer("uses_left")};
}

}  // namespace

std::string issue_token(Database& database, TokenKind kind, std::optional<Id> member, int uses) {
    const TokenTerms& terms = token_terms.at(static_cast<std::size_t>(kind));
    database.query("DELETE FROM tokens WHERE expires <= ?", submission_time_now());
    if (terms.replaces_earlier)
        database.query("DELETE FROM tokens WHERE member IS ? AND kind = ?", member, terms.name);
    std::string secret = new_secret();
    database.query(
        "INSERT INTO tokens (hash, kind, member, expires, uses_left) "
        "VALUES (?, ?, ?, strftime('%Y-%m-%dT%H:%M:%fZ', 'now', ?), ?)",
        sha256(secret), terms.name, member, terms.lifetime, uses);
    return secret;
}

std::optional<Token> find_token(Database& database, const std::string& secret,
                                std::initializer_list<TokenKind> kinds) {
    const auto row =
        database.first("SELECT * FROM tokens WHERE hash = ? AND (expires IS NULL OR expires > ?)",
                       sha256(secret), submission_time_now());
    if (!row || !contains(kinds, token_in(*row).kind)) return std::nullopt;
    return token_in(*row);
}

void use_up(Database& database, const Token& token) {
    database.query("UPDATE tokens SET uses_left = uses_left - 1 WHERE id = ?", token.id);
    database.query("DELETE FROM tokens WHERE id = ? AND uses_left = 0", token.id);
}

std::vector<Token> open_invitations(Database& database) {
    return converted(
        database.query("SELECT * FROM tokens WHERE kind = 'invitation' AND expires > ? ORDER BY id",
                       submission_time_now()),
        token_in);
}

void withdraw_invitation(Database& database, Id id) {
    if (!database.first("DELETE FROM tokens WHERE id = ? AND kind = 'invitation' RETURNING 1", id))
        throw Refusal(Status::not_found, "there is no invitation {}", id);
}

}  // namespace judge::club
