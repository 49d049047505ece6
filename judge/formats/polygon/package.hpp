#pragma once

#include <pugixml.hpp>

#include "formats/draft.hpp"
#include "formats/reach.hpp"

// The packages of Polygon, in which problems for Codeforces are made. Their binaries are for
// Windows, so every program is built from its source.
namespace judge::polygon {

bool is_package(const fs::path& folder);

Problem read_package(const SharedReach& reach, const LanguageTable& languages);

/// What the readers of a package's parts share.
struct Package {
    SharedReach reach;
    const LanguageTable& languages;
    pugi::xml_node problem;  ///< the root of problem.xml

    fs::path xml_file() const { return reach->package() / "problem.xml"; }

    [[noreturn]] void refuse(const std::string& complaint, const std::string& remedy) const {
        throw FileError(xml_file(), complaint, remedy);
    }

    /// The program of an element that has a `source`. If its language is none of ours, that is
    /// left empty.
    SourceRef program(pugi::xml_node element) const;

    /// The same for one without which nothing can be judged.
    JurySource jury_program(pugi::xml_node element) const;
};

/// The parts. `testset` is the one that is judged.
void read_tests(const Package& package, pugi::xml_node testset, Draft& draft);
void read_title_and_statements(const Package& package, Problem& problem);
void read_solutions(const Package& package, Draft& draft);
void name_unused_keys(const Package& package, Draft& draft);

}  // namespace judge::polygon
