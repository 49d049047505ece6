#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "support/paths.hpp"

namespace judge {

/// What some work read from the disk or looked for there, and so all that its outcome depends on.
/// The readers of support/files.hpp add to the record that their thread is keeping, and a task of
/// the worker pool keeps that of the thread that queued it. Threads may share it.
class FileRecord {
public:
    /// What was learnt of a path: whether it is a file, a folder or absent; a folder's names; or a
    /// file's content.
    enum class Aspect { kind, names, content };

    /// `ignored` are the files that the judge itself writes.
    explicit FileRecord(std::vector<fs::path> ignored = {}) : ignored_(std::move(ignored)) {}

    /// While this lasts, its thread adds to that record, or with null to none.
    class Keeping {
    public:
        explicit Keeping(FileRecord* record);
        Keeping(const Keeping&) = delete;
        Keeping& operator=(const Keeping&) = delete;
        ~Keeping();

    private:
        FileRecord* outer_;
    };

    /// The one that this thread is keeping, or null.
    static FileRecord* current();

    /// To be called before the disk is asked, so that no change can slip in between.
    void note(const fs::path& path, Aspect aspect);

    /// For work that builds on the outcome of other work.
    void take_over(const FileRecord& other);

    /// Whether anything is no longer as it was first found. It asks the disk by name, so it also
    /// sees an editor that saves by renaming, and a file on a network drive.
    bool has_changed() const { return !changes().empty(); }

    /// A text that tells those changes, and stays the same for as long as the files do.
    std::string changes() const;

private:
    std::string state_of(const fs::path& path, Aspect aspect) const;

    std::vector<fs::path> ignored_;
    mutable std::mutex mutex_;
    std::map<std::pair<std::string, Aspect>, std::string> states_;
};

}  // namespace judge
