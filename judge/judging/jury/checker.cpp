#include "judging/jury/checker.hpp"

#include "problem/digests.hpp"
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

}  // namespace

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

Checker::Checker(Machine& machine, const Problem& problem)
    : rules_(problem), takes_points_(problem.is_scored()) {
    if (problem.source_access == SourceAccess::by_argument && problem.reference) {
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

std::string Checker::digest() const {
    const Strings sources = converted(programs(), std::mem_fn(&JuryProgram::digest));
    return Key().add_each(digest_of(rules_), takes_points_, sources).hex();
}

std::string Checker::build_key() const {
    Key key = Key().add("sources", digest());
    for (const JuryProgram* program : programs()) key.add("build", program->program().run_key());
    return key.hex();
}

Check Checker::check(Worker& worker, const CaseData& data, const CaseSettings& settings,
                     std::string_view output, const std::stop_token& stop,
                     const FileSet& submitted) const {
    if (compares()) {
        const auto difference = compare(data.answer, output, settings.comparison);
        if (!difference) return {Check::Finding::accepted};
        return {Check::Finding::rejected, difference->reason, false, difference};
    }
    Check check;
    for (const JuryProgram& checker : checkers_) {
        const std::optional<Points> earlier = check.points;
        check = ask(worker, checker, {data, settings, output, submitted}, stop);
        if (!check.points) check.points = earlier;
        if (!check.is_accepted()) break;
    }
    return check;
}

Check Checker::ask(Worker& worker, const JuryProgram& checker, const Question& question,
                   const std::stop_token& stop) const {
    const JuryProtocol& protocol = protocol_of(checker);
    const JuryCall call = prepare_call(worker, checker, question);
    const Run run = worker.for_jury().run(call.command, question.output, stop);
    if (!protocol.may_have_crashed(call, run)) return protocol.finding(call, run);

    // It has crashed if it ends in the same way on the answer itself.
    const auto& [data, settings, output, submitted] = question;
    const JuryCall control =
        prepare_call(worker, checker, {data, settings, data.answer, submitted});
    const Run on_answer = worker.for_jury().run(control.command, data.answer, stop);
    if (on_answer.exited_with(0) || !checker.cites_itself(on_answer)) return rejection(run);
    return control.failure(on_answer, " on an error, even for the case's own answer");
}

JuryCall Checker::prepare_call(Worker& worker, const JuryProgram& program,
                               const Question& question) const {
    const auto& [data, settings, output, submitted] = question;
    const FileSet& source = submitted.empty() ? reference_source_ : submitted;
    FileSet files = {{"input", data.input}, {"answer", data.answer}};
    const Strings arguments = protocol_of(program).lay_out(
        {data, settings, output, source}, rules_, worker.for_jury().folder_as_seen(), files);
    Command command = program.command(worker, rules_.checker_limits, arguments);
    if (rules_.source_access == SourceAccess::in_its_folder) start_among(source, command, files);
    const fs::path folder = put_files(worker.for_jury(), rules_.checker_limits, files);
    return {program, std::move(command), folder, data, rules_, takes_points_};
}

}  // namespace judge
