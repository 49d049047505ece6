#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

// Looking at processes through /proc.
namespace judge::test {

/// The live processes that have given themselves this name.
std::vector<pid_t> processes_named(const std::string& name);

/// A name of at most 15 letters that no other test is using.
std::string unique_process_name();

}  // namespace judge::test
