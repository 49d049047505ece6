#pragma once

#include "toolchain/source.hpp"

namespace judge {

/// Lets the compiler find the headers that a jury program includes. A header that lies in a folder
/// below the file that names it gets its path written out. A single file takes its headers along.
void find_headers(const SourceRef& ref, Source& source);

}  // namespace judge
