#include "formats/export_kattis/parts.hpp"

#include "support/encoding.hpp"
#include "support/temp_folder.hpp"

namespace judge::kattis {
namespace {

/// One file builds the same way in every contest system, which a folder with headers does not.
std::string as_one_file(const Source& source, const fs::path& temp_parent) {
    if (source.files.size() == 1 && source.local.files.empty())
        return source.files.at(source.entry);
    const TempFolder temp(temp_parent);
    const fs::path root = resolved(temp.path());
    for (const FileSet* files : {&source.local.files, &source.files}) {
        for (const auto& [name, text] : *files) write_file(root / name, text);
    }
    LocalSearch search{
        converted(source.header_folders, [&](const std::string& folder) { return root / folder; })};
    search.own_folder = root;
    std::string text;
    for (const std::string& unit : source.units)
        text += bundle(root / unit, source.files.at(unit), *source.language, search).text;
    return text;
}

/// A shell line that makes `name` a program of the file beside it. The format promises these tools.
std::string building_line(const std::string& name, const std::string& file,
                          const Language& language) {
    const Strings& codes = language.kattis.codes;
    if (contains(codes, "cpp")) return fmt::format("c++ -std=gnu++20 -O2 -o {} {}\n", name, file);
    if (contains(codes, "c")) return fmt::format("cc -O2 -o {} {} -lm\n", name, file);
    if (!contains(codes, "python3")) return "";
    return fmt::format(
        R"(printf '#!/bin/sh\nexec python3 "$(dirname "$0")/{1}" "$@"\n' >{0} && chmod +x {0})"
        "\n",
        name, file);
}

/// A folder whose `run` script speaks the format's protocol for programs that speak testlib's.
FileSet adapted(const std::map<std::string, const JurySource*>& by_role, const std::string& script,
                Writing& writing) {
    FileSet files = {{"run", script}, {"build", "#!/bin/sh\nset -e\n"}};
    for (const auto& [role, program] : by_role) {
        const PackedProgram packed = pack(program->source, writing);
        const std::string file = role + fs::path(packed.name).extension().native();
        const std::string line = building_line(role, file, *packed.language);
        if (line.empty() || packed.files.size() > 1 || program->protocol != Protocol::testlib)
            writing.refuse(
                fmt::format("has a testlib {} that is not one file of C, C++ or Python", role));
        files[file] = packed.files.begin()->second;
        files["build"] += line;
    }
    return files;
}

void add_files(const std::string& folder, const FileSet& files, Writing& writing) {
    for (const auto& [name, bytes] : files) writing.files[folder + "/" + name] = bytes;
}

PackedProgram pack_jury_program(const JurySource& program, Writing& writing) {
    PackedProgram packed = pack(program.source, writing);
    const Language& language = *packed.language;
    const bool is_standard = language.validators_only || !language.marked_by.empty() ||
                             !building_line("", "", language).empty();
    if (!is_standard && language.kattis.codes.empty()) {
        writing.refuse(fmt::format("has {} in {}", packed.name, language.name),
                       "write it in C++ or Python");
    } else if (!is_standard) {
        writing.warn(fmt::format("{} is in {}, and the format promises only C, C++ and Python",
                                 packed.name, language.name));
    }
    return packed;
}

void write_input_validators(Writing& writing) {
    const Problem& problem = writing.problem;
    for (const JurySource& validator : problem.validators) {
        const std::string own_name = validator.source.path.stem();
        const std::string name = writing.validator_names[own_name] = portable_name(own_name);
        if (validator.protocol == Protocol::testlib) {
            add_files("input_validators/" + name,
                      adapted({{"validator", &validator}},
                              installed_file("export/run-validator.sh"), writing),
                      writing);
        } else {
            add_files("input_validators", pack_jury_program(validator, writing).files, writing);
        }
    }
    if (problem.lacks_a_validator)
        writing.notes.emplace_back("left out: a validator that this judge cannot run");
    if (!problem.validators.empty()) return;
    if (problem.input_route == InputRoute::none) {
        writing.files["input_validators/no_input.py"] = installed_file("export/no_input.py");
    } else {
        writing.warn("it has no validator, and the format asks for one");
    }
}

/// Whether any of its files but testlib itself holds one of these.
bool mentions(const Strings& signs, const JurySource& program, const Writing& writing) {
    Source source = read_source(program.source, writing.languages);
    source.files.merge(source.local.files);
    return std::ranges::any_of(source.files, [&](const auto& file) {
        const auto is_in_it = [&](const std::string& sign) {
            return file.second.find(sign) != std::string::npos;
        };
        return !file.first.ends_with("testlib.h") && std::ranges::any_of(signs, is_in_it);
    });
}

/// By the names that a program needs for it. docs/export.md states this rule.
void note_points_of(const JurySource& program, Writing& writing) {
    const bool is_testlib = program.protocol == Protocol::testlib;
    const Strings signs =
        is_testlib ? Strings{"quitp", "(_points,", "\"points ", "'points "} : Strings{"score.txt"};
    const bool gives_some = mentions(signs, program, writing);
    writing.checker_gives_plain_points |= gives_some && !writing.problem.points_are_percent;
    writing.checker_gives_points |= gives_some || mentions({"score_multiplier"}, program, writing);
}

FileSet output_validator_of(const std::map<std::string, const JurySource*>& by_role,
                            Writing& writing) {
    const Problem& problem = writing.problem;
    const auto is_testlib = [](const auto& entry) {
        return entry.second->protocol == Protocol::testlib;
    };
    if (std::ranges::any_of(by_role, is_testlib)) {
        const char* points = !problem.is_scored()            ? "none"
                             : !writing.checker_gives_points ? "unexpected"
                             : problem.points_are_percent    ? "percent"
                                                             : "plain";
        return adapted(by_role,
                       replace_all(installed_file("export/run-checker.sh"), "points=none",
                                   std::string("points=") + points),
                       writing);
    }
    const PackedProgram packed = pack_jury_program(*by_role.begin()->second, writing);
    FileSet files;  // the output validator has a folder anyway
    for (const auto& [name, bytes] : packed.files) files[name.substr(name.find('/') + 1)] = bytes;
    return files;
}

void write_output_validator(Writing& writing) {
    const Problem& problem = writing.problem;
    std::map<std::string, const JurySource*> by_role;
    if (problem.interactor) by_role["interactor"] = &*problem.interactor;
    if (!problem.checkers.empty()) by_role["checker"] = problem.checkers.data();
    if (problem.checkers.size() > 1) writing.refuse("has several checkers", "join them");
    for (const auto& [role, program] : by_role) {
        if (problem.is_scored()) note_points_of(*program, writing);
    }
    if (writing.checker_gives_points && writing.is_legacy)
        writing.refuse("has a checker that gives points on some cases", try_current_version);

    writing.compares_lines =
        by_role.empty() && problem.settings.comparison.unit == Comparison::Unit::lines;
    writing.has_output_validator = writing.compares_lines || !by_role.empty();
    if (!writing.has_output_validator) return;
    add_files(writing.is_legacy ? "output_validators/checker" : "output_validator",
              writing.compares_lines
                  ? FileSet{{"compare_lines.py", installed_file("export/compare_lines.py")}}
                  : output_validator_of(by_role, writing),
              writing);
}

}  // namespace

PackedProgram pack(const SourceRef& ref, const Writing& writing) {
    SourceRef named = ref;
    if (const Language* own = writing.languages.find_for_validator(ref.path))
        named.language = own->id;
    const Source source = read_source(named, writing.languages);
    const Language& language = *source.language;
    PackedProgram packed{portable_name(ref.path.filename().native()), {}, &language};
    if (disk::is_directory(ref.path)) {
        for (const auto& [name, bytes] : source.files) {
            if (!language.module || name != language.module->launcher.filename())
                packed.files[packed.name + "/" + name] = bytes;
        }
        return packed;
    }
    const Strings& extensions = language.kattis.extensions;
    if (!extensions.empty() && !contains(extensions, ref.path.extension().native()))
        packed.name = fs::path(packed.name).replace_extension(extensions.front());
    packed.files[packed.name] = to_unix_text(as_one_file(source, writing.temp_folder), ref.path);
    return packed;
}

void write_jury_programs(Writing& writing) {
    write_input_validators(writing);
    write_output_validator(writing);
}

}  // namespace judge::kattis
