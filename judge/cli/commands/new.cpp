#include "cli/context.hpp"
#include "formats/workspace/workspace.hpp"
#include "report/terminal/table.hpp"
#include "support/bounds.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "workspace/store.hpp"

namespace judge::cli {
namespace {

enum class TemplateKind { batch, interactive, scored, fixed_output };
const Strings template_kinds = {"batch", "interactive", "scored", "fixed-output"};

enum class TemplateLanguage { cpp, python };
const Strings template_languages = {"cpp", "python"};
const Strings template_extensions = {".cpp", ".py"};

struct NewCall : Options {
    std::string name;
    std::optional<TemplateKind> kind;
    std::optional<TemplateLanguage> written_in;
    std::string answer;

    const std::string& extension() const {
        return template_extensions.at(
            static_cast<std::size_t>(written_in.value_or(TemplateLanguage::cpp)));
    }
};

void declare_new(CommandLine& line, NewCall& options) {
    line.operand("NAME", as_text(options.name));
    line.option({"--kind", "KIND", "batch (the default), interactive, scored or fixed-output"},
                as_choice(options.kind, template_kinds));
    line.option({"--language", "NAME", "Of its programs: cpp (the default) or python"},
                as_choice(options.written_in, template_languages));
    line.option({"--answer", "FILE", "What a fixed-output hole must print; - is standard input"},
                as_text(options.answer));
}

/// One folder of the templates, less the programs in other languages.
FileSet template_files(const std::string& folder, const NewCall& options) {
    constexpr std::string_view placeholder = "PROBLEM_NAME";
    FileSet files;
    for (const auto& [path, text] :
         read_installed_files(install_prefix() / "share/judge/template" / folder)) {
        const std::string extension = extension_of(path);
        if (contains(template_extensions, extension) && extension != options.extension()) continue;
        files[replace_all(path, placeholder, options.name)] = replace_all(
            replace_all(text, ".EXTENSION", options.extension()), placeholder, options.name);
    }
    return files;
}

/// The template with its placeholders filled in, and the shared files that the workspace lacks.
FileSet files_of_new_problem(const Workspace& workspace, const NewCall& options) {
    const auto kind = static_cast<std::size_t>(options.kind.value_or(TemplateKind::batch));
    FileSet files = template_files(template_kinds.at(kind), options);
    for (const auto& [path, text] : template_files("shared", options)) {
        if (files.contains(path))
            throw CallError("{} is the name of a shared file; choose another", options.name);
        if (!fs::exists(workspace.root() / path)) files[path] = text;
    }
    if (options.written_in == TemplateLanguage::python) return files;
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

/// It has no program of its own, so there is nothing to delete.
FileSet files_of_new_hole(const NewCall& options) {
    if (options.written_in)
        throw CallError("a fixed-output hole has no programs of its own; leave out --language");
    FileSet files = template_files("fixed-output", options);
    if (options.answer.empty()) return files;
    const fs::path answer = file_or_stdin(options.answer);
    files.at("cases/" + options.name + "/fixed/output.ans") =
        to_unix_text(read_file_or_pipe(answer, max_case_bytes), answer);
    return files;
}

std::string guide_to_problem(const Workspace& workspace, const NewCall& options) {
    const std::string& name = options.name;
    Table table("ll");
    const auto tell = [&](const std::string& path, const char* purpose) {
        table.add({display_path(workspace.root() / replace_all(path, "*", name)), purpose});
    };
    tell("cases/*/statement.md", "the task");
    if (options.kind == TemplateKind::fixed_output) {
        tell("cases/*/fixed/output.ans", "what a solution must print");
        tell("cases/*/problem.json", "limits and rules");
        return fmt::format(
            "made {0}, which is ready for: judge submit {0} FILE\nto make it yours, edit\n{1}",
            name, indented(table.text(), "  "));
    }
    const std::string& extension = options.extension();
    const bool is_scored = options.kind == TemplateKind::scored;
    tell("cases/*/problem.json", is_scored ? "limits, generated groups and their points"
                                           : "limits, how outputs are compared, generated groups");
    if (options.kind == TemplateKind::interactive) {
        tell("cases/*/fixed/", "stored cases: NAME.in, which only the interactor reads");
        tell("cases/*/sample.interaction", "the dialogue that the statement shows");
        tell("cases/*/interactor" + extension, "talks to a solution, and says if it was right");
    } else {
        tell("cases/*/fixed/", "stored cases: NAME.in and NAME.ans");
    }
    tell("cases/*/validator" + extension, "what a valid input is");
    tell("generators/*" + extension, "random inputs");
    tell("solutions/*/plain" + extension, options.kind == TemplateKind::interactive
                                              ? "a right solution"
                                              : "the reference, which gives their answers");
    if (is_scored) {
        tell("solutions/*/partially_accepted/", "solutions that must get a part of the score");
    } else {
        tell("solutions/*/wrong_answer/", "mistakes that the cases must catch");
    }
    return fmt::format(
        "made {0}, which passes as it is: judge run {0}\nto make it yours, edit\n{1}", name,
        indented(table.text(), "  "));
}

Exit add_problem(const NewCall& options) {
    const Workspace workspace = find_workspace(options.root);
    require_own(workspace, "add a problem to");
    const std::string& name = options.name;
    if (!is_plain_name(name))
        throw CallError("\"{}\" cannot name a problem; use only letters, digits, - and _", name);
    if (fs::exists(workspace.root() / "cases" / name))
        throw CallError("the problem {} exists; choose another name", name);
    const bool is_hole = options.kind == TemplateKind::fixed_output;
    if (!is_hole && !options.answer.empty())
        throw CallError("--answer requires --kind fixed-output");

    add_to_workspace(workspace.root(), is_hole ? files_of_new_hole(options)
                                               : files_of_new_problem(workspace, options));
    Console(STDOUT_FILENO).print(guide_to_problem(workspace, options));
    return Exit::success;
}

}  // namespace

Subcommand new_command() {
    return {{"new",
             "Add a small complete problem to the workspace, to edit",
             {"judge new my-problem", "judge new guess --kind interactive --language python",
              "judge new fizz-buzz --kind fixed-output --answer fizz-buzz.txt"}},
            declare_new,
            add_problem};
}

}  // namespace judge::cli
