#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "support/paths.hpp"
#include "support/stop.hpp"

namespace judge::cli {

/// Notices saves to files and below folders. It polls by name, so it also sees an editor that
/// saves by renaming, and a file on a network drive.
class Watcher {
public:
    /// `ignored` are the files that the judge itself writes.
    Watcher(std::vector<fs::path> paths, std::vector<fs::path> ignored);

    /// Cheap enough to ask often. Stays true until the next wait.
    bool has_changed();

    /// Returns once a change is complete, or false once `stop` holds.
    bool wait_for_change(const Condition& stop);

private:
    std::string look() const;

    std::vector<fs::path> paths_;
    std::vector<fs::path> ignored_;
    std::string seen_;
    std::chrono::steady_clock::time_point next_look_;
    bool has_changed_ = false;
};

}  // namespace judge::cli
