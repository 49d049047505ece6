#include "formats/export_kattis/parts.hpp"

#include "support/json.hpp"

namespace judge {
namespace kattis {
namespace {

void refuse_other_rules(Writing& writing) {
    const Problem& problem = writing.problem;
    if (problem.input_route == InputRoute::arguments)
        writing.refuse("gives its input as arguments");
    if (!(problem.input_file + problem.output_file).empty())
        writing.refuse("has its solutions read or write a file");
    if (problem.source_access == SourceAccess::by_argument)
        writing.refuse("hands the source to its checker");
    if (problem.kind == Problem::Kind::output_only || !problem.included.empty())
        writing.refusals.refuse(problem.folder,
                                "takes answers in place of programs, or adds files to them",
                                "export does not write such a problem");
    if (problem.most_passes > 1 && writing.is_legacy)
        writing.refuse("has several passes", try_current_version);
    const Credits& credits = problem.credits;
    const bool needs_owner = credits.license != "unknown" && credits.license != "public domain";
    if (needs_owner && credits.authors.empty() && (credits.source + credits.rights_owner).empty())
        writing.refuse("has a license with no owner", R"(add "author" or "source")");
}

void note_what_is_left_out(Writing& writing) {
    const Problem& problem = writing.problem;
    Strings golf_rules;
    if (problem.policies.bytes_are_score) golf_rules.emplace_back("ranking by bytes");
    if (problem.exit_rule == ExitRule::ignored) golf_rules.emplace_back("ignoring the exit status");
    if (!problem.functions.empty()) golf_rules.emplace_back("solving it as a function");
    Strings& notes = writing.notes;
    if (!golf_rules.empty())
        notes.push_back("left out, as the format has no golf rules: " + join(golf_rules, ", "));

    Strings parts;
    if (!problem.generators.empty() || !problem.script_generators.empty())
        parts.emplace_back("the generators, whose cases are written out");
    if (!problem.invalid_cases.empty())
        parts.push_back(counted(problem.invalid_cases.size(), "invalid input"));
    if (problem.visualizer) parts.emplace_back("the visualizer");
    if (!problem.allowed_languages.empty() && writing.is_legacy)
        parts.emplace_back("the list of languages that may enter");
    if (!parts.empty()) notes.push_back("left out: " + join(parts, "; "));
}

class KattisExport : public PackageExport {
public:
    KattisExport(const Problem& problem, PackageVersion version, const LanguageTable& languages,
                 const fs::path& temp_folder)
        : writing_{problem, version == PackageVersion::legacy, languages, temp_folder, notes} {
        refuse_other_rules(writing_);
        note_what_is_left_out(writing_);
        write_jury_programs(writing_);
        groups_ = groups_to_write(writing_);
        cases_ = write_data(groups_, writing_);
        writing_.refusals.throw_errors();
    }

    const std::vector<PlacedCase>& cases() const override { return cases_; }

    void add_statement(const PortableStatement& statement) override {
        const std::string folder = writing_.is_legacy ? "problem_statement/" : "statement/";
        const std::string& extension =
            StatementSource::extensions.at(static_cast<std::size_t>(statement.form));
        titles_[statement.language] = statement.title;
        writing_.files[folder + "problem." + portable_name(statement.language) + extension] =
            statement.bytes;
        for (const auto& [name, bytes] : statement.pictures) {
            if (writing_.files.try_emplace(folder + name, bytes).first->second != bytes)
                throw FileError(writing_.problem.folder, "has two pictures called " + name,
                                "rename one");
        }
    }

    void add_page(const std::string& html) override {
        writing_.files["problem.html"] = html;  // where DOMjudge looks
    }

    std::string add_solution(const SubmissionRef& solution,
                             const SolutionOutcome& outcome) override {
        const PackedProgram packed = pack(solution.source, writing_);
        if (packed.language->kattis.codes.empty() || outcome.verdict == Verdict::CE) {
            notes.push_back(fmt::format(
                "left out: {}, as the format has no place for {}", solution.name,
                outcome.verdict == Verdict::CE ? "a compile error" : packed.language->name));
            return "";
        }
        const std::string folder = folder_for(outcome);
        std::string prefix = folder + "/";
        for (int copy = 2; !solutions_.insert(prefix + packed.name).second; ++copy)
            prefix = fmt::format("{}/{}_", folder, copy);
        for (const auto& [name, bytes] : packed.files)
            writing_.files["submissions/" + prefix + name] = bytes;
        if (outcome.score && folder != "accepted")
            scores_ += fmt::format("{}:\n  score: {:.12g}\n", json_string(prefix + packed.name),
                                   *outcome.score);
        folders_.insert(folder);
        return "submissions/" + prefix + packed.name;
    }

    FileSet finish(const Limits& limits, const std::string& first_answer) override {
        FileSet& files = writing_.files;
        if (titles_.empty()) {
            titles_["en"] = writing_.problem.title;
            writing_.warn("it has no statement, and the format asks for one");
        }
        if (!folders_.contains("accepted")) {
            writing_.problem.input_route == InputRoute::none
                ? add_printer_of(first_answer)
                : writing_.warn("it has no accepted solution, and the format asks for one");
        }
        files["problem.yaml"] = problem_yaml(titles_, limits, writing_);
        if (writing_.is_legacy) files[".timelimit"] = fmt::format("{}\n", limits.cpu_s);
        if (const std::string rules = rules_of_folders() + scores_;
            !rules.empty() && !writing_.is_legacy)
            files["submissions/submissions.yaml"] = rules;
        return std::move(files);
    }

private:
    std::string folder_for(const SolutionOutcome& outcome) const {
        if (outcome.verdict == Verdict::AC && !outcome.has_lost_points) return "accepted";
        if (outcome.score && (*outcome.score > 0 || is_graded_accepted(outcome)))
            return "partially_accepted";
        return outcome.verdict == Verdict::WA    ? "wrong_answer"
               : outcome.verdict == Verdict::TLE ? "time_limit_exceeded"
                                                 : "run_time_error";
    }

    /// To a legacy grader one group that is passed is enough, even if it has no points.
    bool is_graded_accepted(const SolutionOutcome& outcome) const {
        const auto is_passed = [&](std::size_t index) {
            return outcome.passed_cases.contains(writing_.problem.cases[index].id);
        };
        const auto is_whole = [&](const DataGroup& group) {
            return std::ranges::all_of(group.cases, is_passed);
        };
        return outcome.verdict == Verdict::AC ||
               (writing_.is_legacy && std::any_of(groups_.begin() + 1, groups_.end(), is_whole));
    }

    /// The usual ones also speak of the cases after the first failure, which were never judged.
    std::string rules_of_folders() const {
        std::string rules;
        for (const std::string folder : {"wrong_answer", "time_limit_exceeded", "run_time_error"}) {
            if (folders_.contains(folder)) rules += folder + ":\n  permitted: [AC, WA, TLE, RTE]\n";
        }
        return rules;
    }

    void add_printer_of(const std::string& answer) {
        std::string literal;
        for (const unsigned char byte : answer) {
            const bool is_plain = byte >= ' ' && byte <= '~' && byte != '\\' && byte != '"';
            literal += is_plain       ? std::string(1, byte)
                       : byte == '\n' ? "\\n"
                                      : fmt::format("\\x{:02x}", byte);
        }
        writing_.files["submissions/accepted/print_answer.py"] =
            "import sys\n\nsys.stdout.buffer.write(b\"" + literal + "\")\n";
        notes.emplace_back("added: print_answer.py, as the format asks for an accepted solution");
    }

    Writing writing_;
    std::vector<DataGroup> groups_;
    std::vector<PlacedCase> cases_;
    std::map<std::string, std::string> titles_;
    std::set<std::string> solutions_;
    std::set<std::string> folders_;
    std::string scores_;
};

}  // namespace
}  // namespace kattis

std::unique_ptr<PackageExport> start_export(const Problem& problem, PackageVersion version,
                                            const LanguageTable& languages,
                                            const fs::path& temp_folder) {
    return std::make_unique<kattis::KattisExport>(problem, version, languages, temp_folder);
}

Problem without_golf_rules(Problem problem) {
    problem.exit_rule = ExitRule::must_be_zero;
    for (SubmissionRef& submission : problem.submissions) submission.source.build.venue = "package";
    return problem;
}

std::string portable_name(std::string_view name) {
    std::string portable;
    for (const unsigned char c : name) {
        const bool may_follow = c == '-' || c == '.';
        portable += (c < 0x80 && std::isalnum(c)) || (may_follow && !portable.empty())
                        ? static_cast<char>(c)
                        : '_';
    }
    return portable;
}

}  // namespace judge
