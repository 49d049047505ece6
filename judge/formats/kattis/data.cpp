// A package's data/ folder: its cases, and the settings that each inherits from the folders above.
#include "formats/kattis/scoring.hpp"
#include "support/bounds.hpp"
#include "support/files.hpp"

namespace judge::kattis {
namespace {

Comparison default_validator(const Strings& flags, const fs::path& where) {
    Comparison comparison{.ignore_case = true, .mark_matters = true};
    const Strings known = {"case_sensitive", "space_change_sensitive", "float_tolerance",
                           "float_absolute_tolerance", "float_relative_tolerance"};
    for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
        const std::string& name = *flag;
        const auto refuse = [&](const char* complaint, const std::string& remedy) {
            throw FileError(
                where,
                fmt::format("has the output validator flag \"{}\", which {}", name, complaint),
                remedy);
        };
        if (!contains(known, name)) refuse("is unknown", suggest(name, known));
        if (name == "case_sensitive") comparison.ignore_case = false;
        if (name == "space_change_sensitive") comparison.spaces_matter = true;
        if (!name.starts_with("float_")) continue;
        const auto tolerance = ++flag == flags.end() ? std::nullopt : parse_number(*flag);
        if (!tolerance || *tolerance < 0) refuse("needs a number after it", "add one");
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

void read_validator_args(const JsonValue& yaml, CaseSettings& settings) {
    for (const char* key : {"input_validator_flags", "input_validator_args"}) {
        if (const auto args = yaml.find(key))
            settings.validator_args = arguments_by_validator(*args);
    }
}

Strings words_under(const JsonValue& map, const char* key) {
    const auto value = map.find(key);
    return value ? words_of(*value) : Strings();
}

bool seeks_worst_failure(const JsonValue& group) {
    const Strings flags = words_under(group, "grader_flags");
    bool seeks_it = true;
    for (const std::string& flag : flags) {  // the last mode holds
        if (flag == "first_error") seeks_it = false;
        if (flag == "worst_error" || flag == "no_errors") seeks_it = true;
    }
    return seeks_it && contains(words_under(group, "on_reject"), "continue") &&
           !contains(flags, "ignore_sample");
}

std::size_t size_of_arguments(const CaseSettings& settings) {
    std::size_t bytes = size_of(settings.checker_args) + size_of(settings.submission_args);
    for (const auto& [name, args] : settings.validator_args)
        bytes += size_of({name}) + size_of(args);
    return bytes;
}

std::shared_ptr<const StandIns> stand_ins_of(const std::string& base, bool is_sample) {
    StandIns files;
    if (disk::exists(base + ".out")) files.answer = base + ".out";
    if (is_sample && disk::exists(base + ".ans.statement")) files.answer = base + ".ans.statement";
    if (is_sample && disk::exists(base + ".in.statement")) files.input = base + ".in.statement";
    if (files.input.empty() && files.answer.empty()) return nullptr;
    if (disk::exists(base + ".in.download")) files.input_to_download = base + ".in.download";
    if (disk::exists(base + ".ans.download")) files.answer_to_download = base + ".ans.download";
    return std::make_shared<StandIns>(files);
}

class DataReader {
public:
    DataReader(Package& package, Draft& draft) : package_(package), draft_(draft) {}

    void read() {
        const fs::path data = package_.folder / "data";
        const CaseSettings top = of_group(
            0, data,
            finished(CaseSettings(), package_.validator_flags, package_.folder / "problem.yaml"));
        read_group("sample", top);
        // An input from elsewhere is judged like a secret one.
        problem_.settings = read_group("secret", top);
        // The format's name for the folder, and those that BAPCtools had before it.
        for (const char* name : {"invalid_input", "invalid_inputs", "bad"}) {
            read_invalid_inputs(data / name, top);
        }
        if (package_.is_scored) read_scoring(package_, group_files_, draft_);
    }

private:
    CaseSettings finished(CaseSettings settings, Strings flags, const fs::path& where) const {
        if (problem_.checkers.empty() && problem_.checks_one_output()) {
            settings.comparison = default_validator(flags, where);
        }
        settings.checker_args = std::move(flags);
        return settings;
    }

    /// None is refused, since tools add keys of their own here.
    void name_unused_keys(const JsonValue& yaml, const fs::path& file,
                          std::optional<std::size_t> group) const {
        Strings heeded = {"args",
                          "input_validator_flags",
                          "input_validator_args",
                          "output_validator_flags",
                          "output_validator_args",
                          "input_visualizer_args",
                          "output_visualizer_args",
                          "hint",
                          "description",
                          "full_feedback"};
        if (group && package_.is_scored) {
            append(heeded, legacy_scoring_keys);
            append(heeded, new_scoring_keys);
            if (const auto map = yaml.find("scoring"))
                draft_.name_unused(file, "scoring.", map->keys(),
                                   {"score", "aggregation", "require-pass", "require_pass"});
        } else if (group && package_.is_legacy) {
            append(heeded, {"on_reject", "grader_flags"});
        }
        const bool has_custom_grader = contains(words_under(yaml, "grading"), "custom");
        if (!has_custom_grader) heeded.emplace_back("grading");
        draft_.name_unused(file, "", yaml.keys(), heeded);

        if (!contains(heeded, "grader_flags") || has_custom_grader) return;
        for (const std::string& flag : words_under(yaml, "grader_flags")) {
            // Without scores, a submission must pass every case, whatever a grader would say.
            const bool is_followed =
                package_.is_scored ? flag != "ignore_sample" || group == 0
                                   : contains(Strings{"first_error", "worst_error", "no_errors",
                                                      "sum", "avg", "min", "max"},
                                              flag);
            if (!is_followed) draft_.name_unused(file, "grader_flags: " + flag);
        }
    }

    /// The settings with whatever this file overrides. `group` is the one whose file it is.
    CaseSettings overridden(const fs::path& file, CaseSettings settings,
                            std::optional<std::size_t> group = {}) {
        if (!disk::exists(file)) return settings;
        draft_.diagnostics.attempt([&] {
            const JsonValue yaml = read_yaml(file, draft_, package_.constants);
            if (group && package_.is_scored) group_files_[*group].push_back({file, yaml});
            name_unused_keys(yaml, file, group);
            apply(file, yaml, settings);
        });
        return settings;
    }

    void apply(const fs::path& file, const JsonValue& yaml, CaseSettings& settings) const {
        if (package_.is_legacy && seeks_worst_failure(yaml)) package_.first_failure_decides = false;
        if (const auto args = yaml.find("args")) settings.submission_args = args->texts();
        read_validator_args(yaml, settings);
        for (const char* key : {"output_validator_flags", "output_validator_args"}) {
            const auto args = yaml.find(key);
            if (!args) continue;
            if (args->is_object() && problem_.checkers.size() > 1) {
                args->fail("picks one of several validators, which this judge does not do");
            }
            Strings flags = package_.validator_flags;
            append(flags, words_of(args->is_object() ? (*args)["flags"] : *args));
            settings = finished(settings, std::move(flags), file);
        }
    }

    CaseSettings of_group(std::size_t group, const fs::path& folder, const CaseSettings& above) {
        return overridden(folder / "test_group.yaml",
                          overridden(folder / "testdata.yaml", above, group), group);
    }

    /// Returns the group's settings.
    CaseSettings read_group(const std::string& group, const CaseSettings& above) {
        const fs::path folder = package_.folder / "data" / group;
        const std::size_t index = draft_.group(group);
        CaseSettings settings = of_group(index, folder, above);
        draft_.count_expansion(size_of_arguments(settings));
        problem_.groups[index].is_sample = group.starts_with("sample");
        problem_.groups[index].settings = std::make_shared<const CaseSettings>(settings);

        // By name without extension, so that `a.in` comes before `a-b.in`.
        std::multimap<std::string, fs::path> members;
        const std::vector<fs::path> entries = package_.list(folder);
        for (const fs::path& entry : entries) {
            if (entry.extension() == ".in") {
                members.emplace(entry.stem(), entry);
            } else if (entry.extension() != ".files" && disk::is_directory(entry)) {
                members.emplace(entry.filename(), entry);
            }
        }
        for (const fs::path& file : entries) {
            if (file.extension() == ".interaction" && problem_.groups[index].is_sample)
                problem_.sample_dialogues.push_back(file);
            if (file.extension() != ".ans" || members.contains(file.stem())) continue;
            draft_.diagnostics.warn(file, "is passed over: it has no .in file");
        }
        for (const auto& [name, entry] : members) {
            if (entry.extension() == ".in") {
                read_case({group + "/" + name, index}, folder / name);
            } else {
                read_group(group + "/" + name, settings);
            }
        }
        return settings;
    }

    /// Only an audit needs these, so a mistake in their settings must not cost the package.
    void read_invalid_inputs(const fs::path& folder, CaseSettings settings) {
        const auto take_validator_args = [&](const fs::path& file, CaseSettings& target) {
            try {
                if (!disk::exists(file)) return;
                read_validator_args(read_yaml(file, draft_, package_.constants), target);
            } catch (const FileError& mistake) {
                draft_.diagnostics.warn(file, "is passed over", mistake.what());
            }
        };
        take_validator_args(folder / "testdata.yaml", settings);
        take_validator_args(folder / "test_group.yaml", settings);
        for (const fs::path& entry : package_.list(folder)) {
            if (entry.extension() == ".in") {
                CaseSettings own = settings;
                take_validator_args(fs::path(entry).replace_extension(".yaml"), own);
                draft_.count_expansion(size_of_arguments(own));
                problem_.invalid_cases.push_back(
                    {entry, std::make_shared<const CaseSettings>(own)});
            } else if (disk::is_directory(entry) && !fs::is_symlink(entry)) {
                read_invalid_inputs(entry, settings);
            }
        }
    }

    void read_case(Case test, const std::string& base) {
        test.input = StoredFile{base + ".in"};
        test.answer = StoredFile{base + ".ans"};
        if (!disk::exists(base + ".ans")) {
            test.answer = no_answer(base + ".in", "has no answer file",
                                    "add an .ans file beside it", base + ".ans");
        }
        test.stand_ins = stand_ins_of(base, problem_.is_sample(test));
        const bool has_files = disk::is_directory(base + ".files");
        if (has_files || disk::exists(base + ".yaml")) {
            CaseSettings own = overridden(base + ".yaml", problem_.settings_of(test));
            if (has_files) own.files = read_files_below(base + ".files", max_case_bytes);
            test.settings = std::make_shared<const CaseSettings>(std::move(own));
        }
        draft_.count_expansion(size_of_arguments(problem_.settings_of(test)));
        draft_.make_room_for(1);
        problem_.cases.push_back(std::move(test));
    }

    Package& package_;
    Draft& draft_;
    Problem& problem_ = draft_.problem;
    GroupFiles group_files_;
};

}  // namespace

void read_data(Package& package, Draft& draft) {
    DataReader(package, draft).read();
}

}  // namespace judge::kattis
