#pragma once

#include <cstddef>

namespace judge {

constexpr std::size_t kib = 1024;
constexpr std::size_t mib = 1024 * kib;

// What the judge refuses to read. docs/verdicts.md and docs/reference.md state these.
constexpr std::size_t max_source_bytes = 4 * mib;
constexpr std::size_t max_author_bytes = 100;
constexpr std::size_t max_local_bytes = 16 * mib;
constexpr std::size_t max_local_files = 2'000;
constexpr std::size_t max_unzipped_bytes = 4096 * mib;
constexpr std::size_t max_zip_entries = 250'000;
constexpr std::size_t max_case_bytes = 256 * mib;
constexpr std::size_t max_argument_bytes = 64 * kib;  ///< in all; with the count, they must fit
constexpr std::size_t max_argument_count = 4'000;     ///< into one message to the sandbox
constexpr std::size_t max_case_count = 100'000;
constexpr std::size_t max_group_count = 100'000;
constexpr std::size_t max_need_depth = 1'000;
constexpr std::size_t max_passes = 1'000;
constexpr std::size_t max_expanded_bytes = 256 * mib;
constexpr std::size_t max_settings_bytes = 4 * mib;
constexpr std::size_t max_statement_bytes = 1 * mib;  ///< its text, with all that it includes
constexpr std::size_t max_picture_bytes = 64 * mib;   ///< of one statement, in all
constexpr std::size_t max_package_xml_bytes = 64 * mib;
constexpr std::size_t max_toml_bytes = 16 * kib;  ///< toml++ recurses on the dots of a key
constexpr std::size_t max_post_bytes = 64 * mib;
constexpr std::size_t max_posted_cases = 1'000;
constexpr std::size_t max_report_bytes = 1024 * mib;
constexpr std::size_t max_glob_bytes = 4 * kib;
constexpr std::size_t max_glob_count = 10'000;
constexpr std::size_t max_glob_matches = 50'000'000;
constexpr int max_json_depth = 64;
constexpr std::size_t max_statement_depth = 64;
constexpr std::size_t max_statement_pages = 50;

/// How many folders down a jury program's header is sought.
constexpr int max_header_depth = 4;

/// The same for loose cases, outside test/ and tests/, and for the packages in a folder.
constexpr int max_subfolder_depth = 4;

}  // namespace judge
