#pragma once

#include <functional>
#include <string>

#include "support/paths.hpp"
#include "support/text.hpp"

namespace judge {

/// A problem's statement in one language, as it is kept. statement/ renders it.
struct StatementSource {
    enum class Form { markdown, tex, pdf };
    static inline const Strings extensions = {".md", ".tex", ".pdf"};

    std::string language = "en";  ///< such as "sv" or "pt-BR"
    Form form = Form::markdown;
    fs::path file;           ///< it may use the files below this one's folder, and no others
    std::string title = {};  ///< if the problem's settings have one in this language

    /// If set, this gives its text. It is for a format that keeps one in parts, or in a dialect.
    std::function<std::string()> compose = {};
};

/// Who made a problem, and who may use it.
struct Credits {
    static inline const Strings licenses = {"unknown",  "public domain", "cc0",       "cc by",
                                            "cc by-sa", "educational",   "permission"};

    Strings authors;
    std::string source;
    std::string license = licenses.front();
    std::string rights_owner;  ///< if that is neither the authors nor the source
    std::string uuid;
};

}  // namespace judge
