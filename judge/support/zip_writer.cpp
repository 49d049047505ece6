#include "support/zip.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <utility>

#include "support/error.hpp"

namespace judge {

ZipWriter::ZipWriter(std::function<void(std::string_view)> sink)
    : sink_(std::move(sink)), archive_(archive_write_new()) {
    const auto keep = [](archive*, void* pending, const void* bytes, std::size_t size) {
        static_cast<std::string*>(pending)->append(static_cast<const char*>(bytes), size);
        return static_cast<la_ssize_t>(size);
    };
    archive_write_set_format_zip(archive_);
    archive_write_set_bytes_in_last_block(archive_, 1);
    archive_write_open(archive_, &pending_, nullptr, keep, nullptr);
}

ZipWriter::~ZipWriter() {
    archive_write_free(archive_);
}

void ZipWriter::add(const std::string& name, std::string_view bytes) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | (bytes.starts_with("#!") ? 0755 : 0644));
    archive_entry_set_size(entry.get(), std::ssize(bytes));
    pass_on(archive_write_header(archive_, entry.get()));
    pass_on(archive_write_data(archive_, bytes.data(), bytes.size()));
}

void ZipWriter::finish() {
    pass_on(archive_write_close(archive_));
}

/// Not from libarchive's own call, through which nothing may be thrown.
void ZipWriter::pass_on(long status) {
    if (status < 0) throw MachineError("cannot write a zip: {}", archive_error_string(archive_));
    sink_(std::exchange(pending_, {}));
}

}  // namespace judge
