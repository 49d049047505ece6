#include "formats/workspace/problem_json.hpp"

#include "formats/pairs.hpp"
#include "formats/workspace/workspace.hpp"
#include "support/bounds.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/json.hpp"

namespace judge {
namespace {

constexpr std::int64_t largest_size = 1'000'000'000'000;

const std::map<std::string, Verdict> verdict_folders = {
    {"wrong_answer", Verdict::WA},
    {"time_limit_exceeded", Verdict::TLE},
    {"memory_limit_exceeded", Verdict::MLE},
    {"output_limit_exceeded", Verdict::OLE},
    {"run_time_error", Verdict::RE},
    {"compile_error", Verdict::CE},
    {"accepted", Verdict::AC},
};

/// Notes and editors' leavings, which are no solutions.
bool is_clutter(const fs::path& file) {
    const std::string name = file.filename();
    return name.ends_with('~') || name.starts_with('#') || name == "__pycache__" ||
           contains(Strings{".md", ".txt", ".bak", ".orig"}, extension_of(file));
}

/// The file with this stem and any extension.
std::optional<fs::path> find_program(const fs::path& folder, const std::string& stem) {
    std::optional<fs::path> found;
    for (const fs::path& file : list_folder(folder)) {
        if (file.stem() != stem || is_clutter(file) || !file.has_extension()) continue;
        if (contains(Strings{".h", ".hpp"}, extension_of(file))) continue;
        if (found) {
            throw UserError("{} and {} are both there; keep one", display_path(*found),
                            display_path(file));
        }
        found = file;
    }
    return found;
}

class Reader {
public:
    Reader(const fs::path& workspace, const std::string& name, const fs::path& file)
        : json_(JsonValue::read(file, max_settings_bytes)) {
        problem_.name = problem_.title = name;
        problem_.workspace = workspace;
        problem_.folder = file.parent_path();
        problem_.statement = problem_.folder / "statement.md";
    }

    Problem read() && {
        json_.check_format(1);
        json_.allow_only({"format", "title", "reference", "limits", "compare", "tolerance",
                          "checker", "validator", "visualizer", "example", "generated",
                          "functions"});
        json_.read_into("title", problem_.title);
        json_.read_into("example", problem_.example);
        read_limits();
        read_comparison();
        read_programs();
        read_functions();
        read_stored_cases();
        if (const auto groups = json_.find("generated")) {
            for (const JsonValue& group : groups->items()) read_generated_group(group);
        }
        read_solutions();
        return std::move(problem_);
    }

private:
    fs::path solutions_folder() const { return problem_.workspace / "solutions" / problem_.name; }

    static fs::path named_file(const JsonValue& name, const fs::path& folder) {
        fs::path file = (folder / name.text()).lexically_normal();
        if (fs::is_regular_file(file)) return file;
        name.fail(fmt::format("names {}, which is not there; add it or correct the name",
                              display_path(file)));
    }

    SourceRef helper(const fs::path& file) const {
        return {.path = file, .include_root = problem_.workspace};
    }

    void read_limits() {
        const auto limits = json_.find("limits");
        if (!limits) return;
        limits->allow_only({"time_s", "memory_mib", "output_mib"});
        if (const auto time = limits->find("time_s")) {
            problem_.set_time_limit(time->number(0.001, 3600));
        }
        if (const auto memory = limits->find("memory_mib")) {
            problem_.limits.memory_mib = memory->integer(1, 1 << 20);
        }
        if (const auto output = limits->find("output_mib")) {
            problem_.limits.output_mib = output->integer(1, max_case_bytes / mib);
        }
    }

    void read_comparison() {
        Comparison& comparison = problem_.settings.comparison;
        if (const auto unit = json_.find("compare")) {
            const Strings& names = Comparison::unit_names;
            const auto name = std::find(names.begin(), names.end(), unit->text());
            if (name == names.end()) unit->fail("is unknown; " + suggest(unit->text(), names));
            comparison.unit = static_cast<Comparison::Unit>(name - names.begin());
        }
        if (const auto tolerance = json_.find("tolerance")) {
            if (comparison.unit == Comparison::Unit::exact) {
                tolerance->fail("cannot go with an exact comparison; remove one");
            }
            comparison.absolute_tolerance = comparison.relative_tolerance =
                tolerance->number(0, 1e9);
        }
        if (const auto checker = json_.find("checker")) {
            if (json_.find("compare") || json_.find("tolerance")) {
                checker->fail("replaces \"compare\" and \"tolerance\"; keep one or the other");
            }
            problem_.checkers = {helper(named_file(*checker, problem_.folder))};
        }
    }

    void read_programs() {
        if (const auto validator = json_.find("validator")) {
            problem_.validators = {helper(named_file(*validator, problem_.folder))};
        } else if (const auto file = find_program(problem_.folder, "validator")) {
            problem_.validators = {helper(*file)};
        }
        if (const auto visualizer = json_.find("visualizer")) {
            problem_.visualizer = helper(named_file(*visualizer, problem_.folder));
        }
        if (const auto reference = json_.find("reference")) {
            problem_.reference = {named_file(*reference, solutions_folder())};
        }
        if (const auto file = find_program(problem_.workspace / "generators", problem_.name)) {
            problem_.generator = helper(*file);
        }
    }

    void read_functions() {
        const auto functions = json_.find("functions");
        if (!functions) return;
        for (const std::string& language : functions->keys()) {
            const JsonValue form = (*functions)[language];
            form.allow_only({"name", "driver"});
            problem_.functions[language] = {form["name"].text(),
                                            named_file(form["driver"], problem_.folder)};
        }
    }

    void read_stored_cases() {
        std::vector<fs::path> groups = list_folder(problem_.folder);
        std::stable_partition(groups.begin(), groups.end(),
                              [](const fs::path& group) { return group.filename() == "fixed"; });
        for (const fs::path& group : groups) {
            if (extension_of(group) == ".in") {
                throw UserError("{} is in no group; move it into a folder such as fixed/",
                                display_path(group));
            }
            add_pairs_below(group, problem_);
        }
    }

    void read_generated_group(const JsonValue& entry) {
        entry.allow_only({"group", "count", "sizes", "args", "answer"});
        const std::string group = entry["group"].text();
        const auto is_taken = [&](const Case& test) { return test.id.starts_with(group + "/"); };
        if (!is_plain_name(group) ||
            std::any_of(problem_.cases.begin(), problem_.cases.end(), is_taken)) {
            entry["group"].fail(
                "must be a name of letters, digits and dashes that no other group has");
        }
        const auto count = static_cast<int>(entry["count"].integer(1, max_case_count));
        check_case_count(problem_.cases.size() + count, problem_.folder);
        const auto sizes = entry["sizes"].items();
        if (sizes.size() != 2) entry["sizes"].fail("must be [SMALLEST, LARGEST]");
        const std::int64_t smallest = sizes[0].integer(0, largest_size);
        const std::int64_t largest = sizes[1].integer(smallest, largest_size);

        Generation generation;
        entry.read_into("args", generation.args);
        if (const auto answer = entry.find("answer")) generation.answer = answer->text();
        if (!problem_.generator) {
            entry.fail(fmt::format("needs a generator; add generators/{}.cpp", problem_.name));
        }
        if (!generation.answer && !problem_.reference) {
            entry.fail("needs a solution for its answers; name one in \"reference\"");
        }
        for (; generation.index < count; ++generation.index) {
            generation.size = spread_size(smallest, largest, generation.index, count);
            problem_.cases.push_back(
                {.id = fmt::format("{}/{:03}", group, generation.index), .generation = generation});
        }
    }

    void add_solutions(const fs::path& folder, Verdict expected) {
        for (const fs::path& file : list_folder(folder)) {
            if (fs::is_directory(file) || is_clutter(file)) continue;
            problem_.submissions.push_back(
                {{file}, file.lexically_relative(problem_.workspace), {{expected}}, true});
        }
    }

    void read_solutions() {
        add_solutions(solutions_folder(), Verdict::AC);
        for (const fs::path& folder : list_folder(solutions_folder())) {
            if (!fs::is_directory(folder) || is_clutter(folder)) continue;
            const auto verdict = verdict_folders.find(folder.filename());
            if (verdict == verdict_folders.end()) {
                Strings known;
                for (const auto& [name, meaning] : verdict_folders) known.push_back(name);
                throw UserError("the folder {} is not named after a verdict; {}",
                                display_path(folder), suggest(folder.filename().native(), known));
            }
            add_solutions(folder, verdict->second);
        }
    }

    JsonValue json_;
    Problem problem_;
};

}  // namespace

std::int64_t spread_size(std::int64_t smallest, std::int64_t largest, int index, int count) {
    if (count == 1) return largest;
    const std::int64_t choices = largest - smallest + 1;
    // Each size gets an equal share if there are cases enough; either way both ends are reached.
    if (count >= choices) return smallest + index * choices / count;
    return smallest + index * (choices - 1) / (count - 1);
}

std::optional<fs::path> find_problem_json(const fs::path& folder) {
    for (const fs::path& file : list_folder(folder)) {
        if (lower_case(file.filename().native()) == "problem.json") return file;
    }
    return std::nullopt;
}

Problem read_workspace_problem(const fs::path& workspace, const std::string& name) {
    const fs::path folder = workspace / "cases" / name;
    const auto file = find_problem_json(folder);
    if (!file) {
        throw UserError("{} has no problem.json; add one, or start from \"judge new NAME\"",
                        display_path(folder));
    }
    return Reader(workspace, name, *file).read();
}

}  // namespace judge
