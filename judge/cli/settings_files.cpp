#include "cli/settings_files.hpp"

#include "formats/formats.hpp"
#include "support/bounds.hpp"
#include "support/files.hpp"
#include "support/json.hpp"

namespace judge::cli {
namespace {

enum class Holds { flag, value, values, path, paths };

/// None of them loosens the sandbox or names a file to write, since a stranger may have written it.
const std::map<std::string, Holds> setting_kinds = {
    {"checker", Holds::path},      {"checker-protocol", Holds::value},
    {"compare", Holds::value},     {"debug", Holds::flag},
    {"define", Holds::values},     {"generator", Holds::path},
    {"ignore-exit", Holds::flag},  {"include", Holds::paths},
    {"input-file", Holds::value},  {"interactive", Holds::flag},
    {"interactor", Holds::path},   {"interactor-protocol", Holds::value},
    {"keep-going", Holds::flag},   {"memory-limit", Holds::value},
    {"output-file", Holds::value}, {"reference", Holds::path},
    {"show", Holds::flag},         {"std", Holds::value},
    {"template", Holds::path},     {"time-limit", Holds::value},
    {"tolerance", Holds::value},
};

/// The nearest first, and the problem's own before those of the source.
std::vector<fs::path> settings_files_for(const Options& options) {
    const auto folders_above = [](const fs::path& path) {
        std::vector<fs::path> folders;
        std::error_code absent;
        if (!disk::exists(path, absent)) return folders;
        folders = {resolved(disk::is_directory(path) ? path : fs::absolute(path).parent_path())};
        while (folders.back().has_relative_path()) folders.push_back(folders.back().parent_path());
        return folders;
    };
    std::vector<fs::path> folders = folders_above(options.problem.value_or(""));
    if (options.has_own_sources && !options.files.empty()) {
        const std::vector<fs::path> of_source = folders_above(options.files.front());
        std::erase_if(folders, [&](const fs::path& folder) { return contains(of_source, folder); });
        append(folders, of_source);
    }
    std::vector<fs::path> files;
    for (const fs::path& folder : folders) {
        std::error_code absent;
        const fs::path file = folder / "judge.json";
        // An empty one may be where the shell is sending this very call's report.
        if (disk::is_regular_file(file, absent) && !fs::is_empty(file)) files.push_back(file);
    }
    return files;
}

Strings values_of(const JsonValue& setting, Holds holds, const fs::path& folder) {
    if (holds == Holds::flag) return setting.flag() ? Strings{""} : Strings();
    if (holds == Holds::value) return {setting.is_text() ? setting.text() : setting.dump()};
    Strings values =
        setting.is_text() || holds == Holds::path ? Strings{setting.text()} : setting.texts();
    if (holds == Holds::values) return values;
    return converted(values, [&](const std::string& path) {
        return display_path(path.starts_with("~/") ? home_folder() / path.substr(2)
                                                   : (folder / path).lexically_normal());
    });
}

class SettingsReader {
public:
    SettingsReader(const CommandLine& line, Options& options) : line_(line), options_(options) {}

    void read(const fs::path& file) {
        const JsonValue settings = JsonValue::read(file, max_settings_bytes);
        settings.check_format(1);
        Strings known = all_settings_keys();
        append(known, {"format", "url"});

        bool applies = false;
        for (const std::string& spelling : settings.keys()) {
            const std::string key = replace_all(spelling, "_", "-");
            if (!contains(known, key))
                settings[spelling].fail("is not a setting", suggest(key, known));
            if (!contains(options_.settings_keys, key) || !line_.takes("--" + key)) continue;
            applies |= take("--" + key, setting_kinds.at(key), settings[spelling], file);
        }
        if (applies) options_.settings_files.push_back(fs::proximate(file));
    }

private:
    bool take(const std::string& option, Holds holds, const JsonValue& setting,
              const fs::path& file) {
        // Lists add up. Any other setting gives way to what is nearer.
        Strings rivals = line_.excluded_by(option);
        if (holds != Holds::values && holds != Holds::paths) rivals.push_back(option);
        for (const std::string& rival : rivals) {
            const auto earlier = sources_.find(rival);
            if (earlier != sources_.end() && earlier->second == file)
                setting.fail("cannot go with \"" + rival.substr(2) + "\"", "remove one");
            if (earlier != sources_.end() || line_.is_given(rival)) return false;
        }
        sources_[option] = file;
        try {
            for (const std::string& value : values_of(setting, holds, file.parent_path()))
                line_.store(option, value);
        } catch (const CallError& mistake) {
            setting.fail(std::string(mistake.what()).substr(option.size() + 1));
        }
        return true;
    }

    const CommandLine& line_;
    Options& options_;
    std::map<std::string, fs::path> sources_;  ///< by option
};

bool is_a_source(const std::string& operand) {
    std::error_code absent;
    return fs::path(operand).has_extension() && !is_zip(operand) &&
           disk::is_regular_file(operand, absent);
}

}  // namespace

Strings all_settings_keys() {
    return converted(setting_kinds, [](const auto& setting) { return setting.first; });
}

bool is_a_report(const fs::path& file) {
    const std::string start = read_plain_file(resolved(file), kib).value_or("");
    return start.find("\"format\"") != std::string::npos &&
           start.find("\"kind\"") != std::string::npos;
}

void complete_call(const CommandLine& line, Options& options) {
    options.is_problem_a_source = options.problem && is_a_source(*options.problem);
    if (options.is_problem_a_source && options.has_own_sources) {
        options.is_problem_a_source = options.files.empty();
        if (options.files.empty()) options.files = {*options.problem};
    }
    if (options.settings_keys.empty()) return;
    SettingsReader reader(line, options);
    for (const fs::path& file : settings_files_for(options)) {
        if (!is_a_report(file)) reader.read(file);
    }
}

}  // namespace judge::cli
