#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <string_view>

#include "support/temp_folder.hpp"
#include "support/text.hpp"

// What tests need of the machine: folders, commands and tools.
namespace judge::test {

/// The top of the source tree.
fs::path source_root();

std::string read(const fs::path& path);

inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Counts a skip, or fails where JUDGE_TESTS_NO_SKIP is set.
void skip(const std::string& reason);

/// Puts /usr/bin first on the PATH. A version manager's shim, and the Python behind it, take
/// several times as long to start as most tests take in all.
void prefer_system_tools();

/// The PATH as it was before that.
const std::string& users_path();

/// Whether a program is on the PATH. If not, a skip is counted.
bool available(const std::string& program);

/// Whether Python can drive Chromium. If not, a skip is counted.
bool has_browser();

/// A temporary folder that every user can enter.
class Folder {
public:
    explicit Folder(const fs::path& parent = fs::temp_directory_path());

    const fs::path& path() const { return folder_.path(); }
    fs::path operator/(const fs::path& name) const { return path() / name; }

    /// Writes a file, making the folders above it, and returns its path.
    fs::path write(const fs::path& name, std::string_view bytes) const;

private:
    TempFolder folder_;
};

struct Call {
    std::string input = {};
    fs::path folder = {};
    Strings environment = {};                ///< NAME=VALUE, on top of the test's own
    std::function<void()> before_exec = {};  ///< runs in the child
};

struct Finished {
    int code = 0;  ///< the exit code, or 128 plus the signal
    std::string out;
    std::string err;

    std::string all() const { return out + err; }
};

/// A running command, killed with this object unless it was waited for.
class Process {
public:
    explicit Process(const Strings& words, const Call& call = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    pid_t id() const { return id_; }
    std::string output_so_far() const { return read(out_.path()); }
    Finished wait();

private:
    pid_t id_ = 0;
    Descriptor out_;
    Descriptor err_;
};

/// Runs a command found on the PATH, with no shell.
Finished run(const Strings& words, const Call& call = {});

/// A user ID that owns nothing on the machine.
constexpr uid_t ordinary_user = 54321;

/// For Call::before_exec. Does nothing unless the tests run as root.
void become_ordinary_user();

/// Gives a tree to that user, if the tests run as root.
void hand_to_ordinary_user(const fs::path& folder);

/// Polls until the condition holds. False if a minute passes first.
bool eventually(const std::function<bool()>& condition);

}  // namespace judge::test
