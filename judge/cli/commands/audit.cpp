#include "analysis/audit/audit.hpp"

#include "cli/command.hpp"
#include "cli/outputs.hpp"
#include "cli/searching.hpp"
#include "report/html/page.hpp"
#include "report/json/json_report.hpp"
#include "report/terminal/audit_conclusion.hpp"
#include "report/terminal/audit_text.hpp"
#include "support/encoding.hpp"

namespace judge::cli {
namespace {

struct AuditCall : Options {
    double seconds = AuditOptions().seconds;
    bool save = false;
};

void declare_audit(CommandLine& line, AuditCall& options) {
    line.operand("PROBLEM", as_text(options.problem));
    line.more_operands("FILE", options.files);
    line.option(
        {"--for", "SECONDS", "The most time to spend on each problem's mutants; by default 40"},
        as_number(options.seconds, 0, 1e6));
    line.option({"--save", "", "Add cases that close the holes"}, as_flag(options.save));
    take_settings(line, options, search_settings);
    take_settings(line, options, source_settings);
    take_settings(line, options, build_settings);
    take_settings(line, options, answering_settings());
    take_settings(line, options, {"--json", "--html"});
    take_settings_files(line, options);
    line.refuse({"--case"}, "an audit is of all the cases together");
}

void check_audit_call(const AuditCall& options, const Problem& problem, bool is_alone) {
    if (!is_alone &&
        !(options.generator + options.reference + options.validator + options.group).empty())
        throw CallError(
            "--generator, --reference, --validator and --group are for one problem; name one");
    if (!options.generator.empty() && problem.has_generated_cases())
        throw CallError("{} makes its cases with a generator of its own; leave out --generator",
                        problem.name);
    if (!options.save || (!is_alone && !problem.shelf)) return;
    require_shelf(problem, "leave out --save, and take the inputs from --json");
    check_room_for({name_by_content("audit", ""), options.group}, problem);
}

/// A reference that the call names is a right solution too, and may be the only one.
std::vector<SubmissionRef> solutions_to_audit(const AuditCall& options, const Context& context,
                                              const Problem& problem) {
    std::vector<SubmissionRef> refs = context.named_or_stored(problem);
    if (meant_to_pass(refs).empty() && !options.reference.empty())
        refs.push_back({{options.reference}, options.reference});
    return refs;
}

void save_missing_cases(const Oracle& oracle, const std::string& group, AuditResult& result) {
    const auto warn = [&](std::string message) {
        result.checks.back().findings.push_back({Finding::Weight::warning, std::move(message)});
    };
    if (result.doubts_reference) {
        return warn(
            "no case is saved, since the reference would give their answers and is in doubt; "
            "mend it or the stored answers first");
    }
    for (MissingCase& missing : result.mutation.missing_cases) {
        try {
            const SavedCase saved = save_case(
                oracle, {name_by_content("audit", missing.data.input), group, false}, missing.data);
            if (saved.file.empty()) {
                warn("a mutant fails on an input that it passed before: " + saved.text());
                continue;
            }
            if (saved.warning.empty() && saved.counts) missing.saved_as = saved.id;
            if (!saved.counts) warn("a case is " + saved.text());
            if (!saved.warning.empty()) warn(saved.id + " is saved, but " + saved.warning);
        } catch (const Error& refusal) {
            warn(refusal.what());  // the findings must not be lost with it
        }
    }
}

/// What the user can do next.
Strings hints_on(const AuditResult& result, const AuditCall& options, const Problem& problem) {
    const MutationResult& mutation = result.mutation;
    Strings hints = mutation.weaknesses;
    if (!options.save && takes_cases(problem) && !mutation.missing_cases.empty())
        hints.push_back("--save adds " + counted(mutation.missing_cases.size(), "case") +
                        " to close the holes");
    if (options.save && !problem.shelf)
        hints.emplace_back("its format takes no new cases, so none is saved");
    if (options.files.empty() && problem.submissions.empty() && options.reference.empty())
        hints.emplace_back("name a right solution after the problem, to test the cases with");
    return hints;
}

AuditResult audit_problem(const AuditCall& options, Context& context, const Problem& problem,
                          const std::stop_token& stop) {
    Console& console = context.console();
    std::vector<Submission> solutions =
        context.read(problem, solutions_to_audit(options, context, problem));
    AuditOptions how{options.seconds, plan_search(options, problem, solutions),
                     !options.reference.empty()};
    if (options.save && problem.shelf)
        how.save = [&](const Oracle& oracle, AuditResult& result) {
            save_missing_cases(oracle, options.group, result);
        };

    Preparation preparation = context.preparation(problem);
    preparation.purpose = Preparation::Purpose::search;
    const std::size_t audited = solutions.size();
    if (!options.files.empty() && !problem.reference)
        append(solutions,
               read_submissions(context.machine(), problem, meant_to_pass(problem.submissions)));
    const auto prepared =
        prepare(context.machine(), problem, preparation, solutions, context.progress(), stop);
    for (; solutions.size() > audited; solutions.pop_back()) {
        if (solutions.back().program)
            how.jury.insert(how.jury.begin(), std::move(solutions.back()));
    }
    console.print(fmt::format(
        "{}  audit  {}  seed {}  {}{}", console.paint(Tone::strong, visible_line(problem.name)),
        counted(prepared->case_count(), "case"), options.seed,
        isolation_text(context.machine().isolation()), end_of_header(prepared->summary())));
    AuditResult result = audit(*prepared, std::move(solutions), how, context.progress(), stop);
    print_audit(result, console);
    for (const std::string& hint : hints_on(result, options, problem))
        console.print("  hint: " + visible_line(hint) + "\n");
    console.print(console.paint(tone_of(result), visible_line(audit_conclusion(result))) + "\n");
    return result;
}

Exit audit_problems(const AuditCall& options) {
    Context context(options);
    ContestAudit contest;
    std::vector<Problem> problems = context.open_named_or_all(contest.refused_problems);
    const bool is_alone = problems.size() + contest.refused_problems.size() == 1;
    for (Problem& problem : problems) {
        check_audit_call(options, problem, is_alone);
        bound_validators(problem, options.seconds);
    }

    const StopWhen interrupted(catch_interrupt());
    try {
        for_each_problem(problems, contest.refused_problems, [&](const Problem& problem) {
            throw_if_stopped(interrupted.token());
            contest.audits.push_back(audit_problem(options, context, problem, interrupted.token()));
            if (!is_alone) context.console().print("\n");
        });
    } catch (const Cancelled&) {
        if (contest.audits.empty()) return Exit::interrupted;
    }
    contest.was_interrupted = interrupted.token().stop_requested();

    if (!is_alone) print_contest_audit(contest, context.console());
    if (!options.json.empty())
        write_output(options.json, is_alone ? json_of(contest.audits[0]) : json_of(contest));
    if (!options.html.empty()) write_output(options.html, html::page_of(contest));
    if (!contest.refused_problems.empty()) return Exit::user_error;
    if (std::ranges::any_of(contest.audits, &AuditResult::has_proof_against))
        return Exit::solution_failed;
    return contest.was_interrupted ? Exit::interrupted : Exit::success;
}

}  // namespace

Subcommand audit_command() {
    return {{"audit",
             "Find the holes in a problem's cases, and faults in its programs\n"
             "Small wrong changes are made to the accepted solutions, or to the files named.\n"
             "One that passes every case and fails on another input proves a hole.\n"
             "The checker, validator, bounds, generator, answers and time limit are checked too.",
             {"judge audit rooks --for 600", "judge audit path/to/package --save",
              "judge audit contest/ --html audit.html"}},
            declare_audit,
            audit_problems};
}

}  // namespace judge::cli
