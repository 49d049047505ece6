#include "cli/context.hpp"
#include "cli/outputs.hpp"
#include "report/failure_text.hpp"
#include "report/json_report.hpp"
#include "report/table.hpp"
#include "support/bounds.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"

namespace judge::cli {
namespace {

fs::path file_or_stdin(const std::string& operand) {
    return operand == "-" ? "/dev/stdin" : operand;
}

/// The problem's own case with this input, for its answer and its settings.
const Case* stored_case(const Problem& problem, const fs::path& file, const std::string& input) {
    for (const Case& test : problem.cases) {
        std::error_code absent;
        if (!test.generated() &&
            fs::equivalent(std::get<StoredFile>(test.input).path, file, absent))
            return &test;
    }
    const std::string text = problem.cleans_text() ? clean_text(input, file) : input;
    for (const Case& test : problem.cases) {
        if (!test.generated() && (problem.cleans_text() ? read_text : read_file)(
                                     std::get<StoredFile>(test.input).path, max_case_bytes) == text)
            return &test;
    }
    return nullptr;
}

Exit check(const Options& options) {
    Context context(options);
    const Problem problem = context.open(options.operands[0]);
    if (problem.kind == Problem::Kind::interactive) {
        throw UserError("{} is interactive, so it has no output to check; use judge run",
                        problem.name);
    }
    if (options.operands[1] == "-" && options.operands[2] == "-")
        throw UserError("standard input can be INPUT or OUTPUT, not both; put one in a file");
    const fs::path input_file = file_or_stdin(options.operands[1]);
    const std::string input = read_file(input_file, max_case_bytes);
    std::string output = read_file(file_or_stdin(options.operands[2]), max_case_bytes);
    if (problem.cleans_text()) output = to_utf8(std::move(output), options.operands[2]);

    Worker& worker = context.workshop().worker();
    Referee referee(context.workshop(), problem, ExitRule::must_be_zero);
    CaseMaker& maker = referee.cases();
    const Case* stored = stored_case(problem, input_file, input);
    CaseData data = stored ? maker.load(worker, *stored, options.seed)
                           : maker.take_input(worker, input_file, input, problem.settings);
    if (!stored && maker.has_reference()) {
        try {
            data.answer = maker.solve(worker, data.input, options.operands[1]);
        } catch (const JudgeError&) {
            if (data.blank_lines_cut.empty()) throw;
            data = data.as_saved();
            data.answer = maker.solve(worker, data.input, options.operands[1]);
        }
    } else if (!stored && problem.needs_answers()) {
        throw UserError(
            "{} is not one of the cases of {}, so its answer is unknown; name a right "
            "solution with --reference",
            options.operands[1], problem.name);
    }

    const Ruling ruling = referee.checker().check(
        worker, data, stored ? problem.settings_of(*stored) : problem.settings, output);
    Console& console = context.console();
    if (ruling.accepted) {
        console.print(console.paint(Tone::good, "AC") + "\n");
    } else {
        console.print(console.paint(Tone::bad, "WA") + "  " + visible(ruling.reason) + "\n" +
                      indented(evidence_text(evidence_of(data, output, ruling, problem)), "  "));
    }
    if (!options.json.empty()) write_output(options.json, json_of(ruling));
    return ruling.accepted ? Exit::success : Exit::solution_failed;
}

}  // namespace

Subcommand check_command() {
    return {"check",
            "PROBLEM INPUT OUTPUT",
            "Judge an output file against any valid input file",
            {"judge check logic-dots puzzle.txt solved.txt",
             "./solver < puzzle.txt | judge check logic-dots puzzle.txt -"},
            {comparison_options, {"--reference", "--json"}, machine_options},
            check};
}

}  // namespace judge::cli
