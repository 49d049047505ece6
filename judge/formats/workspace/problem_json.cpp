#include "formats/workspace/problem_json.hpp"

#include <functional>

#include "formats/workspace/workspace.hpp"
#include "support/bounds.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

constexpr std::int64_t largest_size = 1'000'000'000'000;

/// The file with this stem and any extension.
std::optional<fs::path> find_program(const fs::path& folder, const std::string& stem) {
    std::optional<fs::path> found;
    for (const fs::path& file : list_folder(folder)) {
        if (file.stem() != stem || is_clutter(file) || !file.has_extension()) continue;
        if (contains(Strings{".h", ".hpp"}, extension_of(file))) continue;
        if (found)
            throw FileError(*found, "and " + display_path(file) + " are both there", "keep one");
        found = file;
    }
    return found;
}

fs::path named_file(const JsonValue& name, const fs::path& folder) {
    fs::path file = (folder / name.text()).lexically_normal();
    if (disk::exists(file) && !disk::is_directory(file)) return file;
    name.fail(fmt::format("names {}, which is not there", display_path(file)),
              "add it or correct the name");
}

class ProblemJsonReader {
public:
    ProblemJsonReader(const fs::path& workspace, const fs::path& file,
                      const LanguageTable& languages)
        : file_(file),
          languages_(languages),
          json_(JsonValue::read(file, max_settings_bytes)),
          draft_(file.parent_path()) {
        problem_.workspace = workspace;
        problem_.statement = problem_.folder / "statement.md";
        problem_.policies.checkers_need_answers = false;
        problem_.policies.bytes_are_score = true;
        problem_.shelf = workspace_shelf();
    }

    Problem read() && {
        json_.check_format(1);  // a later format may mean anything by its keys
        static const Strings keys = split_words(
            "format title reference limits compare tolerance checker validator visualizer example "
            "generated functions groups interactor validator_args ignore_exit input "
            "argument_separator checker_gets_source languages");
        attempt([&] { json_.allow_only(keys); });
        read_key("title", [&](const JsonValue& title) { problem_.title = title.text(); });
        read_key("example", [&](const JsonValue& id) { problem_.example = id.text(); });
        read_key("limits", [&](const JsonValue& limits) { read_limits(limits); });
        read_hole_rules(json_, languages_, draft_);
        read_comparison();
        read_programs();
        read_key("interactor", [&](const JsonValue& name) { read_interactor(name); });
        read_key("validator_args", [&](const JsonValue& args) {
            problem_.settings.validator_args = {{"", args.texts()}};
        });
        read_key("functions", [&](const JsonValue& forms) { read_functions(forms); });
        attempt([&] { read_stored_cases(); });
        read_key("generated", [&](const JsonValue& groups) {
            for (const JsonValue& group : groups.items()) {
                attempt([&] { read_generated_group(group); });
            }
        });
        read_key("groups",
                 [&](const JsonValue& groups) { read_group_settings(groups, file_, draft_); });
        attempt([&] { add_stored_solutions(solutions_folder(problem_), languages_, draft_); });
        return std::move(draft_).finish();
    }

private:
    void attempt(const std::function<void()>& step) { draft_.diagnostics.attempt(step); }

    /// A mistake in one key does not keep the others from being read.
    void read_key(std::string_view key, const std::function<void(const JsonValue&)>& read_value) {
        if (const auto value = json_.find(key)) attempt([&] { read_value(*value); });
    }

    JurySource jury_source(const fs::path& file) const {
        SourceRef source{.path = file, .include_root = problem_.workspace};
        const Language* language = languages_.find_for_file(file);
        if (language && language->local.kind == LocalRules::Kind::modules) {
            source.local_search = {.own_folder = resolved(problem_.workspace)};
        }
        return {std::move(source)};
    }

    void read_interactor(const JsonValue& name) {
        for (const char* key : {"checker", "compare", "tolerance", "functions"}) {
            if (json_.find(key))
                name.fail(fmt::format("cannot go with \"{}\"", key), "keep one or the other");
        }
        problem_.kind = Problem::Kind::interactive;
        problem_.interactor = jury_source(named_file(name, problem_.folder));
    }

    /// Its place among the problem's generators.
    std::size_t generator_of_group(const JsonValue& entry) {
        const auto name = entry.find("generator");
        if (!name && lacks_generator_)
            entry.fail("needs a generator", fmt::format("add generators/{}.cpp", problem_.name));
        if (!name) return 0;
        const fs::path file = named_file(*name, problem_.workspace / "generators");
        std::vector<JurySource>& generators = problem_.generators;
        for (std::size_t index = 0; index < generators.size(); ++index) {
            if (generators[index].source.path == file) return index;
        }
        generators.push_back(jury_source(file));
        return generators.size() - 1;
    }

    void read_limits(const JsonValue& limits) {
        attempt([&] { limits.allow_only({"time_s", "memory_mib", "output_mib"}); });
        if (!limits.is_object()) return;
        if (const auto time = limits.find("time_s")) {
            attempt([&] { problem_.set_time_limit(time->number(0.001, 3600)); });
        }
        if (const auto memory = limits.find("memory_mib")) {
            attempt([&] { problem_.limits.memory_mib = memory->integer(1, 1 << 20); });
        }
        if (const auto output = limits.find("output_mib")) {
            attempt([&] { problem_.limits.output_mib = output->integer(1, max_case_bytes / mib); });
        }
    }

    void read_comparison() {
        Comparison& comparison = problem_.settings.comparison;
        read_key("compare", [&](const JsonValue& unit) {
            comparison.unit = static_cast<Comparison::Unit>(unit.index_in(Comparison::unit_names));
        });
        read_key("tolerance", [&](const JsonValue& tolerance) {
            if (comparison.unit == Comparison::Unit::exact) {
                tolerance.fail("cannot go with an exact comparison", "remove one");
            }
            comparison.absolute_tolerance = comparison.relative_tolerance =
                tolerance.number(0, 1e9);
        });
        read_key("checker", [&](const JsonValue& checker) {
            if (json_.find("compare") || json_.find("tolerance")) {
                checker.fail(R"(replaces "compare" and "tolerance")", "keep one or the other");
            }
            problem_.checkers = {jury_source(named_file(checker, problem_.folder))};
        });
    }

    void read_programs() {
        attempt([&] {
            const auto name = json_.find("validator");
            const auto file = name ? named_file(*name, problem_.folder)
                                   : find_program(problem_.folder, "validator");
            if (file) problem_.validators = {jury_source(*file)};
        });
        read_key("visualizer", [&](const JsonValue& name) {
            problem_.visualizer = jury_source(named_file(name, problem_.folder));
        });
        read_key("reference", [&](const JsonValue& name) {
            problem_.reference = JurySource{{named_file(name, solutions_folder(problem_))}};
        });
        attempt([&] {
            const auto file = find_program(problem_.workspace / "generators", problem_.name);
            lacks_generator_ = !file;
            if (file) problem_.generators = {jury_source(*file)};
        });
    }

    void read_functions(const JsonValue& forms) {
        for (const std::string& language : forms.keys()) {
            attempt([&] {
                const JsonValue form = forms[language];
                form.allow_only({"name", "driver"});
                problem_.functions[language] = {form["name"].text(),
                                                named_file(form["driver"], problem_.folder)};
            });
        }
    }

    void read_stored_cases() {
        std::vector<fs::path> groups = list_folder(problem_.folder);
        std::stable_partition(groups.begin(), groups.end(),
                              [](const fs::path& group) { return group.filename() == "fixed"; });
        for (const fs::path& group : groups) {
            if (extension_of(group) == ".in") {
                draft_.diagnostics.refuse(group, "is in no group",
                                          "move it into a folder such as fixed/");
            }
            add_pairs_below(group, draft_);
        }
        if (problem_.input_route == InputRoute::none)
            problem_.why_no_cases =
                FileError(problem_.folder, "has no cases", "add fixed/output.ans");
    }

    void read_generated_group(const JsonValue& entry) {
        entry.allow_only({"group", "count", "sizes", "args", "answer", "generator"});
        const std::string name = entry["group"].text();
        if (!is_plain_name(name) || draft_.has_group(name)) {
            entry["group"].fail(
                "must be a name of letters, digits and dashes that no other group has");
        }
        const auto count = static_cast<int>(entry["count"].integer(1, max_case_count));
        draft_.make_room_for(count);
        const auto sizes = entry["sizes"].items();
        if (sizes.size() != 2) entry["sizes"].fail("must be [SMALLEST, LARGEST]");
        const std::int64_t smallest = sizes[0].integer(0, largest_size);
        const std::int64_t largest = sizes[1].integer(smallest, largest_size);

        const auto mode = std::make_shared<GeneratorMode>();
        mode->generator = generator_of_group(entry);
        entry.read_into("args", mode->args);
        const auto answer = answer_of_group(entry);
        const auto* stated = std::get_if<StatedText>(&answer);
        draft_.count_expansion(count * (size_of(mode->args) + (stated ? stated->text->size() : 0)));
        const std::size_t group = draft_.group(name);
        for (int index = 0; index < count; ++index) {
            problem_.cases.push_back(
                {fmt::format("{}/{:03}", name, index), group,
                 GeneratedInput{mode, index, spread_size(smallest, largest, index, count)},
                 answer});
        }
    }

    decltype(Case::answer) answer_of_group(const JsonValue& entry) const {
        if (const auto stated = entry.find("answer")) {
            return StatedText{
                std::make_shared<const std::string>(clean_text(stated->text(), problem_.folder))};
        }
        if (json_.find("interactor")) return StatedText{std::make_shared<const std::string>()};
        if (!json_.find("reference")) {
            entry.fail("needs a solution for its answers", "name one in \"reference\"");
        }
        return ReferenceAnswer();
    }

    fs::path file_;
    const LanguageTable& languages_;
    JsonValue json_;
    Draft draft_;
    Problem& problem_ = draft_.problem;
    bool lacks_generator_ = false;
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

Problem read_workspace_problem(const fs::path& workspace, const std::string& name,
                               const LanguageTable& languages) {
    const fs::path folder = workspace / "cases" / name;
    const auto file = find_problem_json(folder);
    if (!file) throw FileError(folder, "has no problem.json", "add one", Advice::new_problem);
    return ProblemJsonReader(workspace, *file, languages).read();
}

}  // namespace judge
