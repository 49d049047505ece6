#include "workflows/add_case.hpp"

#include "problem/regression.hpp"
#include "workflows/case_group.hpp"
#include "workspace/store.hpp"

namespace judge {
namespace {

/// What submissions would get from a file that holds this text. Nothing if it is invalid.
std::optional<std::string> read_back(const PreparedProblem& prepared, const fs::path& file,
                                     const std::string& text, const CaseSettings& settings) try {
    std::string input;
    prepared.machine().pool().run([&](Worker& worker) {
        input = prepared.case_maker().take_input(worker, file, text, settings);
    });
    return input;
} catch (const FileError&) {
    return std::nullopt;
}

/// Moves the case to a group that counts, if it needs one. Returns the settings that it gets.
const CaseSettings& join_group(const PreparedProblem& prepared, const std::string& text,
                               SavedCase& saved) {
    const Problem& problem = prepared.problem();
    const auto settings_of = [&](const Group& group) -> const CaseSettings& {
        return group.settings ? *group.settings : problem.settings;
    };
    if (!needs_other_group(problem)) {
        const auto own = std::ranges::find(problem.groups, regression_group, &Group::id);
        return own == problem.groups.end() ? problem.settings : settings_of(*own);
    }
    const Group* group = group_to_join(problem, [&](const Group& candidate) {
        return read_back(prepared, saved.file, text, settings_of(candidate)).has_value();
    });
    if (!group) {
        saved.effect = "which changes no score, since no group with points accepts it";
        return problem.settings;
    }
    saved.id = joined_case_id(group->id, saved.file.stem());
    saved.file = saved.file.parent_path() / group->id / saved.file.filename();
    saved.effect = "which counts for the group " + group->id;
    return settings_of(*group);
}

}  // namespace

CaseData admit_as_case(const PreparedProblem& prepared, const fs::path& file,
                       const std::string& text, const CaseSettings& settings,
                       std::optional<double> seconds, const std::stop_token& stop) {
    const CaseMaker& maker = prepared.case_maker();
    CaseData data;
    prepared.machine().pool().run([&](Worker& worker) {
        data.input = maker.take_input(worker, file, text, settings);
        if (!prepared.problem().reference) return;  // so its checker needs no answers
        try {
            data.answer = maker.solve(worker, data.input, "it", stop, {seconds});
            // A reference may well print something for an input that has no solution.
            const Check check = prepared.checker().check(worker, data, settings, data.answer, stop);
            if (!check.is_accepted())
                throw JuryError("the checker does not accept what the reference prints: {}",
                                check.message);
        } catch (const JuryError& failure) {
            throw UnsolvedInput("the input could not be solved, so nothing was stored: {}",
                                failure.what());
        }
    });
    return data;
}

std::string SavedCase::text() const {
    return "saved as " + display_path(file) + (effect.empty() ? "" : ", " + effect);
}

SavedCase save_regression_case(const PreparedProblem& prepared, const std::string& name,
                               const CaseData& found) {
    const Problem& problem = prepared.problem();
    SavedCase saved{regression_group + "/" + name, place_for_regression_case(problem, name)};

    // A stored input is cleaned and validated as it is read, and a validator that reshapes inputs
    // need not take its own output.
    const bool is_stable = found.unshaped.empty() || read_back(prepared, saved.file, found.input,
                                                               problem.settings) == found.input;
    const std::string& text = is_stable ? found.input : found.unshaped;
    const CaseSettings& settings = join_group(prepared, text, saved);
    CaseData data;
    try {
        data = admit_as_case(prepared, saved.file, text, settings);
    } catch (const FileError&) {
        throw FileError(saved.file,
                        "is not saved, since it would not be valid when it is read back",
                        "make the generator print clean text");
    }
    if (data.input != found.input) {
        saved.warning =
            "its line ends or blank last lines change when the file is read, so it may no longer "
            "fail; make the generator print clean text";
    }
    store_case(saved.file, text, data.answer);
    return saved;
}

std::string name_by_content(std::string_view prefix, std::string_view input) {
    return fmt::format("{}-{}", prefix, sha256(input).substr(0, 8));
}

}  // namespace judge
