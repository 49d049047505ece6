#include "formats/loose/reader.hpp"

#include "support/bounds.hpp"
#include "support/encoding.hpp"
#include "support/json.hpp"

namespace judge::loose {
namespace {

JsonValue read_cph(const fs::path& file) {
    return JsonValue::read(file, max_case_bytes, JsonValue::Null::is_absence);
}

StatedText stated(std::string text) {
    return {std::make_shared<const std::string>(std::move(text))};
}

}  // namespace

std::vector<fs::path> cph_files(const fs::path& folder, const fs::path& source) {
    std::vector<fs::path> files;
    std::error_code absent;
    const fs::path hidden = folder / ".cph";
    for (const auto& entry :
         fs::directory_iterator(recorded(hidden, FileRecord::Aspect::names), absent)) {
        const std::string name = entry.path().filename();
        const bool is_its = name.substr(0, name.rfind('_')) == "." + source.filename().native();
        if (name.ends_with(".prob") && (source.empty() || is_its)) files.push_back(entry);
    }
    std::sort(files.begin(), files.end());
    if (source.empty() || files.size() < 2) return files;

    // The hash is of the source's path, so a folder that was moved has one for each place.
    const auto here = std::ranges::find_if(files, [&](const fs::path& file) {
        const auto path = read_cph(file).find("srcPath");
        return path && resolved(path->text()) == resolved(source);
    });
    return here == files.end() ? files : std::vector{*here};
}

void add_cph_problem(const fs::path& file, Draft& draft) {
    const JsonValue json = read_cph(file);
    Problem& problem = draft.problem;
    json.read_into("name", problem.title);
    if (const auto limit = json.find("timeLimit"))
        problem.set_time_limit(limit->number(1, 3'600'000) / 1000);
    if (const auto limit = json.find("memoryLimit"))
        problem.limits.memory_mib = static_cast<std::size_t>(limit->number(1, 1 << 20));
    if (const auto flag = json.find("interactive"); flag && flag->flag())
        problem.kind = Problem::Kind::interactive;
    if (const auto checker = json.find("customCheckerPath"); checker && !checker->text().empty())
        draft.diagnostics.warn(file, "names a checker, which is passed over");

    for (const JsonValue& entry : json.items_of("tests")) {
        draft.make_room_for(1);
        Case test{std::to_string(problem.cases.size() + 1), 0, stated(entry["input"].text()),
                  stated(clean_text(entry["output"].text(), file))};
        if (trim(entry["output"].text()).empty()) {  // the field was left blank
            test.answer =
                no_answer(file, "has no expected output for test " + test.id, "fill it in");
        }
        problem.cases.push_back(std::move(test));
    }
}

}  // namespace judge::loose
