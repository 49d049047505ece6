#pragma once

#include <string>

#include "results/result_json.hpp"

namespace judge::html {

/// One HTML file that holds `data`, the script web/report/pages/PAGE.js and the style sheet.
/// Its policy lets nothing else load or run, so no text in `data` can act as markup or code.
std::string document(const std::string& page, const Json& data);

}  // namespace judge::html
