// The cache can be deleted at any moment, along with the builds and work folders in it. That must
// change no verdict.

#include "toolchain/builder.hpp"

#include "support/error.hpp"

namespace judge {

void Builder::repeat_if_spoiled(const std::function<bool()>& step,
                                const std::function<bool()>& make_good) {
    constexpr int most_attempts = 5;
    for (int attempt = 1; attempt <= most_attempts; ++attempt) {
        std::exception_ptr failure;
        try {
            if (step()) return;
        } catch (const std::runtime_error&) {
            failure = std::current_exception();
        }
        const bool was_spoiled = make_good();
        if (failure && (!was_spoiled || attempt == most_attempts)) std::rethrow_exception(failure);
        if (!was_spoiled) return;
    }
    throw MachineError(Advice::cache_folder, "the cache was deleted {} times during one run",
                       most_attempts);
}

bool Builder::has_lost(const std::string& key, const std::string& identity_before) const {
    return !cache_.has_folder(key) || cache_.folder_identity(key) != identity_before;
}

void Builder::despite_cache_loss(const std::vector<const Program*>& programs,
                                 const std::vector<Sandbox*>& sandboxes,
                                 const std::function<bool()>& step) {
    Strings identities;
    const auto attempt = [&] {
        identities = converted(
            programs, [&](const Program* program) { return cache_.folder_identity(program->key); });
        return step();
    };
    repeat_if_spoiled(attempt, [&] {
        bool was_spoiled = false;
        for (Sandbox* sandbox : sandboxes) was_spoiled |= sandbox->replace_lost_folder();
        for (std::size_t i = 0; i < programs.size(); ++i) {
            // Most screening runs fail, and to look at every file of a bundle costs more than a
            // run.
            const bool seems_whole = programs[i]->screens && fs::exists(programs[i]->folder) &&
                                     cache_.folder_identity(programs[i]->key) == identities[i];
            if (seems_whole || !has_lost(programs[i]->key, identities[i])) continue;
            was_spoiled = true;
            if (const auto error = build(*programs[i], *sandboxes.back())) {
                throw JudgeError("{} was lost from the cache, and no longer compiles: {}",
                                 programs[i]->name, error->summary);
            }
        }
        return was_spoiled;
    });
}

}  // namespace judge
