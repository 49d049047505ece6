#include "workflows/export_problem.hpp"

#include <fcntl.h>

#include "formats/formats.hpp"
#include "judging/function_form.hpp"
#include "statement/html.hpp"
#include "statement/portable.hpp"
#include "workflows/judge_problem.hpp"

namespace judge {
namespace {

std::string outcome_text(const SubmissionResult& result) {
    const std::string score = total_text(result);
    return verdict_text(result) + (score.empty() ? "" : " with " + score + " points") +
           (result.message.empty() ? "" : fmt::format(" ({})", first_line(result.message)));
}

SolutionOutcome outcome_of(const SubmissionResult& result) {
    SolutionOutcome outcome{result.verdict.value(),
                            result.score(),
                            result.scorecard && result.scorecard->has_lost_points(),
                            {}};
    for (const CaseResult& test : result.cases) {
        if (test.verdict == Verdict::AC) outcome.passed_cases.insert(test.id);
    }
    return outcome;
}

class Exporter {
public:
    Exporter(Machine& machine, const Problem& problem, std::uint64_t seed, PackageVersion version,
             Observer& observer, const std::stop_token& stop)
        : machine_(machine),
          original_(problem),
          seed_(seed),
          version_(version),
          observer_(observer),
          stop_(stop) {}

    ExportResult run(const Workspace& workspace, const fs::path& zip) && {
        std::vector<Submission> solutions =
            read_submissions(machine_, problem_, programs_among(problem_));
        prepared_ =
            prepare(machine_, problem_, preparation_of(problem_), solutions, observer_, stop_);
        if (prepared_->fault()) throw *prepared_->fault();
        check_samples();
        add_statements();
        add_solutions(evaluate(*prepared_, std::move(solutions), {}, observer_, stop_));
        if (result_.faults.empty()) {
            // Beside its place, so that it appears there whole or not at all.
            const TempFolder drafts(resolved(zip).parent_path());
            const fs::path draft = drafts.path() / zip.filename();
            write_zip(draft);
            compare_with(read_problem({draft, {}, temp_folder_}, workspace, machine_.languages()));
            if (result_.faults.empty()) fs::rename(draft, resolved(zip));
        }
        result_.notes = package_->notes;
        return std::move(result_);
    }

private:
    Preparation preparation_of(const Problem& problem) const {
        return {.cases = problem.select_cases(), .seeds = {seed_}};
    }

    std::vector<SubmissionResult> judged(const Problem& problem,
                                         const std::vector<SubmissionRef>& refs) const {
        RunReport report;
        judge_problem(machine_, problem, preparation_of(problem),
                      read_submissions(machine_, problem, refs), {}, observer_, report, stop_);
        return std::move(report.results);
    }

    std::vector<SubmissionRef> programs_among(const Problem& problem) {
        std::vector<SubmissionRef> programs;
        Strings functions;
        for (const SubmissionRef& ref : problem.submissions) {
            is_named_as_function(ref.source.path) ? functions.push_back(ref.source.path.filename())
                                                  : programs.push_back(ref);
        }
        if (!functions.empty())
            package_->notes.push_back("left out, as the format has no function solutions: " +
                                      join(functions, ", "));
        return programs;
    }

    /// Solvers are shown those answers, and a checker need not look at one.
    void check_samples() {
        for (const Case& test : problem_.cases) {
            if (!problem_.shows(test) || test.stand_ins) continue;
            machine_.pool().run([&](Worker& worker) {
                const auto data = prepared_->data(&test - problem_.cases.data());
                const Check check = prepared_->checker().check(
                    worker, *data, problem_.settings_of(test), data->answer, stop_);
                if (check.is_accepted()) return;
                result_.faults.push_back(
                    fmt::format("the checker does not accept the answer of the sample {}: {}",
                                test.id, first_line(check.message)));
            });
        }
    }

    void add_statements() {
        statement::Converters converters([this]() -> Machine& { return machine_; });
        const auto samples = statement::samples_of(problem_, [&](const Case& test) {
            return *prepared_->data(&test - problem_.cases.data());
        });
        for (const StatementSource& source : problem_.statements) {
            statement::Statement shown = statement::render(problem_, &source, samples, converters);
            shown.time_limit_s = prepared_->limits().cpu_s;
            if (version_ == PackageVersion::legacy && &source == statement::source_in("", problem_))
                package_->add_page(statement::page_of(shown.plain_title, {{"", shown}}));
            package_->add_statement(as_portable(std::move(shown), version_, package_->notes));
        }
    }

    const SubmissionRef& ref_of(const SubmissionResult& result, const Problem& problem) const {
        return *std::ranges::find(problem.submissions, result.solution, &SubmissionRef::name);
    }

    /// They were judged with no golf rules. One that needs those is left out.
    void add_solutions(std::vector<SubmissionResult> results) {
        std::vector<SubmissionRef> surprises;
        for (SubmissionResult& result : results) {
            if (!result.as_expected) {
                surprises.push_back(ref_of(result, original_));
            } else if (!result.verdict) {
                package_->notes.push_back(
                    fmt::format("left out: {}, which cannot be judged here: {}", result.solution,
                                result.message));
            } else if (const std::string name =
                           package_->add_solution(ref_of(result, problem_), outcome_of(result));
                       !name.empty()) {
                before_.emplace(name, std::move(result));
            }
        }
        if (surprises.empty()) return;
        for (const SubmissionResult& result : judged(original_, surprises)) {
            if (result.as_expected) {
                package_->notes.push_back(
                    "left out: " + result.solution +
                    ", which needs golf rules or compiler flags that a package lacks");
            } else {
                result_.faults.push_back(
                    result.solution +
                    " is not as expected, even before the export: " + outcome_text(result));
            }
        }
    }

    void write_zip(const fs::path& file) {
        const std::string failure = "cannot write " + display_path(file);
        const Descriptor target(
            checked(open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666), failure));
        ZipWriter zip([&](std::string_view bytes) {
            checked(write_all(target.get(), bytes) ? 0 : -1, failure);
        });
        for (const auto& [name, bytes] :
             package_->finish(prepared_->limits(), prepared_->data(0)->answer))
            zip.add(name, bytes);
        const auto& cases = package_->cases();
        for (const PackageExport::PlacedCase& placed : cases) {
            throw_if_stopped(stop_);
            observer_.working("packing cases", result_.cases++, cases.size());
            const auto data = prepared_->data(placed.index);
            zip.add(placed.input_file, data->input);
            zip.add(placed.answer_file, data->answer);
            origins_[placed.id] = problem_.cases[placed.index].id;
        }
        zip.finish();
    }

    void compare_with(const Problem& package) {
        for (const SubmissionResult& after : judged(package, package.submissions)) {
            ++result_.solutions;
            const auto before = before_.extract(after.solution);
            const std::string difference = before ? difference_between(before.mapped(), after)
                                           : after.as_expected
                                               ? ""
                                               : after.solution + " gets " + outcome_text(after);
            if (!difference.empty()) {
                result_.faults.push_back(difference);
            } else if (!after.as_expected) {
                package_->notes.push_back(
                    after.solution + " fits none of the format's folders: " + outcome_text(after));
            }
        }
        for (const auto& [name, lost] : before_)
            result_.faults.push_back(lost.solution + " was not judged in the package");
    }

    /// Empty if there is none.
    std::string difference_between(const SubmissionResult& before,
                                   const SubmissionResult& after) const {
        const auto differ = [](std::optional<double> one, std::optional<double> other) {
            return one && other ? is_below(*one, *other) || is_below(*other, *one) : one != other;
        };
        if (before.verdict != after.verdict || differ(before.score(), after.score()) ||
            (before.scorecard &&
             differ(before.scorecard->max_score, after.scorecard.value_or(Scorecard()).max_score)))
            return fmt::format("{} gets {} here, but {} in the package", before.solution,
                               outcome_text(before), outcome_text(after));
        std::map<std::string_view, Verdict> verdicts;
        for (const CaseResult& test : before.cases) verdicts[test.id] = test.verdict;
        for (const CaseResult& test : after.cases) {
            const auto own = verdicts.find(origins_.at(test.id));
            if (own == verdicts.end() || own->second == test.verdict) continue;
            return fmt::format("{} gets {} on {} here, but {} in the package", before.solution,
                               name_of(own->second), own->first, name_of(test.verdict));
        }
        return "";
    }

    Machine& machine_;
    const Problem& original_;
    const std::uint64_t seed_;
    const PackageVersion version_;
    Observer& observer_;
    const std::stop_token& stop_;
    const fs::path temp_folder_ = machine_.cache().temp_folder();
    const Problem problem_ = without_golf_rules(original_);
    const std::unique_ptr<PackageExport> package_ =
        start_export(original_, version_, machine_.languages(), temp_folder_);

    std::unique_ptr<const PreparedProblem> prepared_;
    std::map<std::string, SubmissionResult> before_;  ///< by their names in the package
    std::map<std::string, std::string> origins_;  ///< the IDs of the cases, by those in the package
    ExportResult result_;
};

}  // namespace

ExportResult export_problem(Machine& machine, const Workspace& workspace, const Problem& problem,
                            std::uint64_t seed, PackageVersion version, const fs::path& zip,
                            Observer& observer, const std::stop_token& stop) {
    problem.select_cases();  // having none is the first thing to say
    return Exporter(machine, problem, seed, version, observer, stop).run(workspace, zip);
}

}  // namespace judge
