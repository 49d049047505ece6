#include "judging/prepared_problem.hpp"

#include "judging/run/judge_job.hpp"
#include "judging/time_limit.hpp"
#include "results/conclusion.hpp"

namespace judge {
namespace {

using Purpose = Preparation::Purpose;

}  // namespace

PreparedProblem::PreparedProblem(Machine& machine, const Problem& problem,
                                 const Preparation& preparation, Observer& observer,
                                 const std::stop_token& stop)
    : machine_(machine),
      problem_(problem),
      checker_(machine, problem),
      case_maker_(machine, problem, checker_),
      summary_{problem.name, problem.title, problem.limits},
      explains_passes_(preparation.explains_passes),
      past_results_(preparation.past_results) {
    if (problem.kind == Problem::Kind::interactive && !problem.interactor &&
        preparation.purpose >= Purpose::judge) {
        throw FileError(problem.name, "is interactive, and has no interactor", "",
                        Advice::interactor);
    }
    if (problem.visualizer) visualizer_.emplace(machine, "visualizer", *problem.visualizer);
    if (problem.grader) grader_.emplace(machine, "grader", *problem.grader);
    for (const Diagnostic& warning : problem.warnings) summary_.notes.push_back(warning.text());
    append(summary_.notes, case_maker_.notes());
    summary_.tolerances = tolerances_of(problem);
    summary_.judged_first = preparation.judged_first.value_or(problem.example);
    summary_.settings_files = problem.settings_files;
    list_cases(preparation);
    if (preparation.purpose >= Purpose::judge) {
        summary_.rules_hash = digest_of_rules(problem, checker_, grader_);
    }

    try {
        build_and_make_cases(preparation, observer, stop);
        if (preparation.time_limit_s) {
            summary_.limits = problem.limits_with_time(*preparation.time_limit_s);
        } else if (problem.derived_limit && preparation.purpose >= Purpose::judge) {
            settle_time_limit(observer, stop);
        }
        if (preparation.purpose >= Purpose::judge) revision_ = Revision(*this);
        summary_.revision = revision_.digest;
    } catch (const JudgeError& fault) {
        fault_ = fault;
    }
    for (const JuryProgram* program : programs_for(preparation.purpose)) {
        note_once(program->dialect_note());
    }
}

CaseTerms PreparedProblem::terms(const CaseSettings& settings,
                                 std::optional<double> time_limit_s) const {
    if (time_limit_s && *time_limit_s != limits().cpu_s)
        return {checker_, settings, problem_.limits_with_time(*time_limit_s)};
    return {checker_, settings, limits(), doubt_on_time_limit_};
}

void PreparedProblem::note_once(const std::string& note) {
    if (!note.empty() && !contains(summary_.notes, note)) summary_.notes.push_back(note);
}

void PreparedProblem::list_cases(const Preparation& preparation) {
    for (const std::uint64_t& seed : preparation.seeds) {
        for (const Case* test : preparation.cases) {
            if (&seed != preparation.seeds.data() && !test->generated()) continue;
            if (test->unanswered() && preparation.purpose >= Purpose::judge) {
                if (test->is_included && preparation.cases.size() == problem_.cases.size())
                    continue;
                unanswered_.push_back(test);
                summary_.unanswered.push_back(test->id);
                continue;
            }
            cases_.push_back(test);
            summary_.cases.push_back({test->id, seed, ""});
        }
    }
    const bool has_all = preparation.cases.size() == problem_.cases.size() && unanswered_.empty();
    summary_.coverage = has_all ? Coverage::whole : Coverage::part;
    store_.emplace(cases_.size(), machine_.cache().temp_folder());
    if (problem_.is_scored()) score_tree_.emplace(problem_, cases_);
}

std::vector<const JuryProgram*> PreparedProblem::programs_for(Purpose purpose) const {
    std::vector<const JuryProgram*> programs = case_maker_.programs(
        cases_, purpose == Purpose::search ? CaseMaker::Needs::search : CaseMaker::Needs::cases);
    if (purpose >= Purpose::judge && grader_) programs.push_back(&*grader_);
    if (purpose >= Purpose::check_outputs) append(programs, checker_.programs());
    return programs;
}

void PreparedProblem::build_and_make_cases(const Preparation& preparation, Observer& observer,
                                           const std::stop_token& stop) {
    const std::vector<const JuryProgram*> programs = programs_for(preparation.purpose);
    std::mutex mutex;
    std::map<std::size_t, FileError> mistakes;
    std::map<std::string, std::size_t> stored;  // by hash, where groups may share cases
    const auto store = [&](std::size_t index, CaseData data) {
        if (!score_tree_) return store_->put(index, std::move(data));
        const std::lock_guard lock(mutex);
        const auto [twin, is_new] = stored.try_emplace(summary_.cases[index].hash, index);
        is_new ? store_->put(index, std::move(data)) : store_->put_twin(index, twin->second);
    };
    const auto make_case = [&](Worker& worker, std::size_t index) {
        CaseSummary& test = summary_.cases[index];
        const auto reuse = test.seed == preparation.one_off_seed ? CaseMaker::Reuse::never
                                                                 : CaseMaker::Reuse::likely;
        try {
            CaseData data = case_maker_.make(worker, *cases_[index], test.seed, reuse);
            test.hash = data.hash();
            store(index, std::move(data));
        } catch (const FileError& mistake) {
            const std::lock_guard lock(mutex);
            mistakes.emplace(index, mistake);
        }
    };
    const auto take_step = [&](Worker& worker, std::size_t step, const std::stop_token& own_stop) {
        if (step < programs.size()) {
            observer.working("compiling the problem's programs", step, programs.size());
            programs[step]->build(worker, own_stop);
        } else {
            observer.working("making cases", step - programs.size(), cases_.size());
            make_case(worker, step - programs.size());
        }
    };
    machine_.pool().for_each(programs.size() + cases_.size(), take_step, stop);

    Diagnostics diagnostics;
    for (const auto& [index, mistake] : mistakes) diagnostics.add(mistake);
    diagnostics.throw_errors();
}

void PreparedProblem::settle_time_limit(Observer& observer, const std::stop_token& stop) {
    summary_.limits = problem_.limits_with_time(provisional_time_limit_s);
    const auto timed = time_bounding_submissions(machine_, problem_, past_results_, observer, stop);
    std::copy_if(timed.begin(), timed.end(), std::back_inserter(causes_of_fault_), spoils_measure);
    const DerivedTime derived = derive_time_limit(problem_, timed);
    summary_.limits = problem_.limits_with_time(derived.seconds);
    append(summary_.notes, derived.notes);
    doubt_on_time_limit_ = derived.doubt;
}

std::shared_ptr<const CaseData> PreparedProblem::data(std::size_t index) const {
    if (fault_) throw *fault_;
    return store_->get(index);
}

void PreparedProblem::admit(Submission& submission) const {
    SubmissionResult& result = submission.result;
    if (fault_ && (submission.has_cases_to_judge() || result.verdict)) {
        submission.program.reset();
        submission.answers.reset();
        const auto is_it = [&](const SubmissionResult& cause) {
            return cause.solution == result.solution && cause.source_hash == result.source_hash &&
                   cause.language == result.language;
        };
        const auto cause = std::find_if(causes_of_fault_.begin(), causes_of_fault_.end(), is_it);
        if (cause == causes_of_fault_.end()) {
            blame_the_problem(result, *fault_);
        } else {
            result = *cause;  // it failed whatever the limit would have been
        }
    }
    result.limits = limits();
    result.cases_total = case_count();
    if (!score_tree_) return;
    result.scorecard = score_tree_->blank_card();
    if (result.verdict == Verdict::CE && problem_.objective == Objective::most_points)
        result.scorecard->score = 0;
}

std::unique_ptr<const PreparedProblem> prepare(Machine& machine, const Problem& problem,
                                               const Preparation& preparation,
                                               std::span<Submission> submissions,
                                               Observer& observer, const std::stop_token& stop) {
    const auto compile = [&](Worker& worker, std::size_t index, const std::stop_token& own_stop) {
        observer.working("compiling", index, submissions.size());
        submissions[index].compile(machine, problem, worker, own_stop);
        return false;
    };
    WorkerPool::Batch compiling(machine.pool(), submissions.size(), compile, stop);
    auto prepared =
        std::make_unique<PreparedProblem>(machine, problem, preparation, observer, stop);
    compiling.wait();
    for (const Submission& submission : submissions) prepared->note_once(submission.dialect_note);
    return prepared;
}

CaseResult judge_input(const PreparedProblem& prepared, Worker& worker, const Program& program,
                       const CaseData& data, const CaseSettings& settings,
                       const std::stop_token& stop, std::string* output,
                       std::optional<double> time_limit_s) {
    JudgedCase judged = judge_job(
        {program, data, prepared.terms(settings, time_limit_s)}, prepared.machine().builder(),
        worker, prepared.explains_passes() ? Explain::passes_too : Explain::failures, stop);
    if (output) *output = std::move(judged.output);
    return std::move(judged.result);
}

CaseResult judge_case(const PreparedProblem& prepared, Worker& worker, const Program& program,
                      std::size_t index, const std::stop_token& stop, std::string* output,
                      std::optional<double> time_limit_s) {
    CaseResult result = judge_input(prepared, worker, program, *prepared.data(index),
                                    prepared.settings_at(index), stop, output, time_limit_s);
    static_cast<CaseSummary&>(result) = prepared.summary().cases[index];
    return result;
}

}  // namespace judge
