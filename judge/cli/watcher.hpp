#pragma once

#include <chrono>

#include "support/file_record.hpp"
#include "support/stop.hpp"

namespace judge::cli {

/// Notices a save to any file of a record, which may still be growing.
class Watcher {
public:
    explicit Watcher(const FileRecord& record) : record_(record) {}

    /// Cheap enough to ask often.
    bool has_changed();

    /// Returns once a change is complete, or once `stop` holds.
    void wait_for_change(const Condition& stop);

private:
    const FileRecord& record_;
    std::chrono::steady_clock::time_point next_look_;
    bool has_changed_ = false;
};

}  // namespace judge::cli
