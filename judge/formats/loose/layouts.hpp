#pragma once

#include <string>
#include <vector>

#include "support/text.hpp"

// The ways in which contest sites and editors name the files of a case. Nothing here reads a file.
namespace judge::loose {

/// In a pattern, `*` is a name, `#` a number, and `%` a number that letters may follow.
struct Layout {
    std::string input;
    Strings answers;  ///< of several that exist, the first counts
    std::string id;
    bool names_owner = false;  ///< its `*` is the name of a source
};

/// NAME.in comes first.
const std::vector<Layout>& layouts();

/// The files of one case, as paths below the problem's folder.
struct FoundCase {
    const Layout* layout = nullptr;
    std::string group;
    std::string name;
    std::string stem;         ///< what `*` stands for
    Strings inputs = {};      ///< none beside a lone answer; several if they differ only in case
    Strings answers = {};     ///< in the layout's order
    std::string number = {};  ///< what `#` or `%` stands for

    bool is_whole() const { return !inputs.empty() && !answers.empty(); }
};

/// Every reading of these files, by layout and then in the order of judging. A file that makes a
/// whole case in one layout is not read again in a later one.
std::vector<FoundCase> find_cases(const Strings& files);

/// A case that is named as the model is, with one input and one answer. Those need not exist.
FoundCase case_like(const FoundCase& model, const std::string& group, const std::string& stem,
                    const std::string& number);

}  // namespace judge::loose
