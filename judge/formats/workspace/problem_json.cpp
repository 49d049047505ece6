#include "formats/workspace/problem_json.hpp"

#include <functional>

#include "formats/statement_files.hpp"
#include "formats/workspace/workspace.hpp"
#include "support/bounds.hpp"
#include "support/files.hpp"

namespace judge {
namespace {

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

class ProblemJsonReader {
public:
    ProblemJsonReader(const fs::path& workspace, const fs::path& file,
                      const LanguageTable& languages)
        : file_(file),
          languages_(languages),
          json_(JsonValue::read(file, max_settings_bytes)),
          draft_(file.parent_path()) {
        problem_.workspace = workspace;
        problem_.statements = statements_among(list_folder(problem_.folder), "statement");
        problem_.policies.checkers_need_answers = false;
        problem_.policies.bytes_are_score = true;
        problem_.shelf = workspace_shelf();
    }

    Problem read() && {
        json_.check_format(1);  // a later format may mean anything by its keys
        static const Strings keys = split_words(
            "format title reference limits compare tolerance checker validator visualizer example "
            "generated functions groups interactor validator_args ignore_exit input "
            "argument_separator checker_gets_source languages author source license samples "
            "checker_protocol interactor_protocol validator_protocol");
        attempt([&] { json_.allow_only(keys); });
        read_key("title", [&](const JsonValue& title) { problem_.title = title.text(); });
        read_credits();
        read_key("limits", [&](const JsonValue& limits) { read_limits(limits); });
        read_hole_rules(json_, languages_, draft_);
        read_comparison();
        read_programs();
        read_key("interactor", [&](const JsonValue& name) { read_interactor(name); });
        attempt([&] { read_protocols(); });
        read_key("validator_args", [&](const JsonValue& args) {
            problem_.settings.validator_args = {{"", args.texts()}};
        });
        read_key("functions", [&](const JsonValue& forms) { read_functions(forms); });
        read_cases(json_, languages_, draft_);
        read_key("groups",
                 [&](const JsonValue& groups) { read_group_settings(groups, file_, draft_); });
        attempt([&] { read_samples(json_, draft_); });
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
        return workspace_program(file, problem_, languages_);
    }

    void read_credits() {
        Credits& credits = problem_.credits;
        read_key("author", [&](const JsonValue& names) {
            credits.authors = names.is_text() ? Strings{names.text()} : names.texts();
        });
        read_key("source", [&](const JsonValue& source) { credits.source = source.text(); });
        read_key("license", [&](const JsonValue& license) {
            credits.license = Credits::licenses[license.index_in(Credits::licenses)];
        });
    }

    bool is_testlib(const std::string& role) const {
        const auto protocol = json_.find(role + "_protocol");
        return protocol && protocol->index_in({"kattis", "testlib"}) == 1;
    }

    void read_interactor(const JsonValue& name) {
        for (const std::string key : {"checker", "compare", "tolerance", "functions"}) {
            // A testlib interactor may leave an output to be checked.
            if (json_.find(key) && !(key == "checker" && is_testlib("interactor")))
                name.fail(fmt::format("cannot go with \"{}\"", key), "keep one or the other");
        }
        problem_.kind = Problem::Kind::interactive;
        problem_.interactor = jury_source(named_file(name, problem_.folder));
    }

    void read_protocols() {
        const auto read = [&](const std::string& role, JurySource* program) {
            if (!is_testlib(role)) return;
            if (program) {
                program->protocol = Protocol::testlib;
            } else if (!json_.find(role)) {
                json_[role + "_protocol"].fail("has no program to apply to",
                                               fmt::format("name one in \"{}\"", role));
            }
        };
        const auto first_of = [](auto& programs) {
            return programs.empty() ? nullptr : &programs[0];
        };
        read("validator", first_of(problem_.validators));
        read("checker", first_of(problem_.checkers));
        read("interactor", problem_.interactor ? &*problem_.interactor : nullptr);
        if (is_testlib("checker") && problem_.source_access != SourceAccess::none)
            json_["checker_protocol"].fail(R"(cannot go with "checker_gets_source")", "keep one");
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
        for (const fs::path& file : list_folder(problem_.folder)) {
            if (file.stem() == "checker" && languages_.find_for_file(file) &&
                !json_.find("checker"))
                draft_.diagnostics.warn(file, "is not used",
                                        R"(name it in "checker", in place of "compare")");
        }
        read_key("visualizer", [&](const JsonValue& name) {
            problem_.visualizer = jury_source(named_file(name, problem_.folder));
        });
        read_key("reference", [&](const JsonValue& name) {
            problem_.reference = JurySource{{named_file(name, solutions_folder(problem_))}};
        });
        attempt([&] {
            const auto file = find_program(problem_.workspace / "generators", problem_.name);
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

    fs::path file_;
    const LanguageTable& languages_;
    JsonValue json_;
    Draft draft_;
    Problem& problem_ = draft_.problem;
};

}  // namespace

fs::path named_file(const JsonValue& name, const fs::path& folder) {
    fs::path file = (folder / name.text()).lexically_normal();
    if (disk::exists(file) && !disk::is_directory(file)) return file;
    name.fail(fmt::format("names {}, which is not there", display_path(file)),
              "add it or correct the name");
}

JurySource workspace_program(const fs::path& file, const Problem& problem,
                             const LanguageTable& languages) {
    SourceRef source{.path = file, .include_root = problem.workspace};
    const Language* language = languages.find_for_file(file);
    if (language && language->local.kind == LocalRules::Kind::modules)
        source.local_search = {.own_folder = resolved(problem.workspace)};
    return {std::move(source)};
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
