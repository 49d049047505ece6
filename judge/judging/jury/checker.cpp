#include "judging/jury/checker.hpp"

#include "judging/jury/feedback.hpp"
#include "judging/jury/testlib.hpp"
#include "sandbox/transcript.hpp"
#include "support/bounds.hpp"
#include "support/files.hpp"
#include "toolchain/work_files.hpp"

namespace judge {
namespace {

/// Has the command start in a folder that holds the submitted files and nothing else.
void start_among(const FileSet& submitted, Command& command, FileSet& files) {
    files["submission/"];
    for (const auto& [name, bytes] : submitted) files["submission/" + name] = bytes;
    command.argv.insert(command.argv.begin(),
                        {"/bin/sh", "-c", R"(cd submission && exec "$@")", "sh"});
}

Check rejection(std::string reason, const Run& run) {
    if (reason.empty()) reason = trim(run.errors);
    if (reason.empty()) reason = "the checker rejects the output and gives no reason";
    return {Check::Finding::rejected, std::move(reason)};
}

/// Most runtimes end on an uncaught error with 1 or 2, which is also how a testlib checker
/// rejects, perhaps by a failed assertion.
bool may_have_crashed(const JuryProgram& checker, const Run& run) {
    return testlib::ending_of(run) == testlib::Ending::rejected && checker.cites_itself(run);
}

}  // namespace

void add_settings(Key& key, const CaseSettings& settings) {
    const Comparison& how = settings.comparison;
    key.add("comparison", fmt::format("{} {} {} {} {}", static_cast<int>(how.unit), how.ignore_case,
                                      how.spaces_matter, how.absolute_tolerance.value_or(-1),
                                      how.relative_tolerance.value_or(-1)));
    key.add("checker args", settings.checker_args).add("solution args", settings.submission_args);
    if (!settings.testlib_args.empty()) key.add("testlib args", settings.testlib_args);
    for (const auto& [name, bytes] : settings.files) key.add("file", name).add("", bytes);
}

FileSet files_for_checker(const Source& source, SourceAccess access) {
    if (access == SourceAccess::none) return {};
    if (access == SourceAccess::by_argument) {
        // Named by its language alone, since equal sources share their results.
        const Strings& extensions = source.language->extensions;
        return {{"source" + (extensions.empty() ? "" : extensions.front()),
                 replace_all(source.files.at(source.entry), "\r\n", "\n")}};
    }
    FileSet files = source.files;
    if (const auto& form = source.language->module) files.erase(form->launcher.filename());
    return files;
}

std::string key_of_settings(const CaseSettings& settings) {
    Key key = Key().add("mark", settings.comparison.mark_matters ? "matters" : "");
    add_settings(key, settings);
    return key.hex();
}

Checker::Checker(Machine& machine, const Problem& problem) : problem_(problem) {
    if (problem.policies.source_access == SourceAccess::by_argument && problem.reference) {
        reference_source_ = files_for_checker(
            read_source(problem.reference->source, machine.languages()), SourceAccess::by_argument);
    }
    for (const JurySource& source : problem.checkers) {
        checkers_.emplace_back(machine, "checker", source);
    }
    if (problem.interactor) interactor_.emplace(machine, "interactor", *problem.interactor);
}

std::vector<const JuryProgram*> Checker::programs() const {
    std::vector<const JuryProgram*> all;
    for (const JuryProgram& checker : checkers_) all.push_back(&checker);
    if (interactor_) all.push_back(&*interactor_);
    return all;
}

// Reports hold this hash, and a baseline is compared by it, so its labels must stay as they are.
std::string Checker::key() const {
    const std::vector<const JuryProgram*> all = programs();
    const bool is_testlib = !all.empty() && all.front()->protocol() == Protocol::testlib;
    Key key;
    key.add("protocol", fmt::format("{:d} {}", is_testlib, interactor_.has_value()));
    // By source, not by build, so that machines with different compilers agree on it.
    for (const JuryProgram* checker : all) {
        for (const auto& [name, text] : checker->program().files) {
            key.add("name", name).add("text", text);
        }
    }
    const CaseSettings* current = &problem_.settings;
    add_settings(key, *current);
    for (const Case& test : problem_.cases) {
        if (&problem_.settings_of(test) == current) continue;
        current = &problem_.settings_of(test);
        add_settings(key.add("from", test.id), *current);
    }
    return key.hex();
}

Check Checker::check(Worker& worker, const CaseData& data, const CaseSettings& settings,
                     std::string_view output, const std::stop_token& stop,
                     const FileSet& submitted) const {
    if (checkers_.empty()) {
        const auto difference = compare(data.answer, output, settings.comparison);
        if (!difference) return {Check::Finding::accepted};
        return {Check::Finding::rejected, difference->reason, false, difference};
    }
    Check check;
    for (const JuryProgram& checker : checkers_) {
        const std::optional<Points> earlier = check.points;
        check = ask(worker, checker, {data, settings, submitted}, output, stop);
        if (!check.points) check.points = earlier;
        if (!check.is_accepted()) break;
    }
    return check;
}

Check Checker::ask(Worker& worker, const JuryProgram& checker, const Question& question,
                   std::string_view output, const std::stop_token& stop) const {
    const Call call = prepare_call(worker, checker, question, output);
    const Run run = worker.for_jury().run(call.command, output, stop);
    if (checker.protocol() != Protocol::testlib) return check_by_kattis(checker, call, run);
    if (!may_have_crashed(checker, run)) return check_by_testlib(checker, call, run);

    // It has crashed if it ends in the same way on the answer itself.
    const Call control = prepare_call(worker, checker, question, question.data.answer);
    const Run on_answer = worker.for_jury().run(control.command, question.data.answer, stop);
    if (on_answer.exited_with(0) || !checker.cites_itself(on_answer)) return rejection("", run);
    return {Check::Finding::jury_failed,
            checker.failure(on_answer, control.command.limits,
                            " on an error, even for the case's own answer")};
}

std::pair<Run, Check> Checker::interact(Worker& worker, const Command& submission,
                                        const CaseData& data, const CaseSettings& settings,
                                        const std::stop_token& stop,
                                        const FileSet& submitted) const {
    const Call call = prepare_interactor(worker, submission, {data, settings, submitted});
    const bool is_testlib = interactor_->protocol() == Protocol::testlib;
    Dialogue dialogue =
        run_dialogue({worker.for_submissions(), submission}, {worker.for_jury(), call.command},
                     is_testlib ? 0 : kattis_accepted, stop);
    Check check = weigh_dialogue(dialogue, check_by_interactor(call, dialogue));
    if (is_testlib && check.is_accepted()) {
        // It may leave the last word to a checker, in a file.
        const std::string left =
            read_plain_file(call.folder / "output", max_case_bytes).value_or("");
        if (!checkers_.empty() || (!trim(left).empty() && !trim(data.answer).empty())) {
            const std::optional<Points> its_own = check.points;
            check = this->check(worker, data, settings, left, stop, submitted);
            if (!check.points) check.points = its_own;
            if (!check.is_accepted()) check.message.insert(0, "in the interactor's output file: ");
            check.difference.reset();
        }
    }
    return {std::move(dialogue.submission), std::move(check)};
}

std::string Checker::answer_by(Worker& worker, const JuryProgram& reference,
                               const std::string& input, const std::string& which,
                               const Limits& limits, const std::stop_token& stop) const {
    const Command command = reference.command(worker, limits);
    const CaseData data{input, ""};
    const Call call = prepare_interactor(worker, command, {data, problem_.settings, {}});
    const Dialogue dialogue = run_dialogue({worker.for_submissions(), command},
                                           {worker.for_jury(), call.command}, 0, stop);
    const Check check = weigh_dialogue(dialogue, check_by_interactor(call, dialogue));
    const CaseResult result = decide(dialogue.submission, check, {limits});
    if (result.verdict != Verdict::AC) {
        throw JuryError("{} got {} on {}: {}", reference.title(), name_of(result.verdict), which,
                        result.message);
    }
    return read_plain_file(call.folder / "output", max_case_bytes).value_or("");
}

std::string Checker::transcribe(Worker& worker, const Command& submission, const CaseData& data,
                                const CaseSettings& settings, const std::stop_token& stop,
                                const FileSet& submitted) const {
    const Call call = prepare_interactor(worker, submission, {data, settings, submitted});
    return record_dialogue({worker.for_submissions(), submission},
                           {worker.for_jury(), call.command}, stop);
}

Checker::Call Checker::prepare_call(Worker& worker, const JuryProgram& checker,
                                    const Question& question, std::string_view output) const {
    const fs::path inside = worker.for_jury().folder_as_seen();
    FileSet files = {{"input", question.data.input}, {"answer", question.data.answer}};
    Strings arguments;
    if (checker.protocol() == Protocol::testlib) {
        files["output"] = output;
        arguments = {inside / "input", inside / "output", inside / "answer"};
        append(arguments, question.settings.testlib_args);
    } else {
        files["feedback/"];
        for (const auto& [name, bytes] : question.data.feedback) files["feedback/" + name] = bytes;
        arguments = {inside / "input", inside / "answer", inside / "feedback/"};
        append(arguments, question.settings.checker_args);
    }
    const SourceAccess access = problem_.policies.source_access;
    if (access == SourceAccess::by_argument && checker.protocol() != Protocol::testlib) {
        for (const auto& [name, text] :
             question.submitted.empty() ? reference_source_ : question.submitted) {
            files[name] = text;
            arguments.push_back(inside / name);
        }
    }
    Command command = checker.command(worker, problem_.checker_limits, arguments);
    if (access == SourceAccess::in_its_folder) start_among(question.submitted, command, files);
    return {std::move(command), put_files(worker.for_jury(), problem_.checker_limits, files),
            question.data};
}

Checker::Call Checker::prepare_interactor(Worker& worker, const Command& submission,
                                          const Question& question) const {
    Call call = prepare_call(worker, interactor_.value(), question, "");
    call.command.limits.wall_s += submission.limits.wall_s;  // it waits while the submission works
    return call;
}

Check Checker::check_by_interactor(const Call& call, const Dialogue& dialogue) const {
    const JuryProgram& interactor = interactor_.value();
    const Run& run = dialogue.interactor;
    Check check = interactor.protocol() == Protocol::testlib
                      ? check_by_testlib(interactor, call, run)
                      : check_by_kattis(interactor, call, run);
    if (check.finding == Check::Finding::jury_failed) check.advice = Advice::interactor_protocol;
    // An error at the end of its input only follows from the submission's having gone.
    if (interactor.protocol() == Protocol::testlib && dialogue.interactor_ended_first &&
        may_have_crashed(interactor, run)) {
        return {Check::Finding::jury_failed,
                interactor.failure(run, call.command.limits, " on an error")};
    }
    return check;
}

Check Checker::check_by_kattis(const JuryProgram& checker, const Call& call, const Run& run) const {
    if (run.exited_with(kattis_accepted) || run.exited_with(kattis_rejected)) {
        const auto finding =
            run.exited_with(kattis_accepted) ? Check::Finding::accepted : Check::Finding::rejected;
        Check check = read_feedback(problem_, call.data, call.folder / "feedback", finding);
        return check.finding == Check::Finding::rejected ? rejection(check.message, run) : check;
    }
    return {.finding = Check::Finding::jury_failed,
            .message = checker.failure(run, call.command.limits, "; it must exit with 42 or 43"),
            .advice = Advice::checker_protocol};
}

Check Checker::check_by_testlib(const JuryProgram& checker, const Call& call,
                                const Run& run) const {
    switch (testlib::ending_of(run)) {
        case testlib::Ending::accepted:
            return {Check::Finding::accepted};
        case testlib::Ending::rejected:
            return rejection("", run);
        case testlib::Ending::scored:
            return testlib::scored_check(run, problem_);
        case testlib::Ending::failed:
            break;
    }
    return {Check::Finding::jury_failed,
            checker.failure(run, call.command.limits, "; it must exit with 0, 1 or 2")};
}

}  // namespace judge
