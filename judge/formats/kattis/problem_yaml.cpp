#include "formats/kattis/package.hpp"

#include "formats/kattis/scoring.hpp"
#include "support/bounds.hpp"

namespace judge::kattis {

bool is_legacy_version(const JsonValue& yaml) {
    const auto version = yaml.find("problem_format_version");
    if (!version || version->text() == "legacy" || version->text() == "legacy-icpc") return true;
    if (contains(Strings{"2023-07-draft", "2023-07", "2025-09-draft", "2025-09"},
                 version->text())) {
        return false;
    }
    version->fail("is a version that this judge does not know",
                  "it reads legacy, 2023-07-draft and 2025-09");
}

Strings read_kind(const JsonValue& yaml) {
    Strings words;
    for (const char* key : {"type", "validation"}) {
        const auto value = yaml.find(key);
        if (!value) continue;
        for (const std::string& word : words_of(*value)) {
            const Strings known = {"pass-fail",     "scoring", "interactive", "multi-pass",
                                   "submit-answer", "default", "custom",      "score"};
            if (!contains(known, word))
                value->fail("cannot be " + json_string(word), suggest(word, known));
            words.push_back(word);
        }
    }
    return words;
}

void apply_kind(const Strings& kind, const JsonValue& yaml, Package& package, Draft& draft) {
    Problem& problem = draft.problem;
    const auto is = [&](const char* word) { return contains(kind, word); };
    for (const auto& [one, other] : {std::pair("pass-fail", "scoring"),
                                     {"submit-answer", "interactive"},
                                     {"submit-answer", "multi-pass"}}) {
        if (is(one) && is(other))
            yaml.fail(fmt::format("is both {} and {}", one, other), "keep one");
    }
    if (is("score") && !is("scoring"))
        yaml["validation"].fail("has scores, but the type is not scoring", "add type: scoring");

    if (is("interactive")) problem.kind = Problem::Kind::interactive;
    if (is("submit-answer")) problem.kind = Problem::Kind::output_only;
    if (is("multi-pass")) {
        const auto limits = yaml.find("limits");
        const auto passes =
            limits ? find_number(*limits, "validation_passes", 2, 1e15) : std::nullopt;
        problem.most_passes = static_cast<std::size_t>(
            draft.at_most(max_passes, passes.value_or(2), package.folder / "problem.yaml",
                          "limits.validation_passes"));
    }
    package.is_scored = is("scoring");
    package.checker_gives_scores = is("score");
    for (const char* key : {"grading", "scoring"}) {
        const auto grading = yaml.find(key);
        if (!grading || !package.is_scored) continue;
        package.old_grading = grading;
        const auto objective = grading->find("objective");
        if (objective)
            problem.objective = static_cast<Objective>(objective->index_in({"max", "min"}));
    }
}

Constants read_constants(const JsonValue& yaml) {
    Constants::Values constants;
    const auto all = yaml.find("constants");
    for (const std::string& name : all ? all->keys() : Strings()) {
        const JsonValue constant = (*all)[name];
        const std::string value = (constant.is_text() ? constant : constant["value"]).text();
        constants[name] = constants[name + ".value"] = value;
        for (const std::string& variant : constant.is_text() ? Strings() : constant.keys()) {
            constants[fmt::format("{}.{}", name, variant)] = constant[variant].text();
        }
    }
    return Constants(std::move(constants));
}

void check_keys(const Package& package, const JsonValue& yaml, Draft& draft) {
    const fs::path file = package.folder / "problem.yaml";
    Strings heeded = {"problem_format_version",
                      "type",
                      "name",
                      "uuid",
                      "source",
                      "license",
                      "rights_owner",
                      "limits",
                      "keywords",
                      "languages",
                      "author",
                      "source_url",
                      "validation",
                      "validator_flags"};
    append(heeded, package.is_legacy ? Strings{"grading", "scoring"}
                                     : Strings{"version", "credits", "embargo_until",
                                               "allow_file_writing", "constants"});
    Strings known = heeded;
    if (package.is_legacy) known.emplace_back("libraries");
    allow_keys(yaml, known, {"verified", "comment", "ans_is_output", "all_validators"});
    append(heeded, {"verified", "comment"});
    draft.name_unused(file, "", yaml.keys(), heeded);

    if (const auto writing = yaml.find("allow_file_writing");
        writing && lower_case(writing->text()) != "true")
        draft.name_unused(file, "allow_file_writing", "a submission may write in its folder");
    for (const std::string key : {"grading", "scoring"}) {
        const auto grading = yaml.find(key);
        if (!grading || !grading->is_object()) continue;
        Strings within = {"show_test_data_groups"};
        if (package.is_scored) {
            within.emplace_back("objective");
            append(within, legacy_scoring_keys);
        }
        draft.name_unused(file, key + ".", grading->keys(), within);
    }
}

/// The format names languages by codes of its own. A code for none of ours is kept as it is.
void read_allowed_languages(const Package& package, const JsonValue& yaml, Problem& problem) {
    const auto allowed = yaml.find("languages");
    if (!allowed || contains(words_of(*allowed), "all")) return;
    for (const std::string& code : words_of(*allowed)) {
        Strings ids;
        for (const Language& language : package.languages.all()) {
            if (contains(language.kattis.codes, code)) ids.push_back(language.id);
        }
        append(problem.allowed_languages, ids.empty() ? Strings{code} : ids);
    }
}

void allow_keys(const JsonValue& map, Strings known, const Strings& bapctools) {
    for (const std::string& key : map.keys()) {
        if (contains(bapctools, key)) known.push_back(key);
    }
    map.allow_only(known);
}

}  // namespace judge::kattis
