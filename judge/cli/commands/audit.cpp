#include "analysis/audit/audit.hpp"

#include "cli/context.hpp"
#include "cli/outputs.hpp"
#include "report/html/page.hpp"
#include "report/json/json_report.hpp"
#include "report/terminal/audit_text.hpp"
#include "report/terminal/tolerance_text.hpp"
#include "support/encoding.hpp"
#include "workflows/add_case.hpp"
#include "workspace/store.hpp"

namespace judge::cli {
namespace {

struct AuditCall : Options {
    double seconds = AuditOptions().seconds;
    bool save = false;
};

void declare_audit(CommandLine& line, AuditCall& options) {
    line.operand("PROBLEM", as_text(options.problem));
    line.more_operands("FILE", options.files);
    line.option({"--for", "SECONDS", "The most time to spend on mutants; by default 40"},
                as_number(options.seconds, 0, 1e6));
    line.option({"--save", "", "Add cases that close the holes to the folder regression"},
                as_flag(options.save));
    take_settings(line, options, {"--seed", "--generator", "--reference"});
    take_settings(line, options, limit_settings);
    take_settings(line, options, source_settings);
    take_settings(line, options, build_settings);
    take_settings(line, options, file_settings);
    take_settings(line, options, comparison_settings);
    take_settings(line, options, interactor_settings);
    take_settings(line, options, {"--json", "--html"});
    take_settings_files(line, options);
    line.refuse({"--case"}, "an audit is of all the cases together");
}

void check_audit_call(const AuditCall& options, const Context& context, const Problem& problem) {
    if (!options.generator.empty() && problem.has_generated_cases()) {
        throw CallError("{} makes its cases with a generator of its own; leave out --generator",
                        problem.name);
    }
    if (!options.save) return;
    context.require_storable(problem, "cases", "leave out --save, and take the inputs from --json");
    check_regression_group(problem);
}

/// A reference that the call names is a right solution too, and may be the only one.
std::vector<SubmissionRef> solutions_to_audit(const AuditCall& options, const Context& context,
                                              const Problem& problem) {
    std::vector<SubmissionRef> refs = context.named_or_stored(problem);
    if (meant_to_pass(refs).empty() && !options.reference.empty()) {
        refs.push_back({{options.reference}, options.reference});
    }
    return refs;
}

/// A search needs answers. A package has no reference, so its first accepted solution stands in.
std::optional<CallSequence> plan_search(const AuditCall& options, Problem& problem,
                                        const std::vector<Submission>& solutions) {
    if (options.generator.empty() && !problem.has_generated_cases()) return std::nullopt;
    if (!problem.reference && problem.checks_one_output()) {
        const auto first = std::find_if(solutions.begin(), solutions.end(), [](const auto& one) {
            return one.source && one.ref.expectation.is_accepted();
        });
        if (first == solutions.end()) return std::nullopt;
        problem.reference = JurySource{first->ref.source};
    }
    return options.generator.empty() ? CallSequence(problem, {}, options.seed)
                                     : CallSequence(options.seed);
}

void save_missing_cases(const PreparedProblem& prepared, AuditResult& result) {
    const auto warn = [&](std::string message) {
        result.checks.back().findings.push_back({Finding::Weight::warning, std::move(message)});
    };
    if (result.doubts_reference && !result.mutation.missing_cases.empty()) {
        return warn(
            "no case is saved, since the reference would give their answers and is in doubt; "
            "mend it or the stored answers first");
    }
    for (MissingCase& missing : result.mutation.missing_cases) {
        try {
            const SavedCase saved = save_regression_case(
                prepared, name_by_content("audit", missing.data.input), missing.data);
            if (saved.warning.empty()) missing.saved_as = saved.id;
            if (!saved.warning.empty()) warn(saved.id + " is saved, but " + saved.warning);
        } catch (const Error& refusal) {
            warn(refusal.what());  // the findings must not be lost with it
        }
    }
}

/// What the user can do next.
Strings hints_on(const AuditResult& result, const AuditCall& options, const Problem& problem) {
    Strings hints;
    if (!options.save && is_storable(problem) && !result.mutation.missing_cases.empty()) {
        hints.push_back("--save adds " + counted(result.mutation.missing_cases.size(), "case") +
                        " to close the holes");
    }
    if (options.generator.empty() && !problem.has_generated_cases() &&
        !result.mutation.survivors.empty()) {
        hints.emplace_back("--generator FILE lets the audit seek inputs that break the mutants");
    }
    if (!result.mutation.weakness.empty()) hints.push_back(result.mutation.weakness);
    if (options.files.empty() && problem.submissions.empty() && options.reference.empty())
        hints.emplace_back("name a right solution after the problem, to test the cases with");
    if (result.mutation.counts.untried > 0) hints.emplace_back("--for SECONDS tries more mutants");
    return hints;
}

Exit audit_problem(const AuditCall& options) {
    Context context(options);
    Problem problem = context.open();
    check_audit_call(options, context, problem);
    std::vector<Submission> solutions =
        context.read(problem, solutions_to_audit(options, context, problem));
    const AuditOptions how{options.seconds, options.seed, plan_search(options, problem, solutions),
                           !options.reference.empty()};

    Console& console = context.console();
    Preparation preparation = context.preparation(problem);
    preparation.purpose = Preparation::Purpose::search;
    const auto prepared =
        prepare(context.machine(), problem, preparation, solutions, context.progress());

    const StopWhen interrupted(catch_interrupt());
    console.print(fmt::format(
        "{}  audit  {}  seed {}  {}{}", console.paint(Tone::strong, visible_line(problem.name)),
        counted(prepared->case_count(), "case"), options.seed,
        isolation_text(context.machine().isolation()), end_of_header(prepared->summary())));
    AuditResult result =
        audit(*prepared, std::move(solutions), how, context.progress(), interrupted.token());
    if (options.save) save_missing_cases(*prepared, result);

    print_audit(result, console);
    for (const std::string& hint : hints_on(result, options, problem)) {
        console.print("  hint: " + hint + "\n");
    }
    const Tone tone = result.has_proof_against() ? Tone::bad : Tone::good;
    console.print(console.paint(tone, audit_conclusion(result)) + "\n");
    if (!options.json.empty()) write_output(options.json, json_of(result));
    if (!options.html.empty()) write_output(options.html, html::page_of(result));
    if (result.has_proof_against()) return Exit::solution_failed;
    return result.was_interrupted ? Exit::interrupted : Exit::success;
}

}  // namespace

Subcommand audit_command() {
    return {{"audit",
             "Find the holes in a problem's cases, and faults in its programs\n"
             "Small wrong changes are made to the accepted solutions, or to the files named.\n"
             "One that passes every case and fails on another input proves a hole.\n"
             "The checker, validator, generator, answers and time limit are checked too.",
             {"judge audit rooks --for 600", "judge audit my-problem --save",
              "judge audit path/to/package --generator gen.py --html audit.html"}},
            declare_audit,
            audit_problem};
}

}  // namespace judge::cli
