#include "support/trust.hpp"

#include <atomic>

#include "support/bounds.hpp"
#include "support/files.hpp"
#include "support/hash.hpp"

namespace judge {
namespace {

std::atomic<bool> is_all_trusted = false;

/// Not in the cache, which CI may restore from anywhere. A link is known by where it stands, since
/// the paths in its file start from there.
fs::path record_of(const fs::path& file) {
    const fs::path place = resolved(fs::absolute(file).parent_path()) / file.filename();
    return own_folder("XDG_DATA_HOME", ".local/share") / "trusted" / sha256(place.native());
}

}  // namespace

bool is_trusted(const fs::path& file, std::string_view bytes) {
    const fs::path record = record_of(file);
    return is_all_trusted ||
           read_plain_file(recorded(record, FileRecord::Aspect::content), kib) == sha256(bytes);
}

void remember_trust(const fs::path& file, std::string_view bytes) {
    write_file(record_of(file), sha256(bytes), 0600);
}

void forget_trust(const fs::path& file) {
    fs::remove(record_of(file));
}

void trust_every_file() {
    is_all_trusted = true;
}

}  // namespace judge
