// fmt's formatting code, compiled here once instead of in every file that uses it. Debian has fmt
// only as a shared library, which would bring in the shared C++ runtime and slow every start.
#define FMT_HEADER_ONLY
#include <fmt/format.h>

namespace judge {

/// Every fmt::format calls this function. Taking its address makes the compiler emit it.
[[gnu::used]] std::string (*const compiled_vformat)(fmt::string_view,
                                                    fmt::format_args) = &fmt::vformat;

}  // namespace judge
