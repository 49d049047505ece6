#include "cli/help.hpp"

#include "report/terminal/table.hpp"

namespace judge::cli {
namespace {

constexpr std::string_view about = "a judge for code golf and competitive programming";

constexpr std::string_view on_problems =
    "PROBLEM is a name from \"judge list\", a folder or zip of test files, or a Kattis package.\n"
    "A source file in its place stands for the cases beside it, as in \"judge run a.cpp\".\n"
    "A judge.json in a folder or above it holds options, as in {\"time-limit\": 2, \"include\": "
    "[\"lib\"]}.\n";

constexpr std::string_view on_exit_codes =
    "Exit codes: 0 all as expected, 1 a solution failed, 2 the call or a file is wrong,\n"
    "3 the judge or one of the problem's own programs failed.\n";

struct Synopsis {
    std::string usage;
    std::vector<OptionText> options;
};

Synopsis synopsis_of(const Subcommand& command) {
    CommandLine line(command.name);
    const auto keeps_options_alive = command.bind(line);
    return {line.usage(), line.options()};
}

std::string usage_of(const OptionText& option) {
    const std::string letter = option.letter.empty() ? "" : option.letter + ", ";
    return std::string(trim(letter + option.name + " " + option.value));
}

std::string sentences_of(const Subcommand& command) {
    return std::string(command.summary).insert(first_line(command.summary).size(), ".");
}

std::string roff(std::string_view text) {
    return replace_all(text, "-", "\\-");
}

}  // namespace

std::string overview(const std::vector<Subcommand>& commands) {
    Table table("ll");
    for (const Subcommand& command : commands) {
        table.add({synopsis_of(command).usage, std::string(first_line(command.summary))});
    }
    return fmt::format(
        "judge: {}\n\nusage: judge COMMAND [OPTIONS]\n\n{}\n{}\n"
        "To begin:\n  judge init golf && cd golf\n  judge show rooks\n"
        "  judge run rooks mine.py --watch\n  judge submit rooks mine.py\n\n"
        "In a contest:\n  judge listen --template template.cpp\n  judge run main.cpp\n"
        "  judge try main.cpp\n  judge bundle main.cpp\n\n"
        "To set a problem:\n  judge new mine\n  judge run mine --table\n"
        "  judge statement mine -o mine.html\n  judge export mine -o mine.zip\n\n"
        "\"judge COMMAND --help\" lists a command's options.\n{}",
        about, indented(table.text(), "  "), on_problems, on_exit_codes);
}

std::string help_on(const Subcommand& command) {
    Table table("ll");
    const Synopsis synopsis = synopsis_of(command);
    for (const OptionText& option : synopsis.options) table.add({usage_of(option), option.help});
    table.add({"--help", "Print this"});
    return fmt::format("usage: judge {} [OPTIONS]\n\n{}\n\n{}\nExamples:\n{}", synopsis.usage,
                       command.summary, indented(table.text(), "  "),
                       indented(join(command.examples, "\n"), "  "));
}

std::string manual_page(const std::vector<Subcommand>& commands) {
    std::string page = fmt::format(
        ".TH JUDGE 1 \"\" \"judge {}\"\n.SH NAME\njudge \\- {}\n.SH SYNOPSIS\n.B judge\n"
        "COMMAND [OPTIONS]\n.SH DESCRIPTION\n{}.SH COMMANDS\n",
        JUDGE_VERSION, about, on_problems);
    Strings options;
    for (const Subcommand& command : commands) {
        const Synopsis synopsis = synopsis_of(command);
        Strings names;
        for (const OptionText& option : synopsis.options) {
            names.push_back(option.name);
            const std::string entry =
                fmt::format(".TP\n.B {}\n{}.\n", roff(usage_of(option)), roff(option.help));
            if (!contains(options, entry)) options.push_back(entry);
        }
        page += fmt::format(".SS {}\n{}\n.PP\n.nf\n{}.fi\n.PP\n.nh\nOptions: {}\n.hy\n",
                            synopsis.usage, roff(sentences_of(command)),
                            roff(indented(join(command.examples, "\n"), "    ")),
                            roff(join(names, ", ")));
    }
    page += ".SH OPTIONS\n" + join(options, "");
    return page + fmt::format(
                      ".SH EXIT STATUS\n{}.SH SEE ALSO\nThe manual in share/doc/judge, "
                      "under the prefix where the judge is installed.\n",
                      on_exit_codes);
}

}  // namespace judge::cli
