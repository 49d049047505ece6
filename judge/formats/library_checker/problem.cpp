#include "formats/library_checker/problem.hpp"

#include "formats/draft.hpp"
#include "formats/library_checker/task.hpp"
#include "support/bounds.hpp"
#include "support/files.hpp"

namespace judge::library_checker {
namespace {

/// The checkout's `common/`, which every program may include from. Empty if there is none.
fs::path common_folder(fs::path folder) {
    constexpr int most_levels = 3;
    for (int level = 0; level < most_levels; ++level) {
        folder = folder.parent_path();
        if (disk::exists(folder / "generate.py") && disk::is_directory(folder / "common"))
            return folder / "common";
    }
    return {};
}

std::string params_header(const JsonValue& info) {
    const auto params = info.find("params");
    std::string header;
    for (const std::string& name : params ? params->keys() : Strings()) {
        const JsonValue value = (*params)[name];
        const std::string literal = value.dump();
        const bool is_integer = literal.find_first_not_of("-0123456789") == std::string::npos;
        header += fmt::format("#define {} {}{}\n", name, is_integer ? "(long long)" : "", literal);
    }
    return header;
}

Expectation expectation_of_solution(const JsonValue& entry) {
    const std::map<std::string, Verdicts> meanings = {
        {"WA", {Verdict::WA}},
        {"TLE", {Verdict::TLE}},
        // Its own tools set no other limit than time.
        {"RE", {Verdict::RE, Verdict::MLE, Verdict::OLE}}};
    // Older checkouts say only that it must fail.
    if (const auto is_wrong = entry.find("wrong"); is_wrong && is_wrong->flag())
        return {{Verdict::WA, Verdict::TLE, Verdict::MLE, Verdict::OLE, Verdict::RE}};
    Rule rule{.permitted = {Verdict::AC}};
    const auto expected = entry.find("expect");
    if (expected) expected->index_in({"AC", "WA", "TLE", "RE"});
    for (const auto& [name, verdicts] : meanings) {
        const auto allows = entry.find("allow_" + lower_case(name));
        const bool is_expected = expected && expected->text() == name;
        if (is_expected) rule.required = verdicts;
        if (is_expected || (allows && allows->flag())) append(rule.permitted, verdicts);
    }
    if (rule.permitted.size() == 1) return {};
    return {rule.required.empty() ? rule.permitted : rule.required, {rule}};
}

class InfoReader {
public:
    explicit InfoReader(SharedReach reach)
        : reach_(std::move(reach)),
          info_(read_toml(reach_->file("info.toml"))),
          params_(params_header(info_)),
          common_(common_folder(reach_->package())),
          draft_(reach_->package()) {}

    Problem read() && {
        if (common_.empty()) {
            throw FileError(problem_.folder, "is not in a checkout of library-checker-problems",
                            "leave it there, since its programs need that one's common/");
        }
        info_.read_into("title", problem_.title);
        problem_.statements = statements_in(reach_->file("task.md"), info_);
        problem_.policies = {
            .case_text = Policies::CaseText::as_saved, .wall_factor = 2, .wall_margin_s = 1};
        problem_.set_time_limit(info_["timelimit"].number(0.001, 3600));
        problem_.limits.output_mib = max_case_bytes / mib;
        problem_.checker_limits.cpu_s = problem_.checker_limits.wall_s = 60;

        name_unused(
            "", info_,
            {"title", "forum", "timelimit", "params", "checker", "verifier", "tests", "solutions"});
        read_jury();
        read_hashes();
        for (const JsonValue& entry : info_["tests"].items())
            draft_.diagnostics.attempt([&] { read_tests(entry); });
        add_solution("correct.cpp");
        for (const JsonValue& entry : info_.items_of("solutions"))
            draft_.diagnostics.attempt([&] { read_solution(entry); });
        return std::move(draft_).finish();
    }

private:
    void name_unused(const std::string& place, const JsonValue& table, const Strings& heeded) {
        draft_.name_unused(problem_.folder / "info.toml", place, table.keys(), heeded);
    }

    SourceRef program(const std::string& name) const {
        return {.path = reach_->file(name),
                .include_root = problem_.folder,
                .header_folders = {common_},
                .made_headers = {{problem_.folder / "params.h", params_}},
                .build = {.standard = "17"},  // as its own tools have it, which made hash.json
                .may_link_to = links_within(reach_)};
    }

    void read_jury() {
        const auto named = [&](const std::string& key) {
            std::string name = key + ".cpp";
            info_.read_into(key, name);
            return JurySource{program(name), Protocol::testlib};
        };
        problem_.checkers = {named("checker")};
        problem_.validators = {named("verifier")};
        problem_.reference = JurySource{program("sol/correct.cpp")};
    }

    void read_hashes() {
        const fs::path file = reach_->file("hash.json");
        if (disk::exists(file)) {
            hashes_ = JsonValue::read(file, max_settings_bytes);
        } else {
            draft_.diagnostics.warn(file, "is missing, so the generated cases are not verified");
        }
    }

    std::shared_ptr<const Checksums> checksums_of(const std::string& id) const {
        if (!hashes_) return nullptr;
        return std::make_shared<const Checksums>(Checksums{problem_.folder / "hash.json",
                                                           (*hashes_)[id + ".in"].text(),
                                                           (*hashes_)[id + ".out"].text()});
    }

    void read_tests(const JsonValue& entry) {
        name_unused("tests.", entry, {"name", "number"});
        const fs::path name = entry["name"].text();
        const std::size_t count = entry["number"].integer(0, max_case_count);
        draft_.make_room_for(count);
        const bool is_stored = name.extension() == ".in";
        if (!is_stored) problem_.script_generators.push_back({program("gen" / name)});
        for (std::size_t index = 0; index < count; ++index) {
            const std::string id = fmt::format("{}_{:02}", name.stem().native(), index);
            Case test{.id = id, .answer = ReferenceAnswer(), .checksums = checksums_of(id)};
            test.is_sample = name.stem() == "example";
            if (is_stored) {
                test.input = StoredFile{reach_->file("gen" / name.parent_path() / (id + ".in"))};
            } else {
                test.input =
                    ScriptedInput{std::make_shared<const ScriptedInput::Call>(ScriptedInput::Call{
                        problem_.script_generators.size() - 1, {std::to_string(index)}})};
            }
            problem_.cases.push_back(std::move(test));
        }
    }

    SubmissionRef& add_solution(const std::string& name) {
        return problem_.submissions.emplace_back(
            SubmissionRef{program("sol/" + name), "sol/" + name, {}, true});
    }

    void read_solution(const JsonValue& entry) {
        const std::string name = entry["name"].text();
        if (name == "correct.cpp") return name_unused("solutions.correct.cpp.", entry, {"name"});
        name_unused("solutions.", entry,
                    {"name", "expect", "wrong", "allow_wa", "allow_tle", "allow_re", "function"});
        const Expectation expectation = expectation_of_solution(entry);
        SubmissionRef& solution = add_solution(name);
        solution.expectation = expectation;
        if (const auto is_function = entry.find("function"); is_function && is_function->flag()) {
            solution.source.companions = {reach_->file("grader/grader.cpp")};
            solution.source.header_folders.push_back(problem_.folder / "grader");
        }
    }

    SharedReach reach_;
    JsonValue info_;
    std::string params_;
    fs::path common_;
    std::optional<JsonValue> hashes_;
    Draft draft_;
    Problem& problem_ = draft_.problem;
};

}  // namespace

bool is_package(const fs::path& folder) {
    return disk::exists(folder / "info.toml") && disk::is_directory(folder / "gen");
}

Problem read_package(const SharedReach& reach) {
    return InfoReader(reach).read();
}

}  // namespace judge::library_checker
