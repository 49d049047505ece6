#include "formats/library_checker/toml.hpp"

// Its assertions end the process on some mistakes, such as [[[a]]], that it goes on to report.
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

#include <sstream>

#include "support/bounds.hpp"
#include "support/files.hpp"

namespace judge::library_checker {

JsonValue read_toml(const fs::path& file) try {
    std::ostringstream json;
    json << toml::json_formatter(toml::parse(read_text(file, max_toml_bytes)));
    return JsonValue::parse(json.str(), display_path(file));
} catch (const toml::parse_error& error) {
    const std::string name = display_path(file);
    const std::size_t line = error.source().begin.line;
    throw FileError(
        {{name, line,
          fmt::format("{}, line {}, is not valid TOML: {}", name, line, error.description()),
          "correct it there"}});
}

}  // namespace judge::library_checker
