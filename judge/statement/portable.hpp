#pragma once

#include "formats/export.hpp"
#include "statement/statement.hpp"

namespace judge::statement {

/// Its source as a package of that version takes it. The legacy one takes only TeX. What it cannot
/// take is added to `notes`.
PortableStatement as_portable(Statement statement, PackageVersion version, Strings& notes);

}  // namespace judge::statement
