#include "cli/context.hpp"
#include "formats/workspace/store.hpp"
#include "formats/workspace/workspace.hpp"
#include "report/console.hpp"
#include "report/table.hpp"
#include "support/files.hpp"

namespace judge::cli {
namespace {

struct NewCall : Options {
    std::string name;
};

void declare_new(CommandLine& line, NewCall& options) {
    line.operand("NAME", options.name);
}

/// The template with its placeholder filled in, and the shared headers that the workspace lacks.
FileSet files_of_new_problem(const Workspace& workspace, const std::string& name) {
    constexpr std::string_view placeholder = "PROBLEM_NAME";
    FileSet files;
    for (const auto& [path, text] :
         read_installed_files(install_prefix() / "share/judge/template")) {
        files[replace_all(path, placeholder, name)] = replace_all(text, placeholder, name);
    }
    for (const char* folder : {"cases", "generators"}) {
        for (const auto& [path, text] :
             read_installed_files(Workspace::installed_root() / folder)) {
            const bool is_shared = path.ends_with(".hpp") && path.find('/') == std::string::npos;
            if (is_shared && !fs::exists(workspace.root() / folder / path))
                files[fs::path(folder) / path] = text;
        }
    }
    return files;
}

Exit add_problem(const NewCall& options) {
    const Workspace workspace = find_workspace(options.root);
    require_own(workspace, "add a problem to");
    const std::string& name = options.name;
    if (!is_plain_name(name))
        throw CallError("\"{}\" cannot name a problem; use only letters, digits, - and _", name);
    if (fs::exists(workspace.root() / "cases" / name))
        throw CallError("the problem {} exists; choose another name", name);
    add_to_workspace(workspace.root(), files_of_new_problem(workspace, name));

    Table table("ll");
    const auto tell = [&](const std::string& path, const char* purpose) {
        table.add({display_path(workspace.root() / replace_all(path, "*", name)), purpose});
    };
    tell("cases/*/statement.md", "the task");
    tell("cases/*/problem.json", "limits, how outputs are compared, generated groups");
    tell("cases/*/fixed/", "stored cases: NAME.in and NAME.ans");
    tell("cases/*/validator.cpp", "what a valid input is");
    tell("generators/*.cpp", "random inputs");
    tell("solutions/*/plain.cpp", "the reference, which gives their answers");
    tell("solutions/*/wrong_answer/", "mistakes that the cases must catch");
    Console(STDOUT_FILENO)
        .print(fmt::format(
            "made {0}, which passes as it is: judge run {0}\nto make it yours, edit\n{1}", name,
            indented(table.text(), "  ")));
    return Exit::success;
}

}  // namespace

Subcommand new_command() {
    return {
        {"new", "Add a small complete problem to the workspace, to edit", {"judge new my-problem"}},
        declare_new,
        add_problem};
}

}  // namespace judge::cli
