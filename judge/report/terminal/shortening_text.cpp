#include "report/terminal/shortening_text.hpp"

#include "report/terminal/table.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

std::string kept_edits_text(const std::vector<KeptEdit>& edits) {
    constexpr std::size_t most_chars = 34;
    const auto code = [](const std::string& text) {
        return abridged(visible_line(text), most_chars);
    };
    Table table("rll");
    for (const KeptEdit& edit : edits) {
        const bool is_deletion = trim(edit.after).empty();
        table.add(
            {edit.won == 0 ? "0" : fmt::format("-{}", edit.won), edit.kind,
             is_deletion ? code(edit.before) : code(edit.before) + "  to  " + code(edit.after)});
    }
    return edits.empty() ? "" : indented(table.text(), "  ") + "\n";
}

std::string scrutiny_text(const Shortening& shortening, std::size_t cases) {
    const Scrutiny& scrutiny = shortening.scrutiny;
    if (!shortening.obstacle.empty())
        return fmt::format("only the cases were checked, since {}\n",
                           visible_line(shortening.obstacle));
    if (!shortening.doubt.empty())
        return fmt::format(
            "of valid inputs, only the cases were checked, since {}\n"
            "it also agrees with the original on {} like them, which a search made in {:.0f} s\n",
            visible_line(shortening.doubt), counted(scrutiny.inputs, "input"), scrutiny.seconds);
    std::string text =
        fmt::format("it passes the {}, and {} that a search made in {:.0f} s\n",
                    counted(cases, "case"), counted(scrutiny.inputs, "input"), scrutiny.seconds);
    if (scrutiny.inputs < Scrutiny::telling_inputs)
        text += "so few say little; run judge stress on it for longer\n";
    if (!scrutiny.slowest_ms) return text + "no input could be timed\n";
    return text +
           fmt::format("the slowest of {} takes it {}, and the original {}\n",
                       counted(scrutiny.timed_inputs, "timed input"),
                       duration_text(*scrutiny.slowest_ms),
                       scrutiny.original_ms ? duration_text(*scrutiny.original_ms) : "fails there");
}

std::string_view ending_of(const Shortening& shortening) {
    if (shortening.was_stopped || shortening.error) return "before the work was cut short";
    return shortening.ran_out_of_edits ? "and no edit is left" : "and more time may win more";
}

}  // namespace

std::string shortening_text(const Shortening& shortening, std::string_view unit,
                            std::size_t cases) {
    std::string effort =
        fmt::format("{} tried, {}", counted(shortening.tried, "version"), ending_of(shortening));
    if (shortening.dropped > 0)
        effort += fmt::format("\ndropped {} that later failed a case, or proved too slow on one",
                              counted(shortening.dropped, "version"));
    if (shortening.size >= shortening.original_size)
        return fmt::format("nothing shorter than {} was found; {}\n",
                           counted(shortening.original_size, unit), effort);
    return fmt::format("{}from {} to {}; {}\n{}", kept_edits_text(shortening.edits),
                       with_commas(shortening.original_size), counted(shortening.size, unit),
                       effort, scrutiny_text(shortening, cases));
}

}  // namespace judge
