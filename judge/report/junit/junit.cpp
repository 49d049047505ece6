#include "report/junit/junit.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "report/terminal/failure_text.hpp"
#include "report/terminal/score_text.hpp"
#include "results/run_index.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

void set(pugi::xml_node node, const char* name, std::string_view value) {
    node.append_attribute(name) = visible_line(value).c_str();
}

void set_time(pugi::xml_node node, double seconds) {
    set(node, "time", fmt::format("{:.3f}", seconds));
}

std::size_t count_below(pugi::xml_node node, const std::string& element) {
    return node.select_nodes(("descendant::" + element).c_str()).size();
}

/// Sets the totals that CI systems read, once a suite or the root has all its tests.
void set_totals(pugi::xml_node node, double seconds = 0) {
    node.append_attribute("tests") = count_below(node, "testcase");
    node.append_attribute("failures") = count_below(node, "failure");
    node.append_attribute("errors") = count_below(node, "error");
    set_time(node, seconds);
    // Jenkins' schema allows a count of skips on a suite, but not on the root.
    if (node.parent() != node.root())
        node.append_attribute("skipped") = count_below(node, "skipped");
}

pugi::xml_node add_named(pugi::xml_node parent, const char* element, std::string_view name) {
    pugi::xml_node child = parent.append_child(element);
    set(child, "name", name);
    return child;
}

pugi::xml_node add_test(pugi::xml_node suite, std::string_view name) {
    pugi::xml_node test = add_named(suite, "testcase", name);
    set(test, "classname", suite.attribute("name").value());
    return test;
}

/// Returns the seconds that its cases took.
double add_result(pugi::xml_node suite, const SubmissionResult& result, const Hints& hints) {
    pugi::xml_node test = add_test(suite, result.solution);
    double seconds = 0;
    for (const CaseResult& judged : result.cases) seconds += judged.wall_ms / 1000;
    set_time(test, seconds);

    if (!result.verdict && result.as_expected) {
        set(test.append_child("skipped"), "message", result.message);
    } else if (!result.as_expected) {
        const bool is_error = result.verdict == Verdict::JE || result.is_refused();
        pugi::xml_node failure = test.append_child(is_error ? "error" : "failure");
        set(failure, "type", verdict_text(result));
        set(failure, "message",
            fmt::format("{}: {}", verdict_text(result), first_line(result.message)));
        failure.text() = failure_text(result, hints).c_str();
    }
    if (result.score()) {
        test.append_child("system-out").text() =
            fmt::format("score {}\n{}", total_text(result), group_scores_text(result)).c_str();
    }
    return seconds;
}

void add_problem_error(pugi::xml_node root, const std::string& name, const std::string& text) {
    pugi::xml_node suite = add_named(root, "testsuite", name);
    pugi::xml_node error = add_test(suite, name).append_child("error");
    set(error, "type", "refused");
    set(error, "message", first_line(text));
    error.text() = visible(text).c_str();
    set_totals(suite);
}

/// One that broke has failed its own test already.
void add_regressions(pugi::xml_node root, const std::vector<Change>& changes) {
    pugi::xml_node suite;
    for (const Change& change : changes) {
        if (!change.is_regression || change.kind == "broke") continue;
        if (!suite) suite = add_named(root, "testsuite", "baseline");
        pugi::xml_node failure = add_test(suite, change.subject).append_child("failure");
        set(failure, "type", change.kind);
        set(failure, "message", change.kind + ": " + change.message);
    }
    if (suite) set_totals(suite);
}

}  // namespace

std::string junit_of(const RunReport& run, const Hints& hints,
                     const std::vector<Change>& since_baseline) {
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    set(declaration, "version", "1.0");
    set(declaration, "encoding", "UTF-8");
    pugi::xml_node root = add_named(document, "testsuites", "judge");
    double all_seconds = 0;
    const RunIndex index(run);
    for (const ProblemSummary& problem : run.problems) {
        pugi::xml_node suite = add_named(root, "testsuite", problem.name);
        double seconds = 0;
        for (const SubmissionResult* result : index.results_of(problem))
            seconds += add_result(suite, *result, hints);
        set_totals(suite, seconds);
        all_seconds += seconds;
    }
    for (const auto& [name, errors] : run.refused_problems)
        add_problem_error(root, name, FileError(errors).what());
    for (const ProblemSummary& problem : run.problems) {
        if (problem.unanswered.empty()) continue;
        add_problem_error(root, problem.name + " (unanswered)",
                          "these inputs have no answer: " + join(problem.unanswered, ", "));
    }
    add_regressions(root, since_baseline);
    set_totals(root, all_seconds);
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace judge
