// The names of the cases in data/, and the settings beside them.
#include "formats/export_kattis/parts.hpp"

#include "support/bounds.hpp"
#include "support/json.hpp"

namespace judge::kattis {
namespace {

class DataWriter {
public:
    DataWriter(const std::vector<DataGroup>& groups, Writing& writing)
        : groups_(groups), writing_(writing) {}

    std::vector<PackageExport::PlacedCase> write() && {
        write_dialogues();
        for (const DataGroup& group : groups_) write_group(group);
        if (!problem_.is_scored()) return std::move(placed_);
        double total = 0;
        for (const DataGroup& group : groups_) total += group.points;
        if (writing_.is_legacy) {
            const std::string top = fmt::format("on_reject: continue\nrange: 0 {:.12g}\n", total);
            write_settings("", top + "grader_flags: ignore_sample\n");
            write_settings("secret", top + "grader_flags: first_error accept_if_any_accepted\n");
        } else {
            write_settings("secret", fmt::format("max_score: {:.0f}\n", total));
        }
        return std::move(placed_);
    }

private:
    void write_settings(const std::string& group, const std::string& yaml) {
        writing_.files[fs::path("data") / group /
                       (writing_.is_legacy ? "testdata.yaml" : "test_group.yaml")] = yaml;
    }

    void place(std::size_t index, const std::string& id) {
        placed_.push_back({index, id, "data/" + id + ".in", "data/" + id + ".ans"});
    }

    /// With no case beside them, since any would be the jury's.
    void write_dialogues() {
        for (const fs::path& file : problem_.sample_dialogues) {
            writing_.files["data/sample/" + portable_name(file.stem().native()) + ".interaction"] =
                read_text(file, max_case_bytes);
        }
    }

    void write_group(const DataGroup& group) {
        if (group.cases.empty()) return;
        const auto arguments_at = [&](std::size_t index) {
            return arguments_of(problem_.settings_of(problem_.cases[index]));
        };
        const std::string usual = arguments_at(group.cases.back());
        write_settings(group.id, scoring_of(group) + usual);

        const std::size_t digits = std::to_string(group.cases.size()).size();
        std::string folder = group.id;
        std::string last = usual;
        for (std::size_t i = 0; i < group.cases.size(); ++i) {
            const Case& test = problem_.cases[group.cases[i]];
            const std::string name = fmt::format("{:0{}}-{}", i + 1, digits, name_of(test));
            const std::string own = arguments_at(group.cases[i]);
            // There only a folder can have settings.
            if (writing_.is_legacy && std::exchange(last, own) != own) {
                folder =
                    own == usual ? group.id : fmt::format("{}/{:0{}}", group.id, i + 1, digits);
                if (own != usual) write_settings(folder, scoring_of(group) + own);
            }
            place(group.cases[i], folder + "/" + name);
            if (!writing_.is_legacy && own != usual)
                writing_.files["data/" + placed_.back().id + ".yaml"] = own;
            write_files_of(test, "data/" + placed_.back().id, &group == groups_.data());
        }
    }

    static std::string name_of(const Case& test) {
        constexpr std::size_t longest = 100;
        const bool has_own_top = test.id.starts_with("secret/") || test.id.starts_with("sample/");
        const std::string id = has_own_top ? test.id.substr(test.id.find('/') + 1) : test.id;
        return replace_all(portable_name(replace_all(id, "/", "-")), ".", "_").substr(0, longest);
    }

    void write_files_of(const Case& test, const std::string& base, bool is_sample) {
        const FileSet& files = problem_.settings_of(test).files;
        const bool has_stand_ins = is_sample && test.stand_ins;
        if (writing_.is_legacy) {
            if (!files.empty()) writing_.refuse("gives its solutions files", try_current_version);
            if (has_stand_ins)
                writing_.notes.push_back("left out: what the statement shows in place of " +
                                         test.id);
            return;
        }
        for (const auto& [name, bytes] : files) writing_.files[base + ".files/" + name] = bytes;
        if (!has_stand_ins) return;
        const auto write_half = [&](const std::string& half, const fs::path& shown,
                                    const fs::path& download) {
            if (shown.empty()) return;
            writing_.files[half + ".statement"] = read_text(shown, max_case_bytes);
            writing_.files[half + ".download"] =
                read_file(download.empty() ? shown : download, max_case_bytes);
        };
        write_half(base + ".in", test.stand_ins->input, test.stand_ins->input_to_download);
        write_half(base + ".ans", test.stand_ins->answer, test.stand_ins->answer_to_download);
    }

    std::string scoring_of(const DataGroup& group) const {
        if (!problem_.is_scored()) return "";
        const bool is_sample = &group == groups_.data();
        if (writing_.is_legacy) {
            const bool goes_on = group.shares_points || is_sample;
            const double shares = group.shares_points ? static_cast<double>(group.cases.size()) : 1;
            return fmt::format(
                "on_reject: {}\naccept_score: {:.15g}\nrange: 0 {:.12g}\ngrader_flags: first_error "
                "{}\n",
                goes_on ? "continue" : "break", group.points / shares, group.points,
                group.shares_points ? "sum accept_if_any_accepted" : "min");
        }
        if (is_sample) return "";
        const Strings needs =
            converted(group.needs, [&](std::size_t need) { return groups_[need].id; });
        return fmt::format("max_score: {:.0f}\nscore_aggregation: {}\n{}", group.points,
                           group.shares_points             ? "sum"
                           : writing_.checker_gives_points ? "min"
                                                           : "pass-fail",
                           needs.empty() ? "" : "require_pass: " + yaml_list(needs) + "\n");
    }

    /// As lines of YAML. Every key is stated, so that none is inherited.
    std::string arguments_of(const CaseSettings& settings) {
        const auto [known, is_new] = arguments_.try_emplace(&settings);
        if (!is_new) return known->second;
        const auto& by_validator = settings.validator_args;
        const bool are_shared = by_validator.size() == by_validator.count("");
        const Strings shared = by_validator.contains("") ? by_validator.at("") : Strings();
        if (!writing_.is_legacy) {
            Strings entries;
            for (const auto& [own, name] : writing_.validator_names)
                entries.push_back(
                    json_string(name) + ": " +
                    yaml_list(by_validator.contains(own) ? by_validator.at(own) : shared));
            return known->second = fmt::format(
                       "input_validator_args: {}\noutput_validator_args: {}\nargs: {}\n",
                       are_shared ? yaml_list(shared) : "{" + join(entries, ", ") + "}",
                       yaml_list(checker_arguments(settings, writing_)),
                       yaml_list(settings.submission_args));
        }
        if (!are_shared || !settings.submission_args.empty())
            writing_.refuse("has arguments for its solutions, or for one validator alone",
                            try_current_version);
        // DOMjudge reads the checker's from problem.yaml alone.
        const Strings for_checker = checker_arguments(settings, writing_);
        if (for_checker != checker_arguments(problem_.settings, writing_))
            writing_.refuse("checks its cases in several ways", try_current_version);
        for (const Strings& words : {shared, for_checker}) {
            if (split_words(join(words, " ")) != words)
                writing_.refuse("has an argument with a space in it", try_current_version);
        }
        return known->second = "input_validator_flags: " + json_string(join(shared, " ")) + "\n";
    }

    const std::vector<DataGroup>& groups_;
    Writing& writing_;
    const Problem& problem_ = writing_.problem;
    std::vector<PackageExport::PlacedCase> placed_;
    std::map<const CaseSettings*, std::string> arguments_;
};

}  // namespace

Strings checker_arguments(const CaseSettings& settings, const Writing& writing) {
    const Problem& problem = writing.problem;
    if (writing.has_output_validator && !writing.compares_lines) {
        const JurySource& program =
            problem.interactor ? *problem.interactor : problem.checkers.front();
        return program.protocol == Protocol::testlib ? settings.testlib_args
                                                     : settings.checker_args;
    }
    const Comparison& how = settings.comparison;
    Strings flags;
    if (!how.ignore_case && !writing.compares_lines) flags.emplace_back("case_sensitive");
    if (how.spaces_matter || how.unit == Comparison::Unit::exact)
        flags.emplace_back("space_change_sensitive");
    if (how.absolute_tolerance)
        append(flags, {"float_absolute_tolerance", fmt::format("{}", *how.absolute_tolerance)});
    if (how.relative_tolerance)
        append(flags, {"float_relative_tolerance", fmt::format("{}", *how.relative_tolerance)});
    return flags;
}

std::vector<PackageExport::PlacedCase> write_data(const std::vector<DataGroup>& groups,
                                                  Writing& writing) {
    return DataWriter(groups, writing).write();
}

}  // namespace judge::kattis
