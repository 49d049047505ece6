#include "judging/result.hpp"

#include <fmt/format.h>

#include "support/pattern.hpp"

namespace judge {
namespace {

const CaseResult* first_forbidden(const SubmissionResult& result) {
    for (const CaseResult& test : result.cases) {
        for (const Rule& rule : result.expectation.rules) {
            if (rule.permitted.empty() || contains(rule.permitted, test.verdict)) continue;
            if (glob_covers(rule.cases, test.id)) return &test;
        }
    }
    return nullptr;
}

/// What a rule asks of some case and gets from none; empty if it is met.
std::string unmet_demand(const Rule& rule, const std::vector<CaseResult>& cases) {
    bool has_verdict = rule.required.empty();
    bool has_message = rule.message.empty();
    for (const CaseResult& test : cases) {
        if (!glob_covers(rule.cases, test.id)) continue;
        has_verdict |= contains(rule.required, test.verdict);
        has_message |= test.message.find(rule.message) != std::string::npos;
    }
    const std::string where = rule.cases == "*" ? "" : " in " + rule.cases;
    if (!has_verdict) return fmt::format("no case{} got {}", where, verdicts_text(rule.required));
    if (!has_message) return fmt::format("no case{} gave the message \"{}\"", where, rule.message);
    return "";
}

std::string command_on(const CaseResult& test, Strings words, const Strings& naming_it) {
    if (words.empty()) return "";
    append(words, naming_it);
    if (test.seed != 1) append(words, {"--seed", std::to_string(test.seed)});
    return shell_line(words);
}

}  // namespace

std::string verdicts_text(const Verdicts& verdicts) {
    Strings names;
    for (const Verdict verdict : verdicts) names.emplace_back(name_of(verdict));
    return join(names, " or ");
}

const CaseResult* SubmissionResult::failing_case() const {
    const CaseResult* first = first_forbidden(*this);
    for (const CaseResult& test : cases) {
        if (test.verdict == Verdict::JE) return &test;
        if (!first && test.verdict != Verdict::AC) first = &test;
    }
    return first;
}

std::size_t SubmissionResult::cases_passed() const {
    return std::count_if(cases.begin(), cases.end(),
                         [](const CaseResult& test) { return test.verdict == Verdict::AC; });
}

double SubmissionResult::slowest_ms() const {
    double slowest = 0;
    for (const CaseResult& test : cases) slowest = std::max(slowest, test.cpu_ms);
    return slowest;
}

std::size_t SubmissionResult::peak_memory_kib() const {
    std::size_t peak = 0;
    for (const CaseResult& test : cases) peak = std::max(peak, test.memory_kib);
    return peak;
}

std::string SubmissionResult::repeat_command(const CaseResult& test) const {
    return command_on(test, again, {"--case", test.id});
}

std::string SubmissionResult::input_command(const CaseResult& test) const {
    return command_on(test, case_printer, {test.id});
}

void blame_the_problem(SubmissionResult& result, std::string_view fault) {
    result.verdict = Verdict::JE;
    result.as_expected = false;
    result.message = first_line(fault);
    result.details = trim(fault.substr(first_line(fault).size()));
}

void conclude(SubmissionResult& result, Coverage coverage) {
    const CaseResult* failing = result.failing_case();
    const Verdict verdict = failing ? failing->verdict : Verdict::AC;
    const Expectation& expectation = result.expectation;
    result.verdict = verdict;
    result.message = failing ? failing->id + ": " + failing->message : "";

    if (verdict == Verdict::JE || first_forbidden(result)) {
        result.as_expected = false;
    } else if (!expectation.rules.empty()) {
        result.as_expected = true;
        for (const Rule& rule : expectation.rules) {
            const std::string unmet = unmet_demand(rule, result.cases);
            if (unmet.empty() || coverage == Coverage::part) continue;
            result.as_expected = false;
            result.message = unmet;
        }
    } else {
        const bool is_undecided = coverage == Coverage::part && !expectation.is_accepted();
        result.as_expected = contains(expectation.verdicts, verdict) || is_undecided;
        if (!result.as_expected && !failing) {
            result.message =
                "passed every case, but must get " + verdicts_text(expectation.verdicts);
        }
    }
}

}  // namespace judge
