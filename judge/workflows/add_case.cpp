#include "workflows/add_case.hpp"

#include "workspace/store.hpp"

namespace judge {
namespace {

/// Whether submissions would get this very text from a file that holds it.
bool reads_back(const PreparedProblem& prepared, const fs::path& file,
                const std::string& text) try {
    std::string input;
    prepared.machine().pool().run([&](Worker& worker) {
        input = prepared.case_maker().take_input(worker, file, text, prepared.problem().settings);
    });
    return input == text;
} catch (const FileError&) {
    return false;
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
            data.answer = maker.solve(worker, data.input, "it", stop, seconds);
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

SavedCase save_regression_case(const PreparedProblem& prepared, const std::string& name,
                               const CaseData& found) {
    SavedCase saved{"regression/" + name, place_for_regression_case(prepared.problem(), name), ""};

    // A stored input is cleaned and validated as it is read, and a validator that reshapes inputs
    // need not take its own output.
    const bool is_stable = found.unshaped.empty() || reads_back(prepared, saved.file, found.input);
    const std::string& text = is_stable ? found.input : found.unshaped;
    CaseData data;
    try {
        data = admit_as_case(prepared, saved.file, text, prepared.problem().settings);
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
