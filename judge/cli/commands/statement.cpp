#include "cli/context.hpp"
#include "cli/outputs.hpp"
#include "statement/html.hpp"
#include "statement/printing.hpp"
#include "support/encoding.hpp"

namespace judge::cli {
namespace {

struct StatementCall : Options {
    Strings names;
    std::string title;
};

void declare_statement(CommandLine& line, StatementCall& options) {
    line.more_operands("PROBLEM", options.names);
    line.option({"--output", "FILE", "The .html or .pdf file to write; - is standard output", "-o"},
                as_text(options.output));
    line.option({"--title", "TEXT", "Of a booklet; by default the contest's name"},
                as_text(options.title));
    take_settings(line, options, {"--lang", "--seed"});
    take_settings(line, options, limit_settings);
}

/// A to Z, and then AA, AB and so on.
std::string letters_for(std::size_t index) {
    constexpr std::size_t letters = 26;
    return (index < letters ? "" : letters_for(index / letters - 1)) +
           static_cast<char>('A' + index % letters);
}

void note_left_out(Console& console, const std::string& name, std::string_view reason) {
    console.print(visible_line(fmt::format("note: {} is left out, as {}", name, reason)) + "\n");
}

/// Below a contest's own problems lie only drafts, and the examples of its tools.
void keep_topmost(std::vector<ProblemRequest>& requests, Console& console) {
    const auto is_deeper = [](const ProblemRequest& request) {
        return fs::path(request.name).has_parent_path();
    };
    if (std::ranges::all_of(requests, is_deeper)) return;
    for (const ProblemRequest& request : requests) {
        if (is_deeper(request)) note_left_out(console, request.name, "it lies in a subfolder");
    }
    std::erase_if(requests, is_deeper);
}

/// Keeps the problems that the plan lists, in its order. Returns their labels.
Strings follow_plan(const ContestPlan& plan, std::vector<Problem>& problems, Console& console) {
    Strings labels;
    std::vector<Problem> listed;
    for (const ContestPlan::Entry& entry : plan.problems) {
        const auto problem = std::ranges::find(problems, entry.name, &Problem::name);
        if (problem == problems.end())
            throw CallError("problems.yaml lists {}, which is no problem in that folder",
                            entry.name);
        if (entry.time_limit_s) problem->set_time_limit(*entry.time_limit_s);
        labels.push_back(entry.label.empty() ? letters_for(labels.size()) : entry.label);
        listed.push_back(std::move(*problem));
        problems.erase(problem);
    }
    for (const Problem& problem : problems)
        note_left_out(console, problem.name, "problems.yaml does not list it");
    problems = std::move(listed);
    return labels;
}

/// What the setter should know before handing it out.
Strings warnings_on(const statement::Statement& shown, const Options& options) {
    Strings warnings =
        converted(shown.gaps, [](const std::string& gap) { return "not drawn: " + gap; });
    if (!shown.source) {
        warnings.emplace_back("it has no statement");
    } else if (!options.statement_language.empty() &&
               shown.language != options.statement_language) {
        warnings.push_back("its statement is in " + shown.language);
    }
    if (!shown.time_limit_s)
        warnings.emplace_back(
            "it states no time limit, so none is shown; give one with --time-limit");
    return warnings;
}

void check_statement_output(const std::string& file) {
    if (file.empty()) throw CallError("name the file to write, as in: -o problems.html");
    const std::string extension = extension_of(file);
    if (file != "-" && !contains(Strings{".html", ".htm", ".pdf"}, extension))
        throw CallError("-o must name an .html or a .pdf file, not {}", file);
    if (extension == ".pdf") statement::find_chromium();
}

void refuse_to_replace_source(const std::string& file, const statement::Statement& shown) {
    std::vector<fs::path> sources =
        converted(shown.pictures, [](const auto& entry) { return entry.second.file; });
    if (shown.source) sources.push_back(shown.source->file);
    if (contains(converted(sources, resolved), resolved(file)))
        throw CallError("{} is a part of the statement; give -o another name", file);
}

Exit write_statements(const StatementCall& options) {
    check_statement_output(options.output);
    Context context(options, STDERR_FILENO);
    Console& console = context.console();
    std::vector<RefusedProblem> refused;
    std::vector<ProblemRequest> requests = context.requests_for(options.names);
    const bool is_folder = options.names.size() == 1 && !requests.front().name.empty();
    if (is_folder) keep_topmost(requests, console);
    for (ProblemRequest& request : requests) request.is_for_statement = true;
    std::vector<Problem> problems =
        context.open_each(requests, refused, Context::Unanswered::are_noted);
    require_statement_language(options, problems);

    const fs::path folder = is_folder ? requests.front().named_folder : context.workspace().root();
    const ContestPlan plan = is_folder ? read_contest_plan(folder) : ContestPlan();
    Strings labels;
    if (!plan.problems.empty() && refused.empty()) labels = follow_plan(plan, problems, console);
    while (labels.size() < problems.size())
        labels.push_back(problems.size() == 1 ? "" : letters_for(labels.size()));

    std::vector<statement::Chapter> chapters;
    for_each_problem(problems, refused, [&](const Problem& problem) {
        context.progress().working("typesetting", chapters.size(), problems.size());
        statement::Statement shown = context.statement_of(
            problem, statement::samples_of(problem, context.case_bytes(problem)));
        if (options.time_limit) shown.time_limit_s = options.time_limit;
        refuse_to_replace_source(options.output, shown);
        for (const std::string& warning : warnings_on(shown, options))
            console.print(visible_line("warning: " + problem.name + ": " + warning) + "\n");
        chapters.push_back({labels[chapters.size()], std::move(shown)});
    });
    if (!refused.empty()) {
        console.print(refused_problems_text(refused) +
                      "nothing is written, as it would lack those\n");
        return Exit::user_error;
    }

    const std::string title = !options.title.empty() ? options.title
                              : chapters.size() == 1 ? chapters.front().statement.plain_title
                              : plan.title.empty()   ? folder.filename().native()
                                                     : plan.title;
    const std::string page = statement::page_of(title, chapters);
    const bool is_pdf = extension_of(options.output) == ".pdf";
    write_output(options.output,
                 is_pdf ? statement::printed(page, context.machine().cache().temp_folder()) : page);
    if (options.output != "-")
        console.print(visible_line(fmt::format("wrote {}, with {}", options.output,
                                               counted(chapters.size(), "problem"))) +
                      "\n");
    return Exit::success;
}

}  // namespace

Subcommand statement_command() {
    return {{"statement",
             "Typeset statements as one page or PDF, with their limits and samples\n"
             "Several problems, or a contest's folder, make a booklet with letters.",
             {"judge statement rooks -o rooks.html",
              "judge statement contest/ --lang sv -o booklet.pdf"}},
            declare_statement,
            write_statements};
}

}  // namespace judge::cli
