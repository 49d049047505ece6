#include "judging/explain/crash_report.hpp"

#include <charconv>

#include "support/pattern.hpp"

namespace judge {
namespace {

constexpr std::string_view undefined_mark = "runtime error: ";
constexpr std::string_view address_mark = "ERROR: AddressSanitizer: ";

std::string last_capture(const char* expression, std::string_view text) {
    const Strings captures = Pattern(expression).captures(text);
    return captures.empty() ? "" : captures.back();
}

/// The runtime and the library say why they abort before the sanitizer says where.
std::string cause_of_abort(std::string_view before) {
    const std::string thrown = last_capture("throwing an instance of '(.*)'$", before);
    if (!thrown.empty()) {
        const std::string what = last_capture("^  what\\(\\): +(.*)", before);
        return "uncaught " + thrown + (what.empty() ? "" : ": " + what);
    }
    const std::string claim = last_capture("Assertion [`'](.*)' failed", before);
    if (claim.empty()) return "abort was called";
    const bool is_about_an_index =
        Pattern("^__(n|pos|idx) <=? (this->)?size\\(\\)$").found_in(claim);
    const char* meaning = is_about_an_index ? "index out of bounds: "
                          : Pattern("^!(this->)?empty\\(\\)$").found_in(claim) ? "it is empty: "
                                                                               : "";
    return fmt::format("{}assertion `{}` failed", meaning, claim);
}

std::string cause_of_bad_access(std::string_view report) {
    std::string kind = last_capture("^SUMMARY: AddressSanitizer: ([^ ]+)", report);
    const std::string access = lower_case(last_capture("\\<(READ|WRITE) (of size|memory)", report));
    if (kind.empty()) return std::string(first_line(report));
    if (access.empty()) return kind;
    const bool is_out_of_bounds = kind.ends_with("overflow") || kind.ends_with("underflow");
    const std::string where =
        last_capture(" is located ([0-9]+ bytes .* (region|variable '[^']*'))", report);
    return fmt::format("{} {} ({}){}", is_out_of_bounds ? "out-of-bounds" : "invalid", access, kind,
                       where.empty() ? "" : ", " + where);
}

/// Gives the crash the innermost of the report's frames that is in the user's files.
void add_place(const Program& program, std::string_view report, Crash& crash) {
    // Later stacks say where the memory came from.
    const std::string_view stack = report.substr(0, report.find("\n\n"));
    for (const std::string& frame : Pattern("^ +#[0-9]+ (.*:[0-9]+)").captures(stack)) {
        const std::size_t colon = frame.rfind(':');
        const std::string path = fs::path(frame.substr(0, colon)).lexically_normal();
        const auto file = program.files.find(path);
        if (file == program.files.end() || path == program.driver) continue;

        const bool is_entry = path == program.entry || path == program.local_entry;
        if (crash.file.empty()) {
            crash.file = program.in_users_terms(path);
            if (const std::string near = fs::proximate(crash.file);
                !is_entry && near.size() < crash.file.size())
                crash.file = near;
            std::from_chars(frame.data() + colon + 1, frame.data() + frame.size(), crash.line);
            const auto lines = split_lines(file->second);
            if (crash.line - 1 < lines.size()) crash.code = trim(lines[crash.line - 1]);
        } else if (is_entry) {
            crash.caller = program.in_users_terms(path) + frame.substr(colon);
        }
        if (is_entry) return;
    }
}

}  // namespace

std::optional<Crash> read_crash_report(const Program& program, std::string_view errors) {
    // One more than the place, so that npos becomes the least.
    const std::size_t undefined = errors.rfind(undefined_mark) + 1;
    const std::size_t address = errors.rfind(address_mark) + 1;
    if (undefined + address == 0) return std::nullopt;

    const std::size_t start = std::max(undefined, address) - 1;
    const std::string_view report =
        errors.substr(start + (undefined > address ? undefined_mark : address_mark).size());
    Crash crash;
    crash.cause = undefined > address          ? std::string(first_line(report))
                  : report.starts_with("ABRT") ? cause_of_abort(errors.substr(0, start))
                                               : cause_of_bad_access(report);
    add_place(program, report, crash);
    return crash;
}

std::string summary_of(const Crash& crash) {
    return crash.file.empty() ? crash.cause
                              : fmt::format("{}:{}: {}", crash.file, crash.line, crash.cause);
}

void explain_debug_run(const Program& program, Run& run, CaseResult& result) {
    if (!program.build.is_debug() || result.verdict != Verdict::RE) return;
    const auto crash = read_crash_report(program, run.errors);
    if (!crash) return;
    result.crash = std::make_shared<Crash>(*crash);
    result.message = summary_of(*crash);
    result.advice = Advice::none;
    const auto banners =
        Pattern("^(AddressSanitizer:DEADLYSIGNAL|={65}| +#0 .*)$").matches(run.errors);
    if (!banners.empty()) run.errors.resize(banners.front().data() - run.errors.data());
}

}  // namespace judge
