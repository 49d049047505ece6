#include "report/terminal/failure_text.hpp"

#include <fmt/format.h>

#include "judging/explain/crash_report.hpp"
#include "report/terminal/table.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

constexpr std::size_t compared_lines = 12;
constexpr std::size_t compared_width = 40;
constexpr std::size_t full_width = 160;

std::string with_spaces_shown(std::string_view line) {
    return replace_all(visible_line(line), " ", "·");
}

std::string clipped(const std::string& line, std::size_t width) {
    return display_width(line) <= width ? line : std::string(first_columns(line, width - 1)) + "…";
}

/// Whether a reader could not tell the white space from how it looks.
bool has_odd_spaces(std::string_view text) {
    return text.starts_with(' ') || text.find("  ") != std::string::npos ||
           text.find(" \n") != std::string::npos || text.find("\n ") != std::string::npos;
}

std::string size_note(const Excerpt& excerpt, std::size_t first, std::size_t shown) {
    if (excerpt.total_bytes == 0) return " (empty)";
    if (shown == excerpt.total_lines) return "";
    return fmt::format(" (lines {}-{} of {})", with_commas(first), with_commas(first + shown - 1),
                       with_commas(excerpt.total_lines));
}

bool is_cut_in_print(const Excerpt& input) {
    const auto lines = split_lines(input.text);
    const auto is_long = [](std::string_view line) { return line.size() > full_width; };
    return input.is_cut() || lines.size() > usual_input_lines ||
           std::any_of(lines.begin(), lines.end(), is_long);
}

std::string input_text(const Excerpt& input, std::size_t most_lines) {
    auto lines = split_lines(input.text);
    if (input.is_cut() && lines.size() > 1) lines.pop_back();
    lines.resize(std::min(lines.size(), most_lines));
    const bool shows_spaces = has_odd_spaces(input.text);
    std::string text = "input" + size_note(input, 1, lines.size()) + "\n";
    for (const std::string_view line : lines) {
        text += "  " + clipped(shows_spaces ? with_spaces_shown(line) : visible(line), full_width) +
                "\n";
    }
    return text;
}

/// One side of the comparison: the lines about the first difference, or else the first lines.
struct Column {
    Column(const std::string& name, const Excerpt& excerpt) {
        const std::string_view text = excerpt.text;
        const std::string_view before = text.substr(0, excerpt.mark.value_or(0));
        const std::size_t marked_line = std::count(before.begin(), before.end(), '\n');
        const std::string_view lead = before.substr(before.rfind('\n') + 1);
        const std::size_t first = marked_line < compared_lines ? 0 : marked_line - 3;
        const auto all = split_lines(text);
        for (std::size_t i = first; i < std::min(all.size(), first + compared_lines); ++i) {
            lines.push_back(clipped(with_spaces_shown(all[i]), compared_width));
        }
        heading = name + size_note(excerpt, excerpt.first_line + first, lines.size());
        if (excerpt.mark) {
            mark(marked_line - first, lead, first_line(text.substr(before.size())),
                 excerpt.offset > 0 && marked_line == 0);
        }
    }

    void mark(std::size_t line, std::string_view lead, std::string_view rest,
              bool starts_mid_line) {
        std::string start = with_spaces_shown(lead);
        const std::size_t length = display_width(start);
        if (length > compared_width / 2 || starts_mid_line) {
            start = "…" +
                    start.substr(
                        first_columns(start, length - std::min(length, compared_width / 2)).size());
        }
        lines.resize(std::max(lines.size(), line + 1));
        lines[line] = clipped(start + with_spaces_shown(rest), compared_width);
        caret_line = line;
        caret = std::string(display_width(start), ' ') + "^";
    }

    std::string line(std::size_t index) const { return index < lines.size() ? lines[index] : ""; }
    std::string caret_at(std::size_t index) const { return index == caret_line ? caret : ""; }

    std::string heading;
    Strings lines;
    std::size_t caret_line = SIZE_MAX;
    std::string caret;
};

std::string comparison_text(const Evidence& evidence) {
    const Column answer(evidence.answer_is_one_of_many ? "the jury's answer" : "answer",
                        evidence.answer);
    const Column output("output", evidence.output);
    Table table("lll", " ");
    table.add({answer.heading, " |", output.heading});
    for (std::size_t i = 0; i < std::max(answer.lines.size(), output.lines.size()); ++i) {
        table.add({"  " + answer.line(i), " |", "  " + output.line(i)});
        if (i != answer.caret_line && i != output.caret_line) continue;
        table.add({"  " + answer.caret_at(i), " |", "  " + output.caret_at(i)});
    }
    return table.text();
}

/// A long log keeps its start and its end, since one toolchain puts the cause first and another
/// last.
std::string log_text(std::string_view log) {
    constexpr std::size_t kept_at_each_end = 12;
    const auto lines = split_lines(trim_end(log));
    std::string text;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (i == kept_at_each_end && lines.size() > 2 * kept_at_each_end + 1) {
            text += "  [" + counted(lines.size() - 2 * kept_at_each_end, "line") + " left out]\n";
            i = lines.size() - kept_at_each_end;
        }
        text += "  " + clipped(visible(lines[i]), 2 * full_width) + "\n";
    }
    return text;
}

}  // namespace

std::string evidence_text(const Evidence& evidence, std::size_t input_lines) {
    std::string text = input_text(evidence.input, input_lines);
    if (!evidence.dialogue.empty()) {
        text += "dialogue of a second run (< to the solution, > from it)\n" +
                log_text(evidence.dialogue);
    } else if (evidence.answer.total_bytes + evidence.output.total_bytes > 0) {
        text += comparison_text(evidence);
    }
    if (!trim(evidence.errors).empty()) text += "stderr\n" + log_text(evidence.errors);
    return text;
}

std::string unanswered_text(const Evidence& evidence) {
    std::string text = input_text(evidence.input, usual_input_lines) + "output" +
                       (evidence.output.total_bytes == 0 ? " (empty)\n" : "\n") +
                       log_text(evidence.output.text) +
                       (evidence.output.is_cut() ? "  [cut short; judge try prints it all]\n" : "");
    if (!trim(evidence.errors).empty()) text += "stderr\n" + log_text(evidence.errors);
    return text;
}

std::string crash_text(const Crash& crash) {
    std::string text = visible_line(summary_of(crash)) + "\n";
    if (!crash.code.empty())
        text += fmt::format("  {} | {}\n", crash.line, clipped(visible(crash.code), full_width));
    if (!crash.caller.empty()) text += "  called from " + visible_line(crash.caller) + "\n";
    return text;
}

std::string notes_text(const SubmissionResult& result) {
    const std::string notes = result.notes_text();
    return notes.empty() ? "" : visible_line(notes) + "\n";
}

std::string failure_text(const SubmissionResult& result, const Hints& hints) {
    std::string text = log_text(result.details);
    const auto add_line = [&](std::string_view label, const std::string& line) {
        if (!line.empty()) text += fmt::format("{}: {}\n", label, visible_line(line));
    };
    const CaseResult* test = result.failing_case();
    if (test && test->message.find('\n') != std::string::npos) {
        text += "reason\n" + log_text(test->message);
    }
    if (test && test->evidence) {
        text += evidence_text(*test->evidence);
        if (is_cut_in_print(test->evidence->input)) {
            add_line("whole input", hints.print_input(result, *test));
        }
    }
    if (test && test->crash) text += crash_text(*test->crash);
    add_line("hint", hints.on(result.advice));
    if (test) add_line("again", hints.judge_again(result, test));
    return text;
}

}  // namespace judge
