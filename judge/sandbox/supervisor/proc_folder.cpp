#include "sandbox/supervisor/proc_folder.hpp"

#include <dirent.h>
#include <fcntl.h>

#include <array>
#include <charconv>
#include <memory>

#include "support/bounds.hpp"

namespace judge::supervisor {

ProcFolder::ProcFolder(const fs::path& path)
    : folder_(checked(open(path.c_str(), O_PATH | O_CLOEXEC), "cannot open /proc")) {}

std::string ProcFolder::read(const std::string& name) const {
    const Descriptor file(openat(folder_.get(), name.c_str(), O_RDONLY | O_CLOEXEC));
    std::string text;
    std::array<char, 4 * kib> buffer;
    for (ssize_t size = buffer.size(); file && size == std::ssize(buffer);) {
        size = ::read(file.get(), buffer.data(), buffer.size());
        if (size > 0) text.append(buffer.data(), size);
    }
    return text;
}

bool ProcFolder::for_each_line(const std::string& name,
                               const std::function<void(std::string_view)>& visit) const {
    const int number = openat(folder_.get(), name.c_str(), O_RDONLY | O_CLOEXEC);
    if (number < 0) return errno != EACCES && errno != EPERM;
    const std::unique_ptr<FILE, int (*)(FILE*)> file(fdopen(number, "r"), fclose);
    std::array<char, 8 * kib> line;
    while (file && fgets(line.data(), line.size(), file.get())) visit(line.data());
    return true;
}

std::string ProcFolder::target_of(const std::string& name) const {
    std::array<char, 4 * kib> buffer;
    const ssize_t size = readlinkat(folder_.get(), name.c_str(), buffer.data(), buffer.size());
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

std::vector<int> ProcFolder::list(const std::string& name) const {
    std::vector<int> numbers;
    const int folder = openat(folder_.get(), name.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(fdopendir(folder), closedir);
    while (const dirent* entry = listing ? readdir(listing.get()) : nullptr) {
        if (entry->d_name[0] != '.') numbers.push_back(std::atoi(entry->d_name));
    }
    return numbers;
}

std::vector<long> numbers_in(std::string_view text) {
    std::vector<long> numbers;
    for (;;) {
        text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\n")));
        long number = 0;
        const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
        if (error != std::errc()) return numbers;
        numbers.push_back(number);
        text.remove_prefix(end - text.begin());
    }
}

std::size_t number_after(std::string_view label, std::string_view text) {
    while (!text.starts_with(label)) {
        const std::size_t line_end = text.find('\n');
        if (line_end == std::string_view::npos) return 0;
        text.remove_prefix(line_end + 1);
    }
    const std::vector<long> numbers = numbers_in(text.substr(label.size()));
    return numbers.empty() ? 0 : numbers[0];
}

}  // namespace judge::supervisor
