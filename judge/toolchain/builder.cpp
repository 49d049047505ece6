#include "toolchain/builder.hpp"

#include "sandbox/hard_limits.hpp"
#include "support/bounds.hpp"
#include "support/files.hpp"
#include "support/hash.hpp"
#include "support/pattern.hpp"
#include "toolchain/local_headers.hpp"
#include "toolchain/work_files.hpp"

namespace judge {
namespace {

Limits compile_limits(const Language& language) {
    return {language.compile_seconds, language.compile_seconds, 2048, 8, 512};
}

Key key_of_toolchain(const Program& program) {
    return Key().add_each(program.language->definition, program.toolchain->identity);
}

std::string name_to_build(const Source& source, const Program& program) {
    const std::string extension = extension_of(source.entry);
    const bool keeps_it =
        program.style == Style::program && contains(source.language->telling_extensions, extension);
    return keeps_it ? fs::path(program.recipe->source).replace_extension(extension).native()
                    : program.recipe->source;
}

/// Only those that the language has flags for, so that the others cost no second build.
BuildOptions as_far_as_known(BuildOptions options, const Language& language) {
    if (language.options.define.empty()) options.defines.clear();
    if (language.options.undefine.empty())
        std::erase_if(options.undefines, [](const auto& name) { return name != own_macro; });
    if (language.options.standard.empty()) options.standard.clear();
    if (!language.debug || language.program.compile.empty())
        options.debug = BuildOptions::Debug::off;
    return options;
}

/// Among local headers the source stands where it does on disk, so that their paths hold.
void add_local_files(const LocalFiles& local, Program& program) {
    if (local.files.empty()) return;
    auto source = program.files.extract(program.entry);
    if (!local.source_folder.empty()) {
        program.search_folders = local.search_folders;
        program.local_entry = source.key() = fs::path(local.source_folder) / program.entry;
        source.mapped() = with_paths_in_build(source.mapped(), local.source_folder, local.files);
    } else if (local.files.contains(program.entry)) {
        source.key() = "judge-" + program.entry;
    }
    if (program.style == Style::program) {
        program.units = {program.entry = source.key()};
    } else if (program.local_entry.empty()) {
        source.key() = program.entry;  // its driver knows it by that name
    } else {
        program.files[program.entry] = include_line(program.local_entry);
    }
    program.files.insert(std::move(source));
    program.files.insert(local.files.begin(), local.files.end());
}

struct Compilation {
    Run run;
    fs::path folder;

    std::string log() const { return run.output + run.errors; }
};

Compilation run_compiler(Command command, const FileSet& files, Sandbox& sandbox,
                         const std::stop_token& stop) {
    command.processes = Processes::many;
    const fs::path folder = put_files(sandbox, command.limits, files);
    return {sandbox.run(command, "", stop), folder};
}

/// Throws if the compiler may have failed through no fault of the source.
void rule_out_machine(const Compilation& compilation, const Limits& limits,
                      const Sandbox& sandbox) {
    Run run = compilation.run;
    run.errors = compilation.log();
    run.wrote_to_disk = false;  // every compiler does, and says so if it cannot
    sandbox.rule_out_full_disk(run, limits);
    const std::string cause = hard_limits_behind(run, limits, ExitCode::is_answer);
    if (cause.empty()) return;
    throw MachineError(Advice::hard_limits, "a compiler {}, but {}", describe(run, limits), cause);
}

std::optional<CompileError> error_of(const Compilation& compilation, const Program& program,
                                     const Sandbox& sandbox) {
    const Run& run = compilation.run;
    if (run.exited_with(0)) return std::nullopt;
    const Limits limits = compile_limits(*program.language);
    rule_out_machine(compilation, limits, sandbox);
    const std::string log = program.in_users_terms(
        replace_all(compilation.log(), sandbox.folder_as_seen().native() + "/", ""));
    if (run.breach != Breach::none || run.signal != 0) {
        return CompileError{"the compiler " + describe(run, limits), log};
    }
    return CompileError{first_error(log), log + program.language->compiler_note};
}

/// For a language that is not compiled. What its check cannot tell is left for the run to show.
std::optional<CompileError> check_syntax(const Program& program, Sandbox& sandbox,
                                         const std::stop_token& stop) {
    const auto& check = program.language->syntax_check;
    if (!check || program.screens) return std::nullopt;
    const Command command = program.expand(check->command, compile_limits(*program.language));
    const Compilation compilation = run_compiler(command, program.files, sandbox, stop);
    if (!Pattern(check->when).found_in(compilation.log())) return std::nullopt;
    return error_of(compilation, program, sandbox);
}

}  // namespace

Program Builder::plan(const Source& source, const fs::path& driver) {
    const Language& language = source.language->at(source.build.venue);
    Program program;
    program.name = source.name;
    program.style = driver.empty() ? Style::program : Style::function;
    program.language = &language;
    program.recipe = driver.empty() ? &language.program : &language.function.value();
    program.toolchain = &toolchains_.of(*source.language);
    program.is_renamed = source.is_single;
    program.may_start_processes = language.processes || source.has_included_code;
    program.entry = source.is_single ? name_to_build(source, program) : source.entry;
    program.units = source.is_single ? Strings{program.entry} : source.units;
    program.files =
        source.is_single ? FileSet{{program.entry, source.files.at(source.entry)}} : source.files;

    for (const Rewrite& rewrite : program.recipe->rewrites) {
        std::string& text = program.files[program.entry];
        if (!rewrite.unless.empty() && Pattern(rewrite.unless).found_in(text)) continue;
        text = Pattern(rewrite.pattern).replace_groups(text, rewrite.replacement);
    }
    program.search_folders = source.header_folders;
    add_local_files(source.local, program);
    program.build = as_far_as_known(source.build, language);
    std::vector<fs::path> extras = program.recipe->files;
    if (!driver.empty()) extras.push_back(driver);
    if (program.build.is_debug()) append(extras, language.debug->sources);
    for (const fs::path& file : extras) {
        program.files[file.filename()] = read_file(file, max_source_bytes);
    }
    program.driver = driver.filename();

    // Only where it is used, or else equal files with different names would not share a build.
    if (contains(program.recipe->compile, "{entry_point}"))
        program.entry_point = source.entry_point;

    Key key = key_of_toolchain(program).add("entry point", program.entry_point);
    key.add("entry", program.entry).add_each("units", program.units).add("driver", program.driver);
    if (!program.recipe->compile.empty()) key.add_each("compile", program.compile_line());
    for (const auto& [name, text] : program.files) key.add("name", name).add("text", text);
    program.key = key.hex();
    program.folder = cache_.folder(program.key);
    return program;
}

std::optional<CompileError> Builder::build(const Program& program, Sandbox& sandbox,
                                           const std::stop_token& stop) {
    auto error = make_folder(program, sandbox, stop);
    if (error) probe(*program.language, sandbox);
    return error;
}

std::optional<CompileError> Builder::build_in(const fs::path& folder, Program& program,
                                              Sandbox& sandbox, const std::stop_token& stop) {
    program.key = program.folder = folder;
    return make_folder(program, sandbox, stop);
}

std::optional<CompileError> Builder::make_folder(const Program& program, Sandbox& sandbox,
                                                 const std::stop_token& stop) {
    const Turns::Turn turn(turns_, program.key);
    if (cache_.has_folder(program.key)) return std::nullopt;

    std::optional<CompileError> error;
    std::string headers;  // the key of the precompiled ones, if any
    std::string headers_before;
    bool was_stored = false;
    const auto attempt = [&] {
        was_stored = false;
        headers = precompile(program, sandbox);
        headers_before = cache_.folder_identity(headers);
        error = compile(program, headers.empty() ? "" : cache_.folder(headers), sandbox, stop);
        was_stored = !error;
        return was_stored && cache_.has_folder(program.key);
    };
    repeat_if_spoiled(attempt, [&] {
        const bool lost_headers = !headers.empty() && has_lost(headers, headers_before);
        return sandbox.replace_lost_folder() || lost_headers || was_stored;
    });
    return error;
}

std::optional<CompileError> Builder::compile(const Program& program, const fs::path& precompiled,
                                             Sandbox& sandbox, const std::stop_token& stop) {
    if (program.recipe->compile.empty()) {
        auto error = check_syntax(program, sandbox, stop);
        if (!error) cache_.store_folder(program.key, program.files);
        return error;
    }

    const Language& language = *program.language;
    const Limits limits = compile_limits(language);
    Command command = program.expand(program.compile_line(), limits, precompiled);
    Compilation compilation = run_compiler(command, program.files, sandbox, stop);
    if (!compilation.run.exited_with(0) && !language.retry_when.empty() &&
        Pattern(language.retry_when).found_in(compilation.log())) {
        for (const std::string& flag : language.retry_without) std::erase(command.argv, flag);
        compilation = run_compiler(command, program.files, sandbox, stop);
    }
    if (auto error = error_of(compilation, program, sandbox)) return error;

    const std::string log = program.in_users_terms(compilation.log());
    const auto products = take_files(compilation.folder, program.recipe->keep, limits);
    if (!products) {
        return CompileError{fmt::format("compiles to more than {} MiB", limits.folder_mib), log};
    }
    if (products->empty()) return CompileError{"compiles to no program", log};
    cache_.store_folder(program.key, *products);
    return std::nullopt;
}

/// Their key, or nothing if there is nothing to gain. A failure here only makes the compile slower.
std::string Builder::precompile(const Program& program, Sandbox& sandbox) {
    const auto& headers = program.language->precompile;
    if (!headers) return {};
    const Pattern wanted(headers->when);
    if (std::none_of(program.files.begin(), program.files.end(),
                     [&](const auto& file) { return wanted.found_in(file.second); })) {
        return {};
    }
    const Strings line = program.as_chosen(headers->compile);
    std::string key = key_of_toolchain(program).add_each("precompiled", line).hex();
    const Turns::Turn turn(turns_, key);
    if (!cache_.has_folder(key)) {
        // Making them costs several builds, and nobody asked for this one.
        if (program.build.debug == BuildOptions::Debug::lenient) return {};
        const Limits limits = compile_limits(*program.language);
        const Compilation compilation =
            run_compiler(program.expand(line, limits), headers->files, sandbox, {});
        if (!compilation.run.exited_with(0)) return {};
        cache_.store_folder(key, take_files(compilation.folder, {"*"}, limits).value_or(FileSet()));
    }
    return key;
}

void Builder::probe(const Language& language, Sandbox& sandbox) {
    if (language.probe.empty()) return;
    const Program trivial = plan(source_from_text("probe", language, language.probe));
    const std::string passed =
        Key().add_each("probe", trivial.key, sandbox.isolation(), low_hard_limits()).hex();
    if (cache_.load(passed)) return;

    std::string failure;
    if (const auto error = make_folder(trivial, sandbox, {})) {
        failure = error->details.empty() ? error->summary : std::string(trim(error->details));
    } else {
        despite_cache_loss({&trivial}, {&sandbox}, [&] {
            const Run run = sandbox.run(trivial.command({}), "");
            failure = run.exited_with(0)
                          ? ""
                          : fmt::format("it {}: {}", describe(run, {}), trim(run.errors));
            return failure.empty();
        });
    }
    if (failure.empty()) return cache_.store(passed, "");
    if (const std::string low = low_hard_limits(); !low.empty()) {
        throw MachineError(Advice::hard_limits,
                           "the {} toolchain fails on a trivial program: {}\n{}", language.name,
                           failure, low);
    }
    throw MachineError(
        "the {} toolchain in {} fails on a trivial program: {}\nrepair it, put another first on "
        "the PATH, or add the folders that it needs to \"reads\" in languages.json",
        language.name, trivial.toolchain->prefix.native(), failure);
}

void Builder::rule_out_toolchain(const Program& program, Sandbox& sandbox) {
    // A program that runs by itself has shown its toolchain to work by compiling.
    if (!program.recipe->run.front().starts_with("{dir}")) probe(*program.language, sandbox);
}

}  // namespace judge
