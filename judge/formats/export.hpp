#pragma once

#include "problem/problem.hpp"

// Writing a problem of any format as a Kattis package. workflows/export_problem.hpp leads the work.
namespace judge {

enum class PackageVersion { current, legacy };
inline const Strings package_version_names = {"2025-09", "legacy"};

/// A statement as other tools are to get it.
struct PortableStatement {
    std::string language;
    std::string title;
    StatementSource::Form form = StatementSource::Form::markdown;
    std::string bytes;
    FileSet pictures;  ///< by the names that it calls them, which `portable_name` gave
};

/// What a solution got, from which its folder follows.
struct SolutionOutcome {
    Verdict verdict = Verdict::AC;
    std::optional<double> score;
    bool has_lost_points = false;
    std::set<std::string> passed_cases;
};

/// A package while it is put together. It holds every file but those of the cases.
class PackageExport {
public:
    struct PlacedCase {
        std::size_t index;  ///< in Problem::cases; one may be placed several times
        std::string id;     ///< as the package's reader will call it
        std::string input_file;
        std::string answer_file;
    };

    virtual ~PackageExport() = default;

    virtual const std::vector<PlacedCase>& cases() const = 0;

    virtual void add_statement(const PortableStatement& statement) = 0;

    /// The statement as one file, in a legacy package: DOMjudge typesets none.
    virtual void add_page(const std::string& html) = 0;

    /// The name that the package's reader will give it. Empty if it is left out, which is noted.
    virtual std::string add_solution(const SubmissionRef& solution,
                                     const SolutionOutcome& outcome) = 0;

    /// `first_answer` is what a solution must print, if the problem takes no input.
    virtual FileSet finish(const Limits& limits, const std::string& first_answer) = 0;

    Strings notes;  ///< on all that is left out or added; any that starts with "warning:" is worse
};

/// Throws a FileError with all that the version cannot express, and without which verdicts or
/// scores would differ. The arguments must outlive the result.
std::unique_ptr<PackageExport> start_export(const Problem& problem, PackageVersion version,
                                            const LanguageTable& languages,
                                            const fs::path& temp_folder);

/// The problem with its solutions built and run as a package's are.
Problem without_golf_rules(Problem problem);

/// With an underscore for each character that a package's names may not have.
std::string portable_name(std::string_view name);

}  // namespace judge
