// A package's data/ folder: its cases, and the settings that each inherits from the folders above.
#include "formats/kattis/package.hpp"
#include "formats/pairs.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace judge::kattis {
namespace {

Comparison default_validator(const Strings& flags, const fs::path& where) {
    Comparison comparison{.ignore_case = true};
    const Strings known = {"case_sensitive", "space_change_sensitive", "float_tolerance",
                           "float_absolute_tolerance", "float_relative_tolerance"};
    for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
        const std::string& name = *flag;
        const auto refuse = [&](const std::string& complaint) {
            throw UserError("the output validator flag \"{}\" for {} {}", name, display_path(where),
                            complaint);
        };
        if (!contains(known, name)) refuse("is unknown; " + suggest(name, known));
        if (name == "case_sensitive") comparison.ignore_case = false;
        if (name == "space_change_sensitive") comparison.spaces_matter = true;
        if (!name.starts_with("float_")) continue;
        const auto tolerance = ++flag == flags.end() ? std::nullopt : parse_number(*flag);
        if (!tolerance || *tolerance < 0) refuse("needs a number after it; add one");
        if (name != "float_relative_tolerance") comparison.absolute_tolerance = tolerance;
        if (name != "float_absolute_tolerance") comparison.relative_tolerance = tolerance;
    }
    return comparison;
}

/// Arguments for every validator, or a map of them by validator.
std::map<std::string, Strings> arguments_by_validator(const JsonValue& value) {
    if (!value.is_object()) return {{"", words_of(value)}};
    if (const auto flags = value.find("flags")) return {{value["name"].text(), words_of(*flags)}};
    std::map<std::string, Strings> arguments;
    for (const std::string& name : value.keys()) {
        arguments[fs::path(name).stem()] = words_of(value[name]);
    }
    return arguments;
}

class DataReader {
public:
    DataReader(const Package& package, Problem& problem) : package_(package), problem_(problem) {}

    void read() {
        const fs::path data = package_.folder / "data";
        problem_.settings =
            of_group(data, finished(CaseSettings(), package_.validator_flags, data));
        for (const char* group : {"sample", "secret"}) read_group(group, problem_.settings);
        // An input from elsewhere is judged like a secret one.
        problem_.settings = of_group(data / "secret", problem_.settings);
    }

private:
    CaseSettings finished(CaseSettings settings, Strings flags, const fs::path& where) const {
        if (problem_.checkers.empty()) settings.comparison = default_validator(flags, where);
        settings.checker_args = std::move(flags);
        return settings;
    }

    /// Only a note, since tools add keys of their own here.
    void note_unknown_keys(const JsonValue& yaml, const fs::path& file) const {
        static const Strings known = {"args",
                                      "input_validator_flags",
                                      "input_validator_args",
                                      "output_validator_flags",
                                      "output_validator_args",
                                      "static_validator_args",
                                      "input_visualizer_args",
                                      "output_visualizer_args",
                                      "hint",
                                      "description",
                                      "full_feedback",
                                      "on_reject",
                                      "grading",
                                      "grader_flags",
                                      "accept_score",
                                      "reject_score",
                                      "range"};
        for (const std::string& key : yaml.keys()) {
            if (contains(known, key)) continue;
            const std::string note =
                fmt::format("\"{}\" in {} is ignored; {}", key,
                            file.lexically_relative(package_.folder).native(), suggest(key, known));
            if (!contains(problem_.notes, note)) problem_.notes.push_back(note);
        }
    }

    /// The settings with whatever this file overrides.
    CaseSettings overridden(const fs::path& file, CaseSettings settings) const {
        if (!fs::exists(file)) return settings;
        const JsonValue yaml = read_yaml(file, package_.constants);
        note_unknown_keys(yaml, file);
        if (const auto args = yaml.find("args")) settings.solution_args = args->texts();
        for (const char* key : {"input_validator_flags", "input_validator_args"}) {
            if (const auto args = yaml.find(key))
                settings.validator_args = arguments_by_validator(*args);
        }
        for (const char* key : {"output_validator_flags", "output_validator_args"}) {
            const auto args = yaml.find(key);
            if (!args) continue;
            if (args->is_object() && problem_.checkers.size() > 1) {
                args->fail("picks one of several validators, which this judge does not do");
            }
            Strings flags = package_.validator_flags;
            append(flags, words_of(args->is_object() ? (*args)["flags"] : *args));
            settings = finished(std::move(settings), std::move(flags), file);
        }
        return settings;
    }

    CaseSettings of_group(const fs::path& folder, const CaseSettings& above) const {
        return overridden(folder / "test_group.yaml", overridden(folder / "testdata.yaml", above));
    }

    void read_group(const std::string& group, const CaseSettings& above) {
        const fs::path folder = package_.folder / "data" / group;
        const auto settings = std::make_shared<const CaseSettings>(of_group(folder, above));
        // By name without extension, so that `a.in` comes before `a-b.in`.
        std::multimap<std::string, fs::path> members;
        for (const fs::path& entry : package_.list(folder)) {
            if (entry.extension() == ".in") {
                members.emplace(entry.stem(), entry);
            } else if (entry.extension() != ".files" && fs::is_directory(entry)) {
                members.emplace(entry.filename(), entry);
            }
        }
        note_lost_cases(folder, members);
        for (const auto& [name, entry] : members) {
            if (entry.extension() == ".in") {
                read_case(group + "/" + name, folder / name, settings);
            } else {
                read_group(group + "/" + name, *settings);
            }
        }
    }

    void note_lost_cases(const fs::path& folder,
                         const std::multimap<std::string, fs::path>& members) {
        for (const fs::path& file : package_.list(folder)) {
            if (file.extension() != ".ans" || members.contains(file.stem())) continue;
            problem_.notes.push_back(
                fmt::format("{} is passed over: it has no .in file",
                            file.lexically_relative(package_.folder).native()));
        }
    }

    void read_case(const std::string& id, const std::string& base,
                   std::shared_ptr<const CaseSettings> settings) {
        if (!fs::exists(base + ".ans")) {
            throw UserError("{} has no answer file; add an .ans file beside it",
                            display_path(base + ".in"));
        }
        const bool has_files = fs::is_directory(base + ".files");
        if (has_files || fs::exists(base + ".yaml")) {
            CaseSettings own = overridden(base + ".yaml", *settings);
            if (has_files) own.files = base + ".files";
            settings = std::make_shared<const CaseSettings>(std::move(own));
        }
        problem_.cases.push_back({id, base + ".in", base + ".ans", {}, std::move(settings)});
        check_case_count(problem_.cases.size(), package_.folder);
    }

    const Package& package_;
    Problem& problem_;
};

}  // namespace

void read_data(const Package& package, Problem& problem) {
    DataReader(package, problem).read();
}

}  // namespace judge::kattis
