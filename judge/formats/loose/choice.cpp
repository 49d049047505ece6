#include "formats/loose/reader.hpp"

#include <set>

#include "support/bounds.hpp"

namespace judge::loose {
namespace {

const Layout* choose_layout(const fs::path& folder, const std::vector<FoundCase>& cases,
                            Diagnostics& diagnostics) {
    std::vector<const FoundCase*> examples;
    for (const FoundCase& found : cases) {
        if (found.is_whole() && (examples.empty() || examples.back()->layout != found.layout))
            examples.push_back(&found);
    }
    if (examples.empty()) {
        const auto input = std::ranges::find_if_not(cases, &Strings::empty, &FoundCase::inputs);
        return input == cases.end() ? &layouts().front() : input->layout;
    }
    if (examples.size() == 1) return examples.front()->layout;

    const Strings readings =
        converted(examples, [](const FoundCase* found) { return example_of(*found); });
    const std::string complaint =
        fmt::format("can be read in {} ways, as {}", readings.size() == 2 ? "two" : "several",
                    join(readings, " or as "));
    if (examples.front()->layout != &layouts().front())
        throw FileError(folder, complaint, "move one kind into another folder");
    diagnostics.warn(folder, complaint,
                     "only the first kind is judged, so move any other to a folder of its own");
    return examples.front()->layout;
}

void refuse_twins(const fs::path& folder, const Strings& files, Diagnostics& diagnostics) {
    for (std::size_t i = 1; i < files.size(); ++i) {
        if (lower_case(files[i - 1]) != lower_case(files[i])) continue;
        diagnostics.refuse(folder / files[i - 1],
                           "and " + display_path(folder / files[i]) + " differ only in case",
                           "remove one");
    }
}

bool has_rival_answers(const fs::path& folder, const FoundCase& found) {
    return found.answers.size() > 1 && read_file(folder / found.answers[0], max_case_bytes) !=
                                           read_file(folder / found.answers[1], max_case_bytes);
}

/// Only a .ans is surely an answer. A lone .out may be a program, as a.out is.
void note_lone_answer(const fs::path& file, const FoundCase& found, Diagnostics& diagnostics) {
    if (extension_of(file) == ".ans") {
        diagnostics.refuse(file, "has no input file",
                           fmt::format("add {}.in, or remove it", found.name));
    } else if (file.filename() != "a.out") {
        diagnostics.warn(file, "has no input file, and is passed over");
    }
}

}  // namespace

std::string example_of(const FoundCase& whole) {
    return whole.inputs.front() + " with " + whole.answers.front();
}

void add_one_layout(const fs::path& stored_in, const fs::path& folder,
                    const std::vector<FoundCase>& cases, Draft& draft) {
    Diagnostics& diagnostics = draft.diagnostics;
    const Layout* layout = choose_layout(folder, cases, diagnostics);
    const auto model = std::ranges::find_if(cases, &FoundCase::is_whole);
    bool has_told_of_rivals = false;
    std::set<std::string> strays;  // inputs with no answer in another layout
    for (const FoundCase& found : cases) {
        if (found.layout != layout) {
            // Polygon's inputs are bare numbers, as many other files are.
            if (found.answers.empty() && found.layout != &layouts().back())
                strays.insert(found.inputs.front());
            continue;
        }
        if (found.inputs.empty()) {
            note_lone_answer(folder / found.answers.front(), found, diagnostics);
            continue;
        }
        refuse_twins(folder, found.inputs, diagnostics);
        refuse_twins(folder, found.answers, diagnostics);
        if (!has_told_of_rivals && has_rival_answers(stored_in, found)) {
            has_told_of_rivals = true;
            diagnostics.warn(folder / found.answers[0],
                             fmt::format("and {} differ, and either could be the answer",
                                         display_path(folder / found.answers[1])),
                             "the first is taken, here and for any other such pair");
        }
        const std::string& input = found.inputs.front();
        Case& test = draft.add_case(found.group, found.name, stored_in / input);
        const std::string id = lower_case(test.id);
        test.is_sample = id.starts_with("sample") || id.starts_with("example");
        if (found.answers.empty()) {
            const fs::path wanted = case_like(model == cases.end() ? found : *model, found.group,
                                              found.stem, found.number)
                                        .answers[0];
            test.answer = no_answer(
                folder / input, "has no answer file",
                "add " +
                    wanted.lexically_relative(found.group.empty() ? "." : found.group).native(),
                stored_in / wanted);
        } else {
            test.answer = StoredFile{stored_in / found.answers.front()};
        }
    }
    for (const FoundCase& found : cases) {
        if (found.layout == layout && !found.inputs.empty()) strays.erase(found.inputs.front());
    }
    if (!strays.empty())
        diagnostics.warn(folder / *strays.begin(), "is passed over",
                         "name it like the other inputs");
}

}  // namespace judge::loose
