#include "toolchain/builder.hpp"

#include "support/bounds.hpp"
#include "support/files.hpp"
#include "support/hash.hpp"
#include "support/pattern.hpp"
#include "toolchain/work_files.hpp"

namespace judge {
namespace {

Limits compile_limits(const Language& language) {
    return {language.compile_seconds, language.compile_seconds, 2048, 8, 512};
}

Key key_of_toolchain(const Program& program) {
    return Key()
        .add("language", program.language->definition)
        .add("tools", program.toolchain->identity);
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

/// The line that says what is wrong, without the lines that lead up to it.
std::string first_error(const std::string& log) {
    const auto lines = split_lines(log);
    const auto first_with = [&](const char* expression) {
        const Pattern sign(expression);
        return std::find_if(lines.begin(), lines.end(),
                            [&](std::string_view line) { return sign.found_in(lower_case(line)); });
    };
    auto line = first_with("error( [a-z0-9]+|\\[[a-z0-9]+\\])?:|undefined");
    if (line == lines.end()) line = first_with("error");
    if (line == lines.end()) line = first_with(":[0-9]+:");
    if (line == lines.end()) return "does not compile";
    std::string summary(trim(*line));
    const bool goes_on = summary.ends_with(':') && ++line != lines.end();
    return goes_on ? summary.append(" ").append(trim(*line)) : summary;
}

}  // namespace

Program Builder::plan(const Source& source, const fs::path& driver) {
    const Language& language = *source.language;
    Program program;
    program.name = source.name;
    program.style = driver.empty() ? Style::program : Style::function;
    program.language = &language;
    program.recipe = driver.empty() ? &language.program : &language.function.value();
    program.toolchain = &toolchains_.of(language);
    program.is_renamed = source.is_single;
    program.entry = source.is_single ? program.recipe->source : source.entry;
    program.units = source.is_single ? Strings{program.entry} : source.units;
    program.files =
        source.is_single ? FileSet{{program.entry, source.files.at(source.entry)}} : source.files;

    for (const Rewrite& rewrite : program.recipe->rewrites) {
        std::string& text = program.files[program.entry];
        text = Pattern(rewrite.pattern).replace_groups(text, rewrite.replacement);
    }
    std::vector<fs::path> extras = program.recipe->files;
    if (!driver.empty()) extras.push_back(driver);
    for (const fs::path& file : extras) {
        program.files[file.filename()] = read_file(file, max_source_bytes);
    }
    program.driver = driver.filename();

    Key key = key_of_toolchain(program);
    key.add("entry", program.entry).add("units", program.units).add("driver", program.driver);
    for (const auto& [name, text] : program.files) key.add("name", name).add("text", text);
    program.key = key.hex();
    program.folder = cache_.folder(program.key);
    return program;
}

std::optional<CompileError> Builder::build(const Program& program, Sandbox& sandbox,
                                           const std::stop_token& stop) {
    auto error = compile(program, sandbox, stop);
    if (error) probe(*program.language, sandbox);
    return error;
}

std::optional<CompileError> Builder::compile(const Program& program, Sandbox& sandbox,
                                             const std::stop_token& stop) {
    if (cache_.has_folder(program.key)) return std::nullopt;
    const Descriptor lock = cache_.lock(program.key);
    if (cache_.has_folder(program.key)) return std::nullopt;
    if (program.recipe->compile.empty()) {
        cache_.store_folder(program.key, program.files);
        return std::nullopt;
    }

    const Language& language = *program.language;
    const Limits limits = compile_limits(language);
    Command command = program.expand(program.recipe->compile, limits, precompile(program, sandbox));
    Compilation compilation = run_compiler(command, program.files, sandbox, stop);
    if (!compilation.run.exited_with(0) && !language.retry_when.empty() &&
        Pattern(language.retry_when).found_in(compilation.log())) {
        for (const std::string& flag : language.retry_without) std::erase(command.argv, flag);
        compilation = run_compiler(command, program.files, sandbox, stop);
    }

    const Run& run = compilation.run;
    const std::string log = program.in_users_terms(
        replace_all(compilation.log(), sandbox.folder_as_seen().native() + "/", ""));
    if (run.breach != Breach::none || run.signal != 0) {
        return CompileError{"the compiler " + describe(run, limits), log};
    }
    if (run.exit_code != 0) return CompileError{first_error(log), log + language.compiler_note};
    const auto products = take_files(compilation.folder, program.recipe->keep, limits);
    if (!products) {
        return CompileError{fmt::format("compiles to more than {} MiB", limits.folder_mib), log};
    }
    if (products->empty()) return CompileError{"compiles to no program", log};
    cache_.store_folder(program.key, *products);
    return std::nullopt;
}

/// Empty if there is nothing to gain. A failure here only makes the compile slower.
fs::path Builder::precompile(const Program& program, Sandbox& sandbox) {
    const auto& headers = program.language->precompile;
    if (!headers) return {};
    const Pattern wanted(headers->when);
    if (std::none_of(program.files.begin(), program.files.end(),
                     [&](const auto& file) { return wanted.found_in(file.second); })) {
        return {};
    }
    const std::string key = key_of_toolchain(program).add("kind", "precompiled").hex();
    const Descriptor lock = cache_.lock(key);
    if (!cache_.has_folder(key)) {
        const Limits limits = compile_limits(*program.language);
        const Compilation compilation =
            run_compiler(program.expand(headers->compile, limits), headers->files, sandbox, {});
        if (!compilation.run.exited_with(0)) return {};
        cache_.store_folder(key, take_files(compilation.folder, {"*"}, limits).value_or(FileSet()));
    }
    return cache_.folder(key);
}

void Builder::probe(const Language& language, Sandbox& sandbox) {
    if (language.probe.empty()) return;
    const Program trivial = plan(source_from_text("probe", language, language.probe));
    const std::string passed =
        Key().add("probe", trivial.key).add("isolation", name_of(sandbox.isolation())).hex();
    if (cache_.load(passed)) return;

    std::string failure;
    if (const auto error = compile(trivial, sandbox, {})) {
        failure = error->details.empty() ? error->summary : std::string(trim(error->details));
    } else if (const Run run = sandbox.run(trivial.command({}), ""); !run.exited_with(0)) {
        failure = fmt::format("it {}: {}", describe(run, {}), trim(run.errors));
    } else {
        cache_.store(passed, "");
        return;
    }
    throw MachineError(
        "the {} toolchain in {} fails on a trivial program: {}\nrepair it, put another first on "
        "the PATH, or add the folders that it needs to \"reads\" in languages.json",
        language.name, trivial.toolchain->prefix.native(), failure);
}

void Builder::rule_out_own_faults(const Program& program, Sandbox& sandbox) {
    if (!cache_.has_folder(program.key)) {
        throw JudgeError("the cache {} was changed while {} ran; run again", cache_.root().native(),
                         program.name);
    }
    // A program that runs by itself has shown its toolchain to work by compiling.
    if (!program.recipe->run.front().starts_with("{dir}")) probe(*program.language, sandbox);
}

}  // namespace judge
