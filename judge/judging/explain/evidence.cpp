#include "judging/explain/evidence.hpp"

#include "judging/run/dialogue_runner.hpp"
#include "toolchain/work_files.hpp"

namespace judge {

Evidence evidence_of(const Checker& checker, const CaseData& data, std::string_view output,
                     const Check& check) {
    const auto& difference = check.difference;
    return {excerpt_of(data.input),
            difference ? excerpt_of(data.answer, difference->in_answer) : excerpt_of(data.answer),
            difference ? excerpt_of(output, difference->in_output) : excerpt_of(output), "",
            !checker.compares() || checker.interactor()};
}

void add_picture(const PreparedProblem& prepared, Worker& worker, const CaseData& data,
                 std::string_view output, Evidence& evidence, const std::stop_token& stop) {
    constexpr std::size_t largest_picture = 256 * kib;
    const auto& visualizer = prepared.visualizer();
    if (!visualizer) return;
    const Limits& limits = prepared.problem().checker_limits;
    try {
        const Command command = visualizer->command(worker, limits, {"input", "answer"});
        put_files(worker.for_jury(), limits, {{"input", data.input}, {"answer", data.answer}});
        Run run = worker.for_jury().run(command, output, stop);
        if (!run.exited_with(0)) {
            evidence.picture_failure = visualizer->failure(run, limits, "");
        } else if (run.output.size() <= largest_picture) {
            evidence.picture = std::move(run.output);
        }
    } catch (const Error& error) {
        evidence.picture_failure = error.what();
    }
}

std::size_t index_of_case(const PreparedProblem& prepared, const CaseSummary& test) {
    const std::vector<CaseSummary>& cases = prepared.summary().cases;
    const auto is_it = [&](const CaseSummary& other) {
        return other.id == test.id && other.seed == test.seed;
    };
    return std::ranges::find_if(cases, is_it) - cases.begin();
}

void add_dialogue(const PreparedProblem& prepared, const Program& program, const CaseData& data,
                  const CaseSettings& settings, CaseResult& failure, const std::stop_token& stop) {
    if (prepared.problem().kind != Problem::Kind::interactive || failure.verdict == Verdict::JE)
        return;
    Evidence& evidence = *failure.evidence;
    const CaseData& pass = evidence.later_pass ? *evidence.later_pass : data;
    prepared.machine().pool().run([&](Worker& worker) {
        evidence.dialogue = transcribe({program, pass, prepared.terms(settings)}, worker, stop);
    });
}

void note_missing_pictures(SubmissionResult& result) {
    for (const CaseResult& test : result.cases) {
        if (!test.evidence || test.evidence->picture_failure.empty()) continue;
        const std::string note =
            fmt::format("no picture: {}", first_line(test.evidence->picture_failure));
        if (!contains(result.jury_notes, note)) result.jury_notes.push_back(note);
    }
}

}  // namespace judge
