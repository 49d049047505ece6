#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/descriptor.hpp"
#include "support/paths.hpp"

namespace judge::supervisor {

/// Reads the files of /proc. Those of a process that has gone are empty.
class ProcFolder {
public:
    explicit ProcFolder(const fs::path& path = "/proc");

    int descriptor() const { return folder_.get(); }

    std::string read(const std::string& name) const;

    /// For a file that a program can make long. False if we may not read it.
    bool for_each_line(const std::string& name,
                       const std::function<void(std::string_view)>& visit) const;

    /// Where a link leads.
    std::string target_of(const std::string& name) const;

    /// The threads or descriptors in a folder.
    std::vector<int> list(const std::string& name) const;

private:
    Descriptor folder_;
};

/// The leading white-space-separated numbers.
std::vector<long> numbers_in(std::string_view text);

/// The number on the line that starts with the label, or 0.
std::size_t number_after(std::string_view label, std::string_view text);

}  // namespace judge::supervisor
