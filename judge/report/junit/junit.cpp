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

bool is_error(const SubmissionResult& result) {
    return result.verdict == Verdict::JE || result.is_refused();
}

/// Sets the totals that CI systems read from both a suite and the root.
struct Totals {
    int tests = 0;
    int failures = 0;
    int errors = 0;
    int skipped = 0;
    double seconds = 0;

    void add(const SubmissionResult& result) {
        ++tests;
        skipped += !result.verdict && result.as_expected ? 1 : 0;
        errors += is_error(result) ? 1 : 0;
        failures += !is_error(result) && !result.as_expected ? 1 : 0;
        for (const CaseResult& test : result.cases) seconds += test.wall_ms / 1000;
    }

    void write_time(pugi::xml_node node) const {
        set(node, "time", fmt::format("{:.3f}", seconds));
    }

    void write(pugi::xml_node node) const {
        node.append_attribute("tests") = tests;
        node.append_attribute("failures") = failures;
        node.append_attribute("errors") = errors;
        write_time(node);
    }

    /// Jenkins' schema allows a count of skips on a suite, but not on the root.
    void write_to_suite(pugi::xml_node suite) const {
        write(suite);
        suite.append_attribute("skipped") = skipped;
    }
};

void add_test(pugi::xml_node suite, const SubmissionResult& result, const Hints& hints) {
    pugi::xml_node test = suite.append_child("testcase");
    set(test, "name", result.solution);
    set(test, "classname", result.problem);
    Totals own;
    own.add(result);
    own.write_time(test);
    if (!result.verdict && result.as_expected) {
        set(test.append_child("skipped"), "message", result.message);
    } else if (!result.as_expected) {
        pugi::xml_node failure = test.append_child(is_error(result) ? "error" : "failure");
        set(failure, "type", verdict_text(result));
        set(failure, "message",
            fmt::format("{}: {}", verdict_text(result), first_line(result.message)));
        failure.text() = failure_text(result, hints).c_str();
    }
    if (!result.score()) return;
    const std::string score =
        fmt::format("score {}\n{}", total_text(result), group_scores_text(result));
    test.append_child("system-out").text() = score.c_str();
}

void add_refused_problem(pugi::xml_node root, const RefusedProblem& problem) {
    pugi::xml_node suite = root.append_child("testsuite");
    set(suite, "name", problem.name);
    pugi::xml_node test = suite.append_child("testcase");
    set(test, "name", problem.name);
    set(test, "classname", problem.name);
    pugi::xml_node error = test.append_child("error");
    const std::string text = FileError(problem.errors).what();
    set(error, "type", "refused");
    set(error, "message", first_line(text));
    error.text() = visible(text).c_str();
    Totals{.tests = 1, .errors = 1}.write_to_suite(suite);
}

/// Returns how many there are. One that broke has failed its own test already.
int add_regressions(pugi::xml_node root, std::vector<Change> changes) {
    std::erase_if(changes, [](const Change& change) {
        return !change.is_regression || change.kind == "broke";
    });
    if (changes.empty()) return 0;
    pugi::xml_node suite = root.append_child("testsuite");
    set(suite, "name", "baseline");
    for (const Change& change : changes) {
        pugi::xml_node test = suite.append_child("testcase");
        set(test, "name", change.subject);
        set(test, "classname", "baseline");
        pugi::xml_node failure = test.append_child("failure");
        set(failure, "type", change.kind);
        set(failure, "message", change.kind + ": " + change.message);
    }
    const auto count = static_cast<int>(changes.size());
    Totals{.tests = count, .failures = count}.write_to_suite(suite);
    return count;
}

}  // namespace

std::string junit_of(const RunReport& run, const Hints& hints,
                     const std::vector<Change>& since_baseline) {
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    set(declaration, "version", "1.0");
    set(declaration, "encoding", "UTF-8");
    pugi::xml_node root = document.append_child("testsuites");
    set(root, "name", "judge");
    Totals all;
    const RunIndex index(run);
    for (const ProblemSummary& problem : run.problems) {
        pugi::xml_node suite = root.append_child("testsuite");
        set(suite, "name", problem.name);
        Totals totals;
        for (const SubmissionResult* result : index.results_of(problem)) {
            add_test(suite, *result, hints);
            totals.add(*result);
            all.add(*result);
        }
        totals.write_to_suite(suite);
    }
    std::vector<RefusedProblem> refused = run.refused_problems;
    for (const ProblemSummary& problem : run.problems) {
        if (problem.unanswered.empty()) continue;
        const std::string text = "these inputs have no answer: " + join(problem.unanswered, ", ");
        refused.push_back({problem.name + " (unanswered)", {{Severity::error, "", 0, text}}});
    }
    for (const RefusedProblem& problem : refused) {
        add_refused_problem(root, problem);
        ++all.tests;
        ++all.errors;
    }
    const int regressions = add_regressions(root, since_baseline);
    all.tests += regressions;
    all.failures += regressions;
    all.write(root);
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace judge
