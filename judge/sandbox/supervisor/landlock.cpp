#include "sandbox/supervisor/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/syscall.h>

namespace judge::supervisor {
namespace {

// Debian 12's header stops at ABI 2, so what came later is spelled out.
struct RulesetAttributes {
    std::uint64_t files, network, scopes;
};
constexpr std::uint64_t rights_of_abi_1 = (1U << 13) - 1;
constexpr std::uint64_t refer = 1U << 13;     // ABI 2
constexpr std::uint64_t truncate = 1U << 14;  // ABI 3
constexpr std::uint64_t abstract_sockets_and_signals = 1 | 2;

constexpr std::uint64_t read_and_run = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;

}  // namespace

int Landlock::version() {
    static const long abi =
        syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    return static_cast<int>(std::max(abi, 0L));
}

Landlock::Landlock() {
    if (version() == 0) return;
    handled_ = rights_of_abi_1 | (version() >= 2 ? refer : 0) | (version() >= 3 ? truncate : 0);
    RulesetAttributes attributes{handled_, 0, scopes_signals() ? abstract_sockets_and_signals : 0};
    rules_ = Descriptor(static_cast<int>(
        checked(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0),
                "cannot make a Landlock rule set")));
}

void Landlock::allow(const fs::path& path, std::uint64_t rights) {
    const Descriptor place(open(path.c_str(), O_PATH | O_CLOEXEC));
    if (!rules_ || !place) return;
    landlock_path_beneath_attr rule{rights & handled_, place.get()};
    checked(syscall(SYS_landlock_add_rule, rules_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
            "cannot add a Landlock rule for " + path.native());
}

void Landlock::allow_reading(const fs::path& path, const Paths& hidden) {
    std::error_code absent;
    const fs::path real = fs::canonical(path, absent);
    if (absent) return;
    const auto lies_below = [&](const fs::path& secret) {
        return secret != real && is_within(secret, real);
    };
    if (std::none_of(hidden.begin(), hidden.end(), lies_below)) {
        allow(real, read_and_run | (fs::is_directory(real) ? LANDLOCK_ACCESS_FS_READ_DIR : 0));
        return;
    }
    // Landlock cannot take a folder back out, so we allow all that stands beside it.
    for (const fs::directory_entry& entry : fs::directory_iterator(real)) {
        const bool is_secret = std::find(hidden.begin(), hidden.end(), entry) != hidden.end();
        if (!is_secret && !entry.is_symlink()) allow_reading(entry, hidden);
    }
}

void Landlock::allow_writing(const fs::path& folder) {
    allow(folder, handled_);
}

void Landlock::allow_device(const fs::path& device) {
    allow(device, LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | truncate);
}

bool Landlock::enforce() const {
    return !rules_ || syscall(SYS_landlock_restrict_self, rules_.get(), 0) == 0;
}

}  // namespace judge::supervisor
