#pragma once

#include "formats/export.hpp"

// The parts of the package writer.
namespace judge::kattis {

/// What they share.
struct Writing {
    const Problem& problem;
    const bool is_legacy;
    const LanguageTable& languages;
    const fs::path& temp_folder;
    Strings& notes;

    FileSet files = {};
    Diagnostics refusals = {};

    bool checker_gives_points = false;
    bool checker_gives_plain_points = false;  ///< and not only shares of what a case is worth
    bool has_output_validator = false;
    bool compares_lines = false;  ///< by an output validator of ours
    std::map<std::string, std::string> validator_names =
        {};  ///< here, by their keys in the settings

    /// Of what other tools may well reject.
    void warn(const std::string& text) { notes.push_back("warning: " + text); }

    void refuse(const std::string& what, std::string remedy = {}) {
        const std::string& version = package_version_names[is_legacy ? 1 : 0];
        refusals.add(FileError(
            {{"", 0,
              fmt::format("{} {}, which a {} package cannot express", problem.name, what, version),
              std::move(remedy)}}));
    }
};

inline const std::string try_current_version = "export it as " + package_version_names.front();

/// One file with all its headers or modules written in, or else the files of its folder.
struct PackedProgram {
    std::string name;
    FileSet files;  ///< by their paths from the folder that holds the program
    const Language* language = nullptr;
};

PackedProgram pack(const SourceRef& ref, const Writing& writing);

/// Adds the input validators and the output validator.
void write_jury_programs(Writing& writing);

/// A folder of data/.
struct DataGroup {
    std::string id;
    std::vector<std::size_t> cases = {};
    double points = 0;
    bool shares_points = false;           ///< among its cases, and so is not all or nothing
    std::vector<std::size_t> needs = {};  ///< earlier groups
};

/// The samples, and then `secret` or the groups in it.
std::vector<DataGroup> groups_to_write(Writing& writing);

/// Adds the settings of the groups and their cases, and says where those go.
std::vector<PackageExport::PlacedCase> write_data(const std::vector<DataGroup>& groups,
                                                  Writing& writing);

/// Those of the output validator, which may be the default one.
Strings checker_arguments(const CaseSettings& settings, const Writing& writing);

/// problem.yaml, with the titles by language.
std::string problem_yaml(const std::map<std::string, std::string>& titles, const Limits& limits,
                         const Writing& writing);

/// A YAML list of strings, on one line.
std::string yaml_list(const Strings& words);

}  // namespace judge::kattis
