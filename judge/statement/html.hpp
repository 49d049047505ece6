#pragma once

#include "statement/statement.hpp"

// A statement as markup for web/shared/statement.css. It holds no script, and loads nothing.
namespace judge::statement {

std::string html_of_title(const Statement& statement);
std::string html_of_limits(const Statement& statement);

/// With the samples that it places itself, and its footnotes.
std::string html_of_body(const Statement& statement);

/// Those that follow it. A `pre` that holds a text whole and exactly has the attribute `data-name`.
std::string html_of_other_samples(const Statement& statement);

/// Fit for an element or an attribute.
std::string escaped(std::string_view text);

/// A statement in a booklet.
struct Chapter {
    std::string label;  ///< such as A; empty for a problem that stands alone
    Statement statement;
};

/// One file with all that it needs. Several chapters get a first page that lists them.
std::string page_of(const std::string& title, const std::vector<Chapter>& chapters);

}  // namespace judge::statement
