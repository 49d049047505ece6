#include "formats/polygon/package.hpp"

#include <cmath>

#include "support/bounds.hpp"
#include "support/files.hpp"
#include "support/pattern.hpp"

namespace judge::polygon {
namespace {

/// A type such as `python.2` or `cpp.g++17` decides. The name tells of any other language.
std::string language_of_type(std::string_view type, const fs::path& file,
                             const LanguageTable& languages) {
    const auto starts_it = [&](const std::string& start) { return type.starts_with(start); };
    for (const Language& language : languages.all()) {
        if (language.like.empty() && std::ranges::any_of(language.polygon_types, starts_it))
            return language.id;
    }
    const Language* named = languages.find_for_file(file);
    return named && (named->polygon_types.empty() || type.empty()) ? named->id : "";
}

/// The year in `cpp.g++17`, `cpp.gcc13-64-winlibs-g++20` or `cpp.ms2017`. Polygon's C is C11 unless
/// the type ends in another. Empty for any other type.
std::string standard_of_type(std::string_view type) {
    static const Pattern of_cpp(R"(^cpp\..*\+\+(98|03|11|14|17|2[0-9]))");
    static const Pattern of_microsoft(R"(^cpp\.ms20(17))");
    static const Pattern of_c(R"(^c\..*c(89|99|17)$)");
    for (const Pattern* pattern : {&of_cpp, &of_microsoft, &of_c}) {
        if (const Strings years = pattern->captures(type); !years.empty()) return years.front();
    }
    return type.starts_with("c.") ? "11" : "";
}

/// The one named `tests`, or else the only one.
pugi::xml_node main_testset(const Package& package, Diagnostics& diagnostics) {
    const pugi::xml_node judging = package.problem.child("judging");
    pugi::xml_node main = judging.find_child_by_attribute("testset", "name", "tests");
    if (!main && !judging.child("testset").next_sibling("testset")) main = judging.child("testset");
    if (!main) package.refuse("has no testset named \"tests\"", "download the package again");
    for (const pugi::xml_node other : judging.children("testset")) {
        if (other == main) continue;
        diagnostics.warn(package.xml_file(),
                         fmt::format("has the testset \"{}\", which is passed over",
                                     other.attribute("name").value()));
    }
    return main;
}

void read_limits(const Package& package, pugi::xml_node testset, Draft& draft) {
    Problem& problem = draft.problem;
    const auto limit = [&](const char* name, double lowest, double highest) {
        const auto number = parse_number(trim(testset.child_value(name)));
        if (number && *number >= lowest && *number <= highest) return *number;
        package.refuse(fmt::format("needs a <{}> from {} to {}", name, lowest, highest),
                       "correct it");
    };
    problem.set_time_limit(limit("time-limit", 1, 3'600'000) / 1000);
    const double bytes =
        draft.at_most(1e12, limit("memory-limit", mib, 1e19), package.xml_file(), "memory-limit");
    problem.limits.memory_mib = static_cast<std::size_t>(std::ceil(bytes / mib));
    problem.limits.output_mib = max_case_bytes / mib;  // Polygon states none
    problem.checker_limits.cpu_s = problem.checker_limits.wall_s = 60;
}

void read_judging(const Package& package, Problem& problem) {
    const pugi::xml_node judging = package.problem.child("judging");
    if (judging.attribute("run-count").as_int(1) != 1) {
        package.refuse("runs each solution several times on a test, which this judge does not do",
                       "its verdicts would be wrong");
    }
    problem.points_are_percent =
        judging.attribute("treat-points-from-checker-as-percent").as_bool();
    if (problem.kind == Problem::Kind::interactive) return;

    const auto file_name = [&](const char* attribute, const char* stream) {
        std::string name = judging.attribute(attribute).value();
        if (name.empty() || name == stream) return std::string();
        if (!is_file_name(name))
            package.refuse(fmt::format("has an {} that is no plain name", attribute), "correct it");
        return name;
    };
    problem.input_file = file_name("input-file", "stdin");
    problem.output_file = file_name("output-file", "stdout");
}

void read_jury(const Package& package, Draft& draft) {
    Problem& problem = draft.problem;
    const pugi::xml_node assets = package.problem.child("assets");
    if (const pugi::xml_node interactor = assets.child("interactor")) {
        problem.kind = Problem::Kind::interactive;
        problem.interactor = package.jury_program(interactor);
    }
    if (const pugi::xml_node checker = assets.child("checker")) {
        problem.checkers = {package.jury_program(checker)};
    } else if (!problem.interactor) {
        draft.diagnostics.warn(package.xml_file(), "names no checker, so tokens are compared");
    }
    if (assets.child("scorer")) {
        package.refuse("has a scorer, which this judge does not run",
                       "its scores would be wrong without it");
    }
    // Old packages have their one validator directly among the assets.
    for (const pugi::xml_node holder : {assets, assets.child("validators")}) {
        for (const pugi::xml_node validator : holder.children("validator")) {
            SourceRef source = package.program(validator);
            if (source.language.empty() || !disk::exists(source.path)) {
                draft.diagnostics.warn(source.path,
                                       source.language.empty()
                                           ? "is in none of our languages and is not run"
                                           : "is missing, so it is not run");
                problem.lacks_a_validator = true;
            } else {
                problem.validators.push_back(package.jury_program(validator));
            }
        }
    }
}

}  // namespace

SourceRef Package::program(pugi::xml_node element) const {
    const pugi::xml_node source = element.child("source");
    if (!source.attribute("path"))
        refuse(fmt::format("has a <{}> with no source", element.name()), "download it again");
    const fs::path path = reach->file(source.attribute("path").value());
    const std::string_view type = source.attribute("type").value();
    const std::string language = language_of_type(type, path, languages);
    const auto is_asked_for = [&](const std::string& word) {
        return type.find(word) != std::string_view::npos;
    };
    return {.path = path,
            .language = language,
            .build = {.standard = standard_of_type(type)},
            .may_link_to = links_within(reach),
            .takes_dialect =
                !language.empty() &&
                std::ranges::any_of(languages.named(language).polygon_dialect, is_asked_for)};
}

JurySource Package::jury_program(pugi::xml_node element) const {
    SourceRef source = program(element);
    if (source.language.empty()) {
        throw FileError(source.path, "is needed, and is in none of our languages",
                        "add its language to languages.json");
    }
    source.include_root = reach->package();
    source.header_folders = {reach->package() / "files"};
    return {std::move(source), Protocol::testlib};
}

bool is_package(const fs::path& folder) {
    return disk::exists(folder / "problem.xml");
}

Problem read_package(const SharedReach& reach, const LanguageTable& languages) {
    const fs::path file = reach->file("problem.xml");
    const std::string text = read_text(file, max_package_xml_bytes);
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        const auto line = std::count(text.begin(), text.begin() + parsed.offset, '\n') + 1;
        throw syntax_error(file, line, "XML", parsed.description());
    }

    const Package package{reach, languages, document.child("problem")};
    Draft draft(reach->package());
    Problem& problem = draft.problem;
    problem.policies = {.wall_factor = 2, .wall_margin_s = 1};
    problem.may_link_to = links_within(reach);

    Diagnostics& diagnostics = draft.diagnostics;
    const pugi::xml_node testset = main_testset(package, diagnostics);
    diagnostics.attempt([&] { read_limits(package, testset, draft); });
    diagnostics.attempt([&] { read_jury(package, draft); });
    diagnostics.attempt([&] { read_judging(package, problem); });
    diagnostics.attempt([&] { read_tests(package, testset, draft); });
    diagnostics.attempt([&] { read_title_and_statements(package, problem); });
    diagnostics.attempt([&] { read_solutions(package, draft); });
    name_unused_keys(package, draft);
    return std::move(draft).finish();
}

}  // namespace judge::polygon
