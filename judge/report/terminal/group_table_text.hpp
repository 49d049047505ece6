#pragma once

#include "analysis/timing/group_table.hpp"

namespace judge {

/// The groups that do not fit in `width` columns go into further blocks. Below them stands the
/// range of time limits that separates the right solutions from the slow ones.
std::string group_table_text(const GroupTable& table, std::size_t width);

}  // namespace judge
