#include "workflows/add_case.hpp"

#include "formats/workspace/workspace.hpp"
#include "problem/regression.hpp"
#include "support/files.hpp"
#include "workflows/case_group.hpp"
#include "workspace/store.hpp"

namespace judge {
namespace {

/// What submissions would get from a file that holds this text.
std::string input_from(const PreparedProblem& prepared, const fs::path& file,
                       const std::string& text, const CaseSettings& settings) {
    std::string input;
    prepared.machine().pool().run([&](Worker& worker) {
        input = prepared.case_maker().take_input(worker, file, text, settings);
    });
    return input;
}

/// As `input_from`, but nothing if it is invalid.
std::optional<std::string> read_back(const PreparedProblem& prepared, const std::string& text,
                                     const CaseSettings& settings) try {
    return input_from(prepared, "input", text, settings);
} catch (const FileError&) {
    return std::nullopt;
}

std::string group_id_for(const NewCase& wanted, const Problem& problem) {
    return wanted.group.empty() ? problem.shelf.value().usual_group
                                : group_named(problem, wanted.group).id;
}

const CaseSettings& settings_for(const NewCase& wanted, const Problem& problem) {
    const auto group = std::ranges::find(problem.groups, group_id_for(wanted, problem), &Group::id);
    return group == problem.groups.end() ? problem.settings : problem.settings_of(*group);
}

/// Moves the case to a group that counts, if it needs one. Returns what that means for scores.
std::string choose_group(const PreparedProblem& prepared, const std::string& text,
                         NewCase& wanted) {
    const Problem& problem = prepared.problem();
    if (!wanted.group.empty() || !needs_other_group(problem)) return "";
    const Group* group = group_to_join(problem, [&](const Group& candidate) {
        return read_back(prepared, text, problem.settings_of(candidate)).has_value();
    });
    if (!group && problem.shelf->usual_group != regression_group) {
        // Its validator then says what is wrong with the input.
        if (const Group* widest = group_to_join(problem, [](const Group&) { return true; }))
            wanted.group = widest->id;
        return "";
    }
    if (!group) return "which changes no score, since no group with points accepts it";
    wanted.group = group->id;
    return problem.is_scored() ? "which counts for the group " + group->id : "";
}

/// Names the first accepted solution that breaks a limit on an admitted case. Empty if none does.
std::string too_slow_on(const Oracle& oracle, const CaseData& data,
                        const CaseSettings& settings) try {
    std::optional<Disagreement> found;
    oracle.prepared().machine().pool().run([&](Worker& worker) {
        found = oracle.disagreement(worker, data, settings, Verdict::TLE, {});
    });
    return found ? fmt::format("{} must be accepted, and gets {} on it", found->dissenter->ref.name,
                               name_of(found->dissent.verdict))
                 : "";
} catch (const JuryError& failure) {
    return failure.what();
}

}  // namespace

CaseData admit_as_case(const Oracle& oracle, const fs::path& file, const std::string& text,
                       const CaseSettings& settings, std::optional<double> seconds,
                       const std::stop_token& stop) {
    const PreparedProblem& prepared = oracle.prepared();
    CaseData data;
    prepared.machine().pool().run([&](Worker& worker) {
        data.input = prepared.case_maker().take_input(worker, file, text, settings);
        try {
            data.answer = oracle.answer(worker, data.input, settings, "it", {seconds}, stop);
            oracle.require_passable(worker, data, settings, stop);
            if (const auto dispute = oracle.disagreement(worker, data, settings, Verdict::WA, stop))
                throw JuryError("the accepted solutions disagree on it:\n{}", dispute->account);
        } catch (const JuryError& failure) {
            throw UnsolvedInput("the input could not be solved, so nothing was stored: {}",
                                failure.what());
        }
    });
    return data;
}

bool takes_cases(const Problem& problem) {
    return problem.shelf && (problem.workspace.empty() || is_storable(problem));
}

void check_room_for(const NewCase& wanted, const Problem& problem) {
    if (!is_plain_name(wanted.name))
        throw CallError("\"{}\" cannot name a case; use only letters, digits, - and _",
                        wanted.name);
    problem.shelf.value().files_for(problem, group_id_for(wanted, problem), wanted.name);
}

std::string take_found_input(const PreparedProblem& prepared, const fs::path& file,
                             const std::string& text, const std::string& group) {
    NewCase wanted{"", group};
    choose_group(prepared, text, wanted);
    return input_from(prepared, file, text, settings_for(wanted, prepared.problem()));
}

std::string SavedCase::text() const {
    if (file.empty()) return "it is the case " + id + " already, so nothing is stored";
    return "saved as " + display_path(file) + (effect.empty() ? "" : ", " + effect);
}

std::string case_with_input(const PreparedProblem& prepared, const std::string& input,
                            const std::string& group) {
    const Problem& problem = prepared.problem();
    for (std::size_t index = 0; index < prepared.case_count(); ++index) {
        const Case& test = prepared.case_at(index);
        const bool is_there =
            group.empty() || problem.group_id(test) == group_named(problem, group).id;
        if (is_there && !test.generated() && prepared.data(index)->input == input) return test.id;
    }
    return "";
}

SavedCase save_case(const Oracle& oracle, const NewCase& wanted, const CaseData& found) {
    const PreparedProblem& prepared = oracle.prepared();
    const Problem& problem = prepared.problem();
    check_room_for(wanted, problem);
    if (const std::string id = case_with_input(prepared, found.input, wanted.group); !id.empty())
        return {id};

    // A stored input is cleaned and validated as it is read, and a validator that reshapes inputs
    // need not take its own output.
    const bool is_stable =
        found.unshaped.empty() ||
        read_back(prepared, found.input, settings_for(wanted, problem)) == found.input;
    const std::string& text = is_stable ? found.input : found.unshaped;
    NewCase placed = wanted;
    std::string effect = choose_group(prepared, text, placed);
    const CaseFiles files =
        problem.shelf->files_for(problem, group_id_for(placed, problem), placed.name);
    SavedCase saved{files.id, files.input, std::move(effect)};
    saved.counts = !placed.group.empty() || !needs_other_group(problem);

    CaseData data;
    try {
        data = admit_as_case(oracle, saved.file, text, settings_for(placed, problem));
    } catch (const FileError& mistake) {
        throw FileError(saved.file,
                        "is not saved, since it would not be valid when it is read back",
                        mistake.errors().front().message);
    }
    if (data.input != found.input) {
        saved.warning =
            "its line ends or blank last lines change when the file is read, so it may no longer "
            "fail; make the generator print clean text";
    }
    if (const std::string slow = too_slow_on(oracle, data, settings_for(placed, problem));
        !slow.empty()) {
        if (!wanted.may_be_too_slow_for_some)
            throw UnsolvedInput("a case is not saved, since {}", slow);
        saved.warning = slow;
    }
    store_case(files, text, data.answer);
    return saved;
}

const fs::path* missing_answer_file(const Case& test) {
    if (const auto* answer = std::get_if<ReferenceAnswer>(&test.answer))
        return answer->missing_file.get();
    return test.unanswered() ? test.unanswered()->missing_file.get() : nullptr;
}

void save_missing_answer(const Oracle& oracle, const Case& test) {
    const fs::path input = std::get<StoredFile>(test.input).path;
    const CaseData data = admit_as_case(oracle, input, read_file(input, max_case_bytes),
                                        oracle.prepared().problem().settings_of(test));
    store_answer(*missing_answer_file(test), data.answer);
}

std::string name_by_content(std::string_view prefix, std::string_view input) {
    return fmt::format("{}-{}", prefix, sha256(input).substr(0, 8));
}

}  // namespace judge
