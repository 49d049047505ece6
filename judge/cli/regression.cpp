#include "cli/regression.hpp"

#include "workspace/store.hpp"

namespace judge::cli {
namespace {

/// What submissions would get from a file that holds this text. Nothing if it would be invalid.
std::optional<std::string> read_back(const PreparedProblem& prepared, const fs::path& file,
                                     const std::string& text) try {
    std::string input;
    prepared.machine().pool().run([&](Worker& worker) {
        input = prepared.case_maker().take_input(worker, file, text, prepared.problem().settings);
    });
    return input;
} catch (const FileError&) {
    return std::nullopt;
}

}  // namespace

SavedCase save_regression_case(const PreparedProblem& prepared, const std::string& name,
                               const CaseData& data) {
    SavedCase saved{"regression/" + name, place_for_regression_case(prepared.problem(), name), ""};

    // A stored input is cleaned and validated as it is read, and a validator that reshapes inputs
    // need not take its own output.
    const bool is_stable = read_back(prepared, saved.file, data.input) == data.input;
    const std::string& text = is_stable || data.unshaped.empty() ? data.input : data.unshaped;
    const auto input = is_stable ? data.input : read_back(prepared, saved.file, text);
    if (!input) {
        throw FileError(saved.file,
                        "is not saved, since it would not be valid when it is read back",
                        "make the generator print clean text");
    }
    if (*input != data.input) {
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

}  // namespace judge::cli
