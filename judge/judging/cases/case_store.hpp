#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "problem/case_data.hpp"
#include "support/bounds.hpp"
#include "support/descriptor.hpp"
#include "support/paths.hpp"

namespace judge {

/// Keeps the bytes of cases as they were put in, whatever becomes of their files or of the cache.
/// Those that do not fit in memory go into one file that has no name. Threads may share it.
class CaseStore {
public:
    CaseStore(std::size_t count, fs::path spill_folder, std::size_t memory_bytes = 64 * mib);

    /// Once for each index, and before `get`.
    void put(std::size_t index, CaseData data);

    /// The same for a case with the bytes of one that was put in.
    void put_twin(std::size_t index, std::size_t twin);

    std::shared_ptr<const CaseData> get(std::size_t index) const;

private:
    struct Entry {
        std::shared_ptr<const CaseData> in_memory;
        std::size_t offset = 0;  ///< in the file, of the input and then the answer
        std::size_t input_bytes = 0;
        std::size_t answer_bytes = 0;
        bool has_meant_blank_lines = false;
    };

    void spill(std::string_view bytes);
    std::string read_back(std::size_t offset, std::size_t size) const;

    std::vector<Entry> entries_;
    fs::path spill_folder_;
    std::mutex mutex_;
    std::size_t memory_left_;
    Descriptor file_;
    std::size_t file_bytes_ = 0;
};

}  // namespace judge
