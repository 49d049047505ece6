#include "cli/served_problems.hpp"

#include "cli/overrides.hpp"
#include "cli/settings.hpp"
#include "cli/settings_files.hpp"

namespace judge::cli {
namespace {

/// The problems that one operand names. A zip is unpacked once for them all, and again when it
/// changes.
class Operand {
public:
    Operand(std::string text, const Context& context) : text_(std::move(text)), context_(context) {}

    std::vector<ProblemRequest> requests() {
        const std::lock_guard lock(mutex_);
        std::optional<FileError> damage;
        if (!record_ || record_->has_changed()) {
            record_.reset();
            auto record = std::make_unique<FileRecord>();
            const FileRecord::Keeping keeping(record.get());
            try {
                requests_ = context_.requests_for({text_});
            } catch (const FileError& mistake) {
                damage = mistake;
            }
            record_ = std::move(record);
        }
        if (FileRecord* const outer = FileRecord::current()) outer->take_over(*record_);
        if (!damage) return requests_;
        record_.reset();  // the cause may lie outside the files, as a full disk does
        throw FileError(*damage);
    }

    /// As `judge run` would read it now. As in `judge submit`, a workspace's problem goes by its
    /// own rules alone.
    club::Edition read(const std::string& name) {
        const std::vector<ProblemRequest> all = requests();
        const auto request = std::ranges::find(all, name, &ProblemRequest::name);
        if (request == all.end())
            throw CallError("{} holds other problems now; start the server again to serve those",
                            text_);
        const auto languages =
            std::make_shared<const LanguageTable>(context_.workspace().language_files());
        Problem problem = read_problem(*request, context_.workspace(), *languages);

        Options options;
        if (problem.workspace.empty()) {
            take_judging_settings_files(options);
            options.problem = request->unzipped ? text_ : request->name_or_path;
            complete_call(options);
        }
        problem = with_overrides(std::move(problem), options);
        if (const auto missing = problem.missing_answers(); !missing.empty())
            throw FileError(missing);
        problem.select_cases();  // it must have some
        return {languages, std::make_shared<const Problem>(std::move(problem))};
    }

private:
    const std::string text_;
    const Context& context_;
    std::mutex mutex_;
    std::unique_ptr<FileRecord> record_;
    std::vector<ProblemRequest> requests_;
};

/// Only enough to know it by, and to hide its files.
club::Edition stand_in_for(const ProblemRequest& request, const Workspace& workspace,
                           const FileError& mistake) {
    const auto problem = std::make_shared<Problem>();
    problem->folder = workspace.has_problem(request.name_or_path)
                          ? workspace.root() / "cases" / request.name_or_path
                          : resolved(request.name_or_path);
    const fs::path own_name =
        is_zip(request.name_or_path) ? problem->folder.stem() : problem->folder.filename();
    problem->name = request.name.empty() ? own_name.native() : request.name;
    problem->title = problem->name;
    return {std::make_shared<const LanguageTable>(workspace.language_files()), problem,
            mistake.what()};
}

}  // namespace

std::list<club::ServedProblem> open_for_serving(Strings names_or_paths, Context& context) {
    if (names_or_paths.empty()) {
        for (const ProblemRequest& request : context.requests_for({}))
            names_or_paths.push_back(request.name_or_path);
    }
    std::list<club::ServedProblem> problems;
    for (const std::string& text : names_or_paths) {
        const auto operand = std::make_shared<Operand>(text, context);
        std::vector<ProblemRequest> requests = {{text}};
        try {
            requests = operand->requests();
        } catch (const FileError&) {
            // A damaged zip counts as one problem, and reading that meets the same mistake.
        }
        for (const ProblemRequest& request : requests) {
            const auto read = [operand, name = request.name] { return operand->read(name); };
            club::Edition first;
            try {
                first = read();
            } catch (const FileError& mistake) {
                if (names_or_paths.size() == 1 && requests.size() == 1) throw;
                first = stand_in_for(request, context.workspace(), mistake);
            }
            const std::string& name = first.problem->name;
            if (std::ranges::find(problems, name, &club::ServedProblem::name) != problems.end())
                throw CallError("two problems are called {}; rename one of their folders", name);
            context.hide(request, *first.problem);
            problems.emplace_back(std::move(first), read);
        }
    }
    return problems;
}

}  // namespace judge::cli
