#include "cli/context.hpp"
#include "cli/outputs.hpp"
#include "judging/explain/evidence.hpp"
#include "report/json/json_report.hpp"
#include "report/terminal/failure_text.hpp"
#include "report/terminal/table.hpp"
#include "report/terminal/tolerance_text.hpp"
#include "support/bounds.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"

namespace judge::cli {
namespace {

void declare_check(CommandLine& line, Options& options) {
    line.operand("PROBLEM", as_text(options.problem));
    line.operand("INPUT", as_texts(options.files));
    line.operand("OUTPUT", as_texts(options.files));
    take_settings(line, options, comparison_settings);
    take_settings(line, options, {"--reference", "--json"});
    take_settings_files(line, options);
}

/// The stored cases that the input may be: the one in that very file, or else those whose files
/// have the same text, apart from how it was saved and from blank last lines.
std::vector<const Case*> similar_cases(const Problem& problem, const fs::path& file,
                                       const std::string& saved) {
    const auto text_of = [&](const std::string& bytes, const fs::path& path) {
        return problem.cleans_text() ? clean_text(bytes, path) : bytes;
    };
    const std::string text = text_of(saved, file);
    std::vector<const Case*> similar;
    for (const Case& test : problem.cases) {
        const auto* stored = std::get_if<StoredFile>(&test.input);
        const auto* stated = std::get_if<StatedText>(&test.input);
        if (stated && text_of(*stated->text, test.id) == text) similar.push_back(&test);
        if (!stored) continue;
        std::error_code absent;
        if (fs::equivalent(stored->path, file, absent)) return {&test};
        if (text_of(read_file(stored->path, max_case_bytes), stored->path) == text)
            similar.push_back(&test);
    }
    return similar;
}

struct InputToCheck {
    CaseData data;
    const CaseSettings& settings;
};

/// The input with its answer, which is that of the stored case with the same input if there is one.
InputToCheck with_answer(const PreparedProblem& prepared, Worker& worker, const fs::path& file,
                         const std::string& saved) {
    const Problem& problem = prepared.problem();
    const CaseMaker& maker = prepared.case_maker();
    for (std::size_t index = 0; index < prepared.case_count(); ++index) {
        const CaseSettings& settings = problem.settings_of(prepared.case_at(index));
        const auto stored = prepared.data(index);
        if (stored->input == maker.take_input(worker, file, saved, settings))
            return {*stored, settings};
    }
    CaseData data{maker.take_input(worker, file, saved, problem.settings), ""};
    if (problem.reference) {
        data.answer = maker.solve(worker, data.input, file);
    } else if (problem.needs_answers() && prepared.case_count() > 0) {
        throw CallError(
            "{} differs from the case {} in its blank last lines, so its answer is unknown; make "
            "them the same, or name a right solution with --reference",
            file.native(), prepared.case_at(0).id);
    } else if (problem.needs_answers()) {
        throw CallError(
            "{} is not one of the cases of {}, so its answer is unknown; name a right solution "
            "with --reference",
            file.native(), problem.name);
    }
    return {std::move(data), problem.settings};
}

std::string points_remark(const Check& check) {
    if (!check.points) return "";
    const bool is_share = check.points->unit == Points::Unit::share_of_case;
    return fmt::format("  {} {}", score_text(check.points->amount),
                       is_share ? "of its points" : "points");
}

Exit check_output(const Options& options) {
    Context context(options);
    const Problem problem = context.open();
    if (!problem.checks_one_output()) {
        throw CallError("{} {} output to check; use judge run", problem.name,
                        problem.kind == Problem::Kind::interactive
                            ? "is interactive, so it has no"
                            : "has several passes, so it has no single");
    }
    if (problem.source_access == SourceAccess::by_argument && !problem.checkers.empty())
        throw CallError("{} is judged by its source too, so an output is not enough; use judge run",
                        problem.name);
    const fs::path input_file = file_or_stdin(options.files[0]);
    const fs::path output_file = file_or_stdin(options.files[1]);
    if (options.files[0] == "-" && options.files[1] == "-") {
        throw CallError("standard input can be INPUT or OUTPUT, not both; put one in a file");
    }
    const std::string saved = read_file_or_pipe(input_file, max_case_bytes);
    std::string output = read_file_or_pipe(output_file, max_case_bytes);
    if (problem.cleans_text()) output = to_utf8(std::move(output), output_file);

    Console& console = context.console();
    const PreparedProblem prepared(
        context.machine(), problem,
        {Preparation::Purpose::check_outputs, similar_cases(problem, input_file, saved)},
        context.progress());
    if (prepared.fault()) throw *prepared.fault();

    Check check;
    Evidence evidence;
    context.machine().pool().run([&](Worker& worker) {
        const InputToCheck input = with_answer(prepared, worker, input_file, saved);
        check = prepared.checker().check(worker, input.data, input.settings, output);
        evidence = evidence_of(prepared.checker(), input.data, output, check);
    });
    if (check.finding == Check::Finding::jury_failed) {
        throw JuryError("{}\n{}", trim(check.message), context.hints().on(check.advice));
    }

    if (check.is_accepted()) {
        console.print(console.paint(Tone::good, "AC") + points_remark(check) +
                      end_of_header(prepared.summary()));
    } else {
        console.print(console.paint(Tone::bad, "WA") + "  " + visible(check.message) +
                      end_of_header(prepared.summary()) + indented(evidence_text(evidence), "  "));
    }
    if (!options.json.empty()) write_output(options.json, json_of(check));
    return check.is_accepted() ? Exit::success : Exit::solution_failed;
}

}  // namespace

Subcommand check_command() {
    return {{"check",
             "Judge an output file against any valid input file",
             {"judge check logic-dots puzzle.txt solved.txt",
              "./solver < puzzle.txt | judge check logic-dots puzzle.txt -"}},
            declare_check,
            check_output};
}

}  // namespace judge::cli
