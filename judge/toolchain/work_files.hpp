#pragma once

#include <optional>

#include "sandbox/sandbox.hpp"
#include "toolchain/source.hpp"

// Moving files into and out of a sandbox's work folder.
namespace judge {

/// Fills the folder of the sandbox's next run, and returns the judge's path to it. A name that
/// ends in a slash is a folder.
fs::path put_files(Sandbox& sandbox, const Limits& limits, const FileSet& files);

/// Every folder below this one, under the name that `put_files` takes. Links are not followed.
FileSet take_folders(const fs::path& folder);

/// The plain files whose relative paths match a pattern. Links are not followed. Nothing if
/// together they pass the folder's limit, as sparse files can.
std::optional<FileSet> take_files(const fs::path& folder, const Strings& patterns,
                                  const Limits& limits);

}  // namespace judge
