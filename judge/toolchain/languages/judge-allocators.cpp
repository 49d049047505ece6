// Every form of new and delete goes through the plain one, as the standard says. AddressSanitizer's
// own forms do not, and so would get the blocks of a program that replaces only the plain ones.
#include <new>

#if __cplusplus >= 201103L

[[gnu::weak]] void* operator new[](std::size_t size) {
    return operator new(size);
}

[[gnu::weak]] void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    try {
        return operator new(size);
    } catch (...) {
        return nullptr;
    }
}

[[gnu::weak]] void operator delete[](void* block) noexcept {
    operator delete(block);
}

[[gnu::weak]] void operator delete(void* block, std::size_t) noexcept {
    operator delete(block);
}

[[gnu::weak]] void operator delete[](void* block, std::size_t) noexcept {
    operator delete[](block);
}

#endif
