#include "toolchain/toolchain.hpp"

#include "support/files.hpp"
#include "support/json.hpp"

namespace judge {
namespace {

bool is_program(const fs::path& path) {
    std::error_code absent;
    return fs::is_regular_file(path, absent) && access(path.c_str(), X_OK) == 0;
}

bool is_from_system(const fs::path& real_program) {
    return is_within(real_program, "/usr/bin") || is_within(real_program, "/usr/lib");
}

/// A glob that matches only this path.
fs::path literally(const fs::path& path) {
    std::string pattern;
    for (const char c : path.native()) {
        if (contains(std::string_view("\\*?["), c)) pattern += '\\';
        pattern += c;
    }
    return pattern;
}

void let_read(Toolchain& toolchain, const fs::path& pattern) {
    for (const std::string& path : expand_glob(pattern)) {
        if (!contains(toolchain.readable, path)) toolchain.readable.push_back(path);
    }
}

FileError want_of_trust(const Language& language, const std::string& means) {
    return {language.untrusted_table,
            fmt::format("lets {} reach outside the sandbox by {}, and is not trusted",
                        language.name, means),
            "", Advice::trust};
}

/// Never the whole prefix, which may be the home folder.
void let_read_installation(Toolchain& toolchain, const fs::path& program) {
    if (program.parent_path().filename() != "bin") return;
    for (const char* part : {"bin", "lib", "lib64", "libexec", "include"}) {
        let_read(toolchain, literally(program.parent_path().parent_path() / part));
    }
}

/// The tool finds its packages by the path under which it is called, and its standard library by
/// following that link. So every link on the way must stay one.
void let_read_virtual_environment(Toolchain& toolchain, const fs::path& marker, fs::path tool) {
    let_read(toolchain, literally(marker));
    toolchain.identity += marker.native() + " " + file_identity(marker) + "\n";
    while (!is_from_system(tool)) {
        let_read_installation(toolchain, tool);
        if (!fs::is_symlink(tool)) return;
        tool = (tool.parent_path() / fs::read_symlink(tool)).lexically_normal();
    }
}

void add_tool(Toolchain& toolchain, const Language& language, const std::string& name,
              const fs::path& program) {
    // The last part stays unresolved: some tools act on the name by which they are called.
    const fs::path folder = resolved(program.parent_path());
    const fs::path tool = folder / program.filename();
    const fs::path real = resolved(program);
    toolchain.tools[name] = tool;
    toolchain.search_path += folder.native() + ":";
    toolchain.identity += real.native() + " " + file_identity(real) + "\n";

    const fs::path marker = folder.parent_path() / language.virtual_environment;
    if (fs::is_regular_file(marker)) let_read_virtual_environment(toolchain, marker, tool);
    if (folder != "/usr/bin") let_read(toolchain, literally(tool));
    if (is_from_system(real)) return;
    let_read(toolchain, literally(real));
    let_read_installation(toolchain, real);
}

/// Any other tool brings its folders into the sandbox, and its `locate` line runs it outside.
void require_trust_for(const fs::path& tool, const Language& language) {
    if (!contains(language.untrusted_keys, "tools")) return;
    if (is_from_system(resolved(tool.parent_path())) && is_from_system(resolved(tool))) return;
    throw want_of_trust(language, "the tool " + tool.native());
}

/// What the globs match beside the program. Nothing unless each of them matches.
std::optional<Strings> installation_of(const fs::path& program, const Language& language) {
    Strings paths;
    for (const std::string& glob : language.installation) {
        const Strings matches = expand_glob(literally(resolved(program).parent_path()) / glob);
        if (matches.empty()) return std::nullopt;
        append(paths, matches);
    }
    return paths;
}

}  // namespace

std::vector<fs::path> find_on_path(const std::string& name) {
    if (name.starts_with('/'))
        return is_program(name) ? std::vector<fs::path>{name} : std::vector<fs::path>{};
    const char* variable = std::getenv("PATH");
    const std::string folders = replace_all(variable ? variable : "/usr/bin:/bin", ":", "\n");
    std::vector<fs::path> programs;
    for (const std::string_view folder : split_lines(folders)) {
        const fs::path program = fs::path(folder) / name;
        if (program.is_absolute() && is_program(program)) programs.push_back(program);
    }
    return programs;
}

Run run_own_tool(Strings argv, const fs::path& temp_folder, const Limits& limits) {
    const std::vector<fs::path> tools = find_on_path(argv.front());
    if (tools.empty())
        throw MachineError("this needs {0}; install it with: apt install {0}", argv[0]);
    argv.front() = tools.front();
    Command command{argv};
    for (char** setting = environ; *setting; ++setting) command.environment.emplace_back(*setting);
    command.processes = Processes::many;
    command.limits = limits;
    return Sandbox({Isolation::none, temp_folder}).run(command, "");
}

std::optional<std::string> output_of_own_tool(const Strings& argv, const fs::path& temp_folder) {
    if (find_on_path(argv.front()).empty()) return std::nullopt;
    Run run = run_own_tool(argv, temp_folder);
    return run.exited_with(0) ? std::optional(std::move(run.output)) : std::nullopt;
}

/// Version managers' shims cannot work in the sandbox, and are slow. They are asked once, outside.
std::optional<fs::path> Toolchains::behind_shim(const fs::path& program,
                                                const Language& language) const {
    const fs::path real = resolved(program);
    if (real.filename() == "ccache") return std::nullopt;  // the compiler is further on the PATH
    const auto locate = language.locate.find(program.filename());
    if (locate == language.locate.end() || is_from_system(real)) return program;
    const auto output =
        output_of_own_tool({"/bin/sh", "-c", locate->second, program}, temp_folder_);
    if (!output) return std::nullopt;
    fs::path located = trim(first_line(*output));
    if (fs::is_directory(located)) located /= "bin" / program.filename();
    return is_program(located) ? std::optional(located) : std::nullopt;
}

Toolchain Toolchains::find(const Language& language) const {
    Toolchain toolchain;
    for (const std::string& name : language.tools) {
        const bool is_first = toolchain.tools.empty();
        std::vector<fs::path> candidates = find_on_path(name);
        if (!is_first) candidates.insert(candidates.begin(), toolchain.prefix / "bin" / name);
        if (name.starts_with("judge-"))
            candidates.insert(candidates.begin(), install_prefix() / "libexec/judge" / name);
        for (const fs::path& candidate : candidates) {
            if (!is_program(candidate)) continue;
            require_trust_for(candidate, language);
            const auto program = behind_shim(candidate, language);
            if (!program) continue;
            const auto installation = is_first ? installation_of(*program, language) : Strings();
            if (!installation) continue;
            // Such a tool finds its files from where it really stands.
            add_tool(toolchain, language, name,
                     installation->empty() ? *program : resolved(*program));
            append(toolchain.readable, *installation);
            toolchain.identity += join(*installation, "\n");
            if (is_first) toolchain.prefix = resolved(*program).parent_path().parent_path();
            break;
        }
        if (!toolchain.tools.contains(name)) {
            throw MissingToolchain(
                {{"", 0, fmt::format("{} needs {}, which is not on the PATH", language.name, name),
                  language.how_to_install}});
        }
    }
    for (const std::string& pattern : language.reads) {
        const bool is_at_home = pattern.starts_with("~/");
        let_read(toolchain, is_at_home ? literally(home_folder()) / pattern.substr(2)
                                       : literally(toolchain.prefix) / pattern);
    }
    toolchain.search_path += "/usr/bin:/bin";
    return toolchain;
}

const Toolchain& Toolchains::of(const Language& language) {
    for (const std::string& key : language.untrusted_keys) {
        if (key != "tools") throw want_of_trust(language, "the key " + json_string(key));
    }
    const std::lock_guard lock(mutex_);
    const auto known = found_.find(language.definition);
    if (known != found_.end()) return known->second;
    return found_.emplace(language.definition, find(language)).first->second;
}

}  // namespace judge
