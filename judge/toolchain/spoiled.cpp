#include "toolchain/spoiled.hpp"

#include "support/error.hpp"

namespace judge {

void repeat_if_spoiled(const std::function<bool()>& step, const std::function<bool()>& make_good) {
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

}  // namespace judge
