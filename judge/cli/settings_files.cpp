#include "cli/settings_files.hpp"

#include "cli/settings.hpp"
#include "formats/formats.hpp"
#include "support/bounds.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/trust.hpp"

namespace judge::cli {
namespace {

/// The nearest first, and the problem's own before those of the source.
std::vector<fs::path> settings_files_for(const Options& options) {
    const auto folders_above = [](const fs::path& path) {
        std::vector<fs::path> folders;
        if (!disk::exists(path, std::nothrow)) return folders;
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
        const fs::path file = folder / "judge.json";
        // An empty one may be where the shell is sending this very call's report.
        recorded(file, FileRecord::Aspect::content);
        if (disk::is_regular_file(file, std::nothrow) && !fs::is_empty(file)) files.push_back(file);
    }
    return files;
}

Strings values_of(const JsonValue& value, const Setting& setting, Binding::Takes takes,
                  const fs::path& folder, bool is_trusted) {
    if (takes == Binding::Takes::nothing) return value.flag() ? Strings{""} : Strings();
    const bool is_path = setting.in_file == Setting::InFile::as_path;
    if (takes == Binding::Takes::one_value && !is_path)
        return {value.is_text() ? value.text() : value.dump()};
    Strings values = value.is_text() || takes == Binding::Takes::one_value ? Strings{value.text()}
                                                                           : value.texts();
    if (!is_path) return values;
    return converted(values, [&](const std::string& text) {
        const fs::path path = text.starts_with("~/") ? home_folder() / text.substr(2)
                                                     : (folder / text).lexically_normal();
        if (!is_trusted && !is_in_folder_or_repository(resolved(path), folder)) {
            value.fail(
                fmt::format(
                    "names {}, outside its folder and its repository, and the file is not trusted",
                    text),
                "", Advice::trust);
        }
        return display_path(path);
    });
}

class SettingsReader {
public:
    explicit SettingsReader(Options& options) : options_(options) {
        for (const Setting& setting : settings()) {
            if (setting.in_file != Setting::InFile::never)
                by_key_[setting.text.name.substr(2)] = &setting;
        }
    }

    void read(const fs::path& file) {
        const std::string bytes = read_file(file, max_settings_bytes);
        const JsonValue json =
            JsonValue::parse(bytes, display_path(file), JsonValue::Null::is_a_mistake);
        is_trusted_ = is_trusted(file, bytes);
        json.check_format(1);
        Strings known = converted(by_key_, [](const auto& entry) { return entry.first; });
        append(known, {"format", "url"});
        bool applies = false;
        for (const std::string& spelling : json.keys()) {
            const std::string key = replace_all(spelling, "_", "-");
            if (!contains(known, key)) json[spelling].fail("is not a setting", suggest(key, known));
            if (contains(options_.open_settings, "--" + key))
                applies |= take(*by_key_.at(key), json[spelling], file);
        }
        if (applies) options_.settings_files.push_back(fs::proximate(file));
    }

private:
    bool take(const Setting& setting, const JsonValue& value, const fs::path& file) {
        // Lists add up. Any other setting gives way to what is nearer.
        const Binding binding = setting.bind(options_);
        for (const auto& [earlier, source] : sources_) {
            const bool are_rivals = earlier == &setting
                                        ? binding.takes != Binding::Takes::many_values
                                        : contains(earlier->excludes, setting.text.name) ||
                                              contains(setting.excludes, earlier->text.name);
            if (!are_rivals) continue;
            if (source != file) return false;
            value.fail("cannot go with \"" + earlier->text.name.substr(2) + "\"", "remove one");
        }
        sources_[&setting] = file;
        for (const std::string& text :
             values_of(value, setting, binding.takes, file.parent_path(), is_trusted_)) {
            if (!binding.store(text))
                value.fail(fmt::format("must be {}, not \"{}\"", binding.wanted, text));
        }
        return true;
    }

    Options& options_;
    bool is_trusted_ = false;  ///< the file that is being read
    std::map<std::string, const Setting*> by_key_;
    std::map<const Setting*, fs::path> sources_;
};

bool is_a_source(const std::string& operand) {
    return fs::path(operand).has_extension() && !is_zip(operand) &&
           disk::is_regular_file(operand, std::nothrow);
}

}  // namespace

bool is_a_report(const fs::path& file) {
    const std::string start = read_plain_file(resolved(file), kib).value_or("");
    return start.find("\"format\"") != std::string::npos &&
           start.find("\"kind\"") != std::string::npos;
}

void complete_call(Options& options) {
    if (options.trust) trust_every_file();
    options.as_typed = std::make_shared<const Options>(options);
    options.is_problem_a_source = options.problem && is_a_source(*options.problem);
    if (options.is_problem_a_source && options.has_own_sources) {
        options.is_problem_a_source = options.files.empty();
        if (options.files.empty()) options.files = {*options.problem};
    }
    if (options.open_settings.empty()) return;
    SettingsReader reader(options);
    for (const fs::path& file : settings_files_for(options)) {
        if (!is_a_report(file)) reader.read(file);
    }
}

}  // namespace judge::cli
