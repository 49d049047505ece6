#pragma once

#include "statement/converters.hpp"
#include "statement/document.hpp"

namespace judge::statement {

struct Picture {
    fs::path file;
    std::string type;   ///< such as image/png
    std::string bytes;  ///< as a browser can show them
};

/// By the names that the statement calls them.
using Pictures = std::map<std::string, Picture>;

/// Reads those of a document from the folder of its file. One that is not there, or that cannot be
/// shown, becomes a gap.
Pictures load_pictures(Node& body, const fs::path& file, Converters& converters);

/// A statement that is a PDF: a picture of each page, which its text describes.
Document read_pdf(const fs::path& file, Pictures& pictures, Converters& converters);

}  // namespace judge::statement
