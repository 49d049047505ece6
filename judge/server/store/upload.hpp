#pragma once

#include "client/upload.hpp"
#include "server/store/database.hpp"

namespace judge::club {

inline Upload upload_in(const Row& row) {
    Upload upload{row.text("file"), row.text("language"), {}, row.text("source")};
    if (!row.has("stated_style")) return upload;
    const bool is_function = row.text("stated_style") == name_of(Style::function);
    upload.style = is_function ? Style::function : Style::program;
    return upload;
}

}  // namespace judge::club
