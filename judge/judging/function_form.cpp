#include "judging/function_form.hpp"

#include <sys/stat.h>

#include "support/pattern.hpp"

namespace judge {
namespace {

enum class TrialEnd { read_input, ended_normally, failed };

/// Runs a file as a whole program, until it touches its standard input.
TrialEnd try_as_program(const Program& program, const Limits& limits, Sandbox& sandbox,
                        const std::stop_token& stop) {
    // Reading it, mapping it and opening it by name to do so all update its access time.
    const Descriptor input = sealed_input("1\n");
    const std::array<timespec, 2> long_ago{};
    checked(futimens(input.get(), long_ago.data()), "cannot date an input");
    const auto is_taken = [&] {
        struct stat status {};
        fstat(input.get(), &status);
        return status.st_atime != 0 || lseek(input.get(), 0, SEEK_CUR) != 0;
    };
    try {
        const StopWhen taken(is_taken, stop);
        const Run run = sandbox.run(program.command(limits), input, taken.token());
        if (is_taken()) return TrialEnd::read_input;
        return run.exited_with(0) ? TrialEnd::ended_normally : TrialEnd::failed;
    } catch (const Cancelled&) {
        throw_if_stopped(stop);
        return TrialEnd::read_input;
    }
}

}  // namespace

const FunctionForm* find_form(const Problem& problem, const Language& language) {
    if (!language.function) return nullptr;
    auto form = problem.functions.find(language.id);
    if (form == problem.functions.end()) form = problem.functions.find(language.like);
    return form == problem.functions.end() ? nullptr : &form->second;
}

fs::path driver_for(const Problem& problem, const Language& language, Style style) {
    if (style == Style::program) return {};
    if (const FunctionForm* form = find_form(problem, language)) return form->driver;
    Strings forms;
    for (const auto& [id, form] : problem.functions) forms.push_back(id);
    throw FileError(
        problem.name, "has no function form in " + language.name,
        "write a whole program" + (forms.empty() ? "" : ", or a function in " + join(forms, ", ")));
}

bool is_named_as_function(const fs::path& file) {
    return contains(name_tags(file), "fn");
}

Style detect_style(const Problem& problem, const Source& source, Builder& builder, Worker& worker,
                   const std::stop_token& stop) {
    const FunctionForm* form = find_form(problem, *source.language);
    if (!form || !source.is_single) return Style::program;

    const std::string& text = source.files.at(source.entry);
    if (!Pattern("\\<" + form->name + "\\>").found_in(text)) return Style::program;
    if (!Pattern(source.language->reads_input).found_in(text)) return Style::function;

    // The words may be in a comment, or be a parameter's name. Only running it can tell.
    Sandbox& sandbox = worker.for_jury();
    const auto compiles = [&](const Program& program) {
        return !builder.build(program, sandbox, stop);
    };
    const Program whole = builder.plan(source);
    if (!compiles(whole)) {
        return compiles(builder.plan(source, form->driver)) ? Style::function : Style::program;
    }
    TrialEnd end{};
    builder.despite_cache_loss({&whole}, {&sandbox}, [&] {
        end = try_as_program(whole, problem.limits, sandbox, stop);
        return end != TrialEnd::failed;
    });
    // What failed may be a program on its way to the input, or a function's own test.
    const bool is_program = end == TrialEnd::failed
                                ? Pattern(source.language->names_stdin).found_in(text)
                                : end == TrialEnd::read_input;
    return is_program ? Style::program : Style::function;
}

}  // namespace judge
