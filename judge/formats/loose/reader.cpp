#include "formats/loose/reader.hpp"

#include "formats/collection.hpp"
#include "formats/loose/owners.hpp"
#include "formats/reach.hpp"
#include "support/bounds.hpp"
#include "support/files.hpp"
#include "support/zip.hpp"

namespace judge::loose {
namespace {

bool has_whole(const std::vector<FoundCase>& cases) {
    return std::ranges::any_of(cases, &FoundCase::is_whole);
}

std::string name_of_source(const fs::path& file) {
    return lower_case(file.stem().native());
}

/// Nothing can configure this limit, so it leaves room for any way to write the largest answer.
void widen_output_limit(Problem& problem) {
    for (const Case& test : problem.cases) {
        const auto* answer = std::get_if<StoredFile>(&test.answer);
        std::error_code unreadable;
        const std::size_t bytes = answer ? fs::file_size(answer->path, unreadable) : 0;
        if (unreadable) continue;
        problem.limits.output_mib = std::max(problem.limits.output_mib, 2 * (bytes / mib + 1));
    }
}

/// Takes the first of these that has a case with its answer: the usual files, cph's, the other
/// subfolders, a zip. For a source that stands alone, those that state it as their owner come
/// first.
class LooseReader {
public:
    LooseReader(const fs::path& path, const ProblemRequest& request, const LanguageTable& languages)
        : request_(request),
          languages_(languages),
          draft_(path),
          reach_(path, request.named_folder.empty() ? path : request.named_folder,
                 request.temp_folder) {}

    Problem read() && {
        Problem& problem = draft_.problem;
        try {
            if (disk::is_directory(problem.folder)) {
                add_folder(problem.folder);
            } else {
                problem.name = problem.title = problem.folder.stem();
                add_zip(problem.folder);
            }
        } catch (const FileError& error) {
            problem.cases.clear();
            problem.why_no_cases = error;
        }
        require_in_reach(problem, reach_);
        widen_output_limit(problem);
        return std::move(draft_).finish();
    }

private:
    void add_folder(const fs::path& folder) {
        Strings files = usual_files(folder);
        claimant_ = claimant_among(files);
        std::vector<FoundCase> cases = own_cases(files);
        if (claimant_.stands_alone) prefer_stated_owner(cases);
        if (add_cph(folder, cases)) return;

        if (has_whole(cases)) {
            note_other_places(folder, files);
        } else {
            for (const fs::path& subfolder : other_subfolders(folder)) {
                const Strings more = files_in_subfolder(subfolder, languages_);
                if (more.empty()) note_if_it_has_cases(subfolder);
                append(files, more);
            }
            cases = own_cases(files);
            if (const auto zip = has_whole(cases) ? std::nullopt : own_zip(folder, files))
                return add_zip(*zip);
        }
        refuse_two_owners(folder, cases);
        add_one_layout(folder, folder, cases, draft_);
        draft_.problem.shelf =
            shelf_like(folder, cases, other_owners_.empty() ? "" : request_.source.stem());
        if (draft_.problem.cases.empty()) refuse_for_want_of_cases(folder);
        if (!other_owners_.empty())
            draft_.diagnostics.warn(folder,
                                    "also holds cases of " + others_text() + ", which are left out",
                                    "rename any that are meant for this source");
    }

    Claimant claimant_among(const Strings& files) const {
        Claimant claimant{name_of_source(request_.source), {}, request_.is_source_alone};
        for (const std::string& file : files) {
            const std::size_t dot = file.rfind('.');
            if (dot == std::string::npos || contains(file, '/')) continue;
            if (languages_.find_by_extension(file.substr(dot)))
                claimant.neighbours.insert(name_of_source(file));
        }
        return claimant;
    }

    std::vector<FoundCase> own_cases(const Strings& files) {
        std::vector<FoundCase> cases = find_cases(files);
        // 1000 beside 1000.cpp is its program, and not one of Polygon's inputs.
        std::erase_if(cases, [&](const FoundCase& found) {
            return found.answers.empty() && claimant_.neighbours.contains(found.inputs.front());
        });
        if (request_.source.empty()) return cases;
        Division division = divide(std::move(cases), claimant_);
        other_owners_ = std::move(division.other_owners);
        for (const std::string& source : request_.more_sources) {
            if (other_owners_.contains(name_of_source(source))) refuse_to_share_with(source);
        }
        return std::move(division.own);
    }

    void prefer_stated_owner(std::vector<FoundCase>& cases) {
        const auto whole_one = [&](bool names_owner) {
            return std::ranges::find_if(cases, [&](const FoundCase& found) {
                return found.is_whole() && found.layout->names_owner == names_owner;
            });
        };
        const auto stated = whole_one(true);
        const auto rival = whole_one(false);
        if (stated == cases.end() || rival == cases.end()) return;
        note_two_readings(example_of(*stated), example_of(*rival));
        std::erase_if(cases, [](const FoundCase& found) { return !found.layout->names_owner; });
    }

    void note_two_readings(const std::string& taken, const std::string& other) {
        draft_.diagnostics.warn(
            draft_.problem.folder,
            fmt::format("can be read in two ways, as {} or as {}", taken, other),
            "only the first kind is judged, so move the other to a folder of its own");
    }

    bool add_cph(const fs::path& folder, const std::vector<FoundCase>& cases) {
        const auto whole = std::ranges::find_if(cases, &FoundCase::is_whole);
        std::vector<fs::path> files = cph_files(folder, request_.source);
        const bool may_be_anothers = whole == cases.end() && !claimant_.stands_alone;
        if (files.empty() && may_be_anothers) files = cph_files(folder, {});
        if (files.empty()) return false;

        const std::string name = files.front().lexically_relative(folder);
        if (whole != cases.end() && !claimant_.stands_alone) {
            note_two_readings(example_of(*whole), name);
            return false;
        }
        if (files.size() > 1) {
            throw FileError(files[0],
                            "and " + display_path(files[1]) + " could each hold the cases",
                            "name the one source whose they are, or remove the older file");
        }
        if (whole != cases.end()) note_two_readings(name, example_of(*whole));
        for (const std::string& source : request_.more_sources) {
            const std::vector<fs::path> its_own = cph_files(folder, source);
            if (!its_own.empty() && its_own != files) refuse_to_share_with(source);
        }
        reach_.require(files.front());
        add_cph_problem(files.front(), draft_);
        return true;
    }

    std::optional<fs::path> own_zip(const fs::path& folder, const Strings& files) const {
        Strings zips;
        for (const std::string& file : files) {
            if (!is_zip(file) || contains(file, '/')) continue;
            if (name_of_source(file) == claimant_.name) return folder / file;
            if (!claimant_.neighbours.contains(name_of_source(file))) zips.push_back(file);
        }
        if (zips.size() > 1) {
            throw FileError(folder / zips[0],
                            "and " + display_path(folder / zips[1]) + " could each hold the cases",
                            "name one as the problem");
        }
        return zips.empty() ? std::nullopt : std::optional(folder / zips.front());
    }

    void add_zip(const fs::path& zip) {
        reach_.require(zip);
        draft_.problem.unzipped = std::make_shared<Unzipped>(zip, request_.temp_folder);
        const fs::path top = draft_.problem.unzipped->folder();
        fs::path folder = top;
        const auto is_a_layouts = [](const fs::path& part) {
            return part == "in" || part == "input";
        };
        for (auto inside = list_folder(folder);
             inside.size() == 1 && disk::is_directory(inside[0]) &&
             !is_a_layouts(inside[0].filename());
             inside = list_folder(folder)) {
            folder = inside[0];
        }
        if (is_package(folder)) throw FileError(zip, "holds a package", "unzip it");

        const Strings files = converted(list_files_below(folder), [&](const fs::path& file) {
            return file.lexically_relative(folder).native();
        });
        const std::vector<FoundCase> cases = own_cases(files);
        refuse_two_owners(zip, cases);
        add_one_layout(folder, (zip / folder.lexically_relative(top)).lexically_normal(), cases,
                       draft_);
        if (draft_.problem.cases.empty())
            throw FileError(zip, "has no cases", "it should hold files such as 1.in and 1.out");
    }

    void note_other_places(const fs::path& folder, const Strings& files) {
        for (const fs::path& subfolder : other_subfolders(folder)) note_if_it_has_cases(subfolder);
        for (const std::string& file : files) {
            if (is_zip(file) && !contains(file, '/')) note_passed_over(folder / file);
        }
    }

    void note_if_it_has_cases(const fs::path& subfolder) {
        if (has_whole(find_cases(list_names(subfolder)))) note_passed_over(subfolder / "");
    }

    void note_passed_over(const fs::path& place) {
        draft_.diagnostics.warn(place, "is passed over",
                                "to judge its cases, name it as the problem");
    }

    void refuse_two_owners(const fs::path& place, const std::vector<FoundCase>& cases) const {
        const auto first = std::ranges::find_if(cases, &FoundCase::is_whole);
        if (request_.source.empty() || first == cases.end() || !first->layout->names_owner) return;
        const auto other = std::find_if(first, cases.end(), [&](const FoundCase& found) {
            return found.layout == first->layout && found.stem != first->stem;
        });
        if (other == cases.end()) return;
        throw FileError(place,
                        fmt::format("holds cases of {} and of {}, and none of {}", first->stem,
                                    other->stem, request_.source.filename().native()),
                        "give the file one of those names");
    }

    [[noreturn]] void refuse_to_share_with(const std::string& source) const {
        throw FileError(request_.source, "and " + source + " each have cases of their own",
                        "judge them one at a time");
    }

    std::string others_text() const {
        constexpr std::size_t most = 8;
        Strings names(other_owners_.begin(), other_owners_.end());
        if (names.size() > most) {
            names.resize(most);
            names.emplace_back("others");
        }
        return join(names, ", ");
    }

    [[noreturn]] void refuse_for_want_of_cases(const fs::path& folder) const {
        std::vector<Diagnostic> errors = draft_.diagnostics.warnings();
        const std::string remedy = "add NAME.in beside NAME.ans";
        const std::string others = other_owners_.empty() ? "" : ", only those of " + others_text();
        errors.push_back(claimant_.stands_alone
                             ? diagnose(request_.source, "has no cases beside it" + others,
                                        remedy + ", or name the problem first, then the file")
                             : diagnose(folder, "has no cases", remedy));
        throw FileError(errors);
    }

    const ProblemRequest& request_;
    const LanguageTable& languages_;
    Draft draft_;
    Reach reach_;
    Claimant claimant_;
    std::set<std::string> other_owners_;
};

}  // namespace

Problem read_loose_problem(const fs::path& path, const ProblemRequest& request,
                           const LanguageTable& languages) {
    return LooseReader(path, request, languages).read();
}

}  // namespace judge::loose
