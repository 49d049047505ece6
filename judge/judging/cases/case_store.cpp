#include "judging/cases/case_store.hpp"

#include <fcntl.h>

#include <cstring>

#include "support/error.hpp"
#include "support/temp_folder.hpp"

namespace judge {

CaseStore::CaseStore(std::size_t count, fs::path spill_folder, std::size_t memory_bytes)
    : entries_(count), spill_folder_(std::move(spill_folder)), memory_left_(memory_bytes) {}

void CaseStore::put(std::size_t index, CaseData data) {
    const std::size_t bytes = data.input.size() + data.answer.size();
    const std::lock_guard lock(mutex_);
    if (bytes <= memory_left_) {
        memory_left_ -= bytes;
        entries_[index].in_memory = std::make_shared<const CaseData>(std::move(data));
        return;
    }
    entries_[index] = {nullptr, file_bytes_, data.input.size(), data.answer.size(),
                       data.has_meant_blank_lines};
    spill(data.input);
    spill(data.answer);
}

void CaseStore::put_twin(std::size_t index, std::size_t twin) {
    const std::lock_guard lock(mutex_);
    entries_[index] = entries_[twin];
}

std::shared_ptr<const CaseData> CaseStore::get(std::size_t index) const {
    const Entry& entry = entries_[index];
    if (entry.in_memory) return entry.in_memory;
    return std::make_shared<const CaseData>(
        CaseData{.input = read_back(entry.offset, entry.input_bytes),
                 .answer = read_back(entry.offset + entry.input_bytes, entry.answer_bytes),
                 .has_meant_blank_lines = entry.has_meant_blank_lines});
}

void CaseStore::spill(std::string_view bytes) {
    if (!file_) {
        const TempFolder folder(spill_folder_);  // it takes the file's name with it
        const fs::path name = folder.path() / "cases";
        file_ = Descriptor(open(name.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    }
    if (!file_ || !write_all(file_.get(), bytes)) {
        throw MachineError(Advice::cache_folder, "cannot keep a copy of the cases in {}: {}",
                           spill_folder_.native(), std::strerror(errno));
    }
    file_bytes_ += bytes.size();
}

std::string CaseStore::read_back(std::size_t offset, std::size_t size) const {
    std::string bytes(size, '\0');
    const ssize_t count = pread(file_.get(), bytes.data(), size, static_cast<off_t>(offset));
    if (count != std::ssize(bytes)) {
        throw MachineError(Advice::cache_folder, "cannot read the copy of the cases in {}",
                           spill_folder_.native());
    }
    return bytes;
}

}  // namespace judge
