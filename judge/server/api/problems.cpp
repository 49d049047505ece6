#include <md4c-html.h>

#include "report/html/submission_data.hpp"
#include "report/terminal/problem_text.hpp"
#include "server/api/routes.hpp"
#include "server/store/revisions.hpp"

namespace judge::club {
namespace {

constexpr std::size_t most_examples = 5;

std::string markdown_as_html(const std::string& markdown) {
    std::string html;
    const auto add = [](const MD_CHAR* text, MD_SIZE size, void* target) {
        static_cast<std::string*>(target)->append(text, size);
    };
    if (md_html(markdown.data(), markdown.size(), add, &html, MD_FLAG_NOHTML | MD_FLAG_TABLES, 0) !=
        0)
        throw std::bad_alloc();
    return html;
}

Json statement_as_json(const Problem& problem) {
    if (!fs::exists(problem.statement)) return {{"text", ""}, {"html", nullptr}};
    const std::string text = visible(read_text(problem.statement, max_settings_bytes));
    const bool is_markdown = extension_of(problem.statement) == ".md";
    return {{"text", text}, {"html", is_markdown ? Json(markdown_as_html(text)) : Json()}};
}

/// Where there is an interactor or a further pass, a case's input is the jury's, and no example.
Json examples_as_json(const Edition& edition) {
    const Problem& problem = *edition.problem;
    Json examples = Json::array();
    for (std::size_t index = 0; index < problem.cases.size() && problem.checks_one_output();
         ++index) {
        const Case& test = problem.cases[index];
        if (!problem.is_sample(test) || examples.size() == most_examples) continue;
        // A stored one can be shown before the problem is prepared, which may take a while.
        const auto data = edition.prepared        ? as_shown(test, *edition.prepared->data(index))
                          : edition.fault.empty() ? stored_as_shown(test)
                                                  : std::nullopt;
        if (data) {
            examples.push_back({{"input", html::of_excerpt(excerpt_of(data->input))},
                                {"answer", html::of_excerpt(excerpt_of(data->answer))}});
        }
    }
    return examples;
}

bool is_installed(const Language& language, Machine& machine) try {
    machine.builder().toolchains().of(language);
    return true;
} catch (const FileError&) {
    return false;
}

Json languages_as_json(const Problem& problem, Machine& machine) {
    Json languages = Json::array();
    for (const Language& language : machine.languages().all()) {
        const Strings& allowed = problem.allowed_languages;
        if (language.extensions.empty() || (!allowed.empty() && !contains(allowed, language.id)))
            continue;
        const Language* stand_in =
            language.dialect ? &machine.languages().named(language.dialect->language) : nullptr;
        if (!is_installed(language, machine) &&
            !(stand_in && language.dialect->is_preferred && is_installed(*stand_in, machine)))
            continue;
        languages.push_back(
            {{"id", language.id}, {"name", language.name}, {"extensions", language.extensions}});
    }
    return languages;
}

Json problem_as_json(const OpenProblem& open, const Call& call) {
    const Problem& problem = open.problem();
    const std::string& fault = open.edition->fault;
    return {{"name", visible(problem.name)},
            {"title", visible(problem.title)},
            {"round", open.settings.round ? Json(open.settings.round->id) : Json()},
            {"is_scored", problem.is_scored()},
            {"shows_failures", open.shows_failures()},
            {"shows_code", open.settings.shows_code()},
            {"takes_input", problem.input_route != InputRoute::none},
            {"takes_tries", problem.kind != Problem::Kind::interactive},
            {"takes_challenges", why_no_challenges(problem).empty()},
            {"fault", fault.empty() ? Json() : Json(call.told_of(fault))}};
}

http::Response list_problems(const Call& call) {
    return reply({{"problems", converted(call.problems(), [&](const OpenProblem& open) {
                       return problem_as_json(open, call);
                   })}});
}

http::Response show_problem(const Call& call) {
    OpenProblem open = call.problem(call.operand);
    Problem problem = open.problem();
    if (const auto& prepared = open.edition->prepared)
        problem.set_time_limit(prepared->limits().cpu_s);
    Json entry = problem_as_json(open, call);
    entry.update({{"statement", statement_as_json(problem)},
                  {"terms", visible(terms_text(problem, open.machine.languages()))},
                  {"examples", examples_as_json(*open.edition)},
                  {"languages", languages_as_json(problem, open.machine)}});
    return reply(entry);
}

http::Response set_up_problem(const Call& call) {
    const std::string name = call.problem(call.operand).served.name();
    const bool shows = call.body({"shows_failures"})["shows_failures"].flag();
    call.club.store.write(set_shows_failures, name, shows);
    return reply(Json::object());
}

http::Response judge_again(const Call& call) {
    const OpenProblem open = call.problem(call.operand);
    const auto round =
        call.parameter("round") ? call.id_parameter("round") : open.settings.round_id();
    call.club.store.write(give_up_revision, open.served.name(), round);
    call.club.judges.wake();
    return reply(Json::object(), Status::accepted);
}

}  // namespace

Routes problem_routes() {
    return {{"GET", "/api/problems", Access::member, list_problems},
            {"GET", "/api/problems/*", Access::member, show_problem},
            {"PUT", "/api/problems/*/settings", Access::organiser, set_up_problem},
            {"POST", "/api/problems/*/rejudge", Access::organiser, judge_again}};
}

}  // namespace judge::club
