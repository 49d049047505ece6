#include "report/json/json_report.hpp"
#include "support/base64.hpp"
#include "support/encoding.hpp"

namespace judge {

Json as_json(const Shortening& shortening, const RunReport& run) {
    const auto edit_as_json = [](const KeptEdit& edit) {
        return Json{{"kind", visible(edit.kind)},
                    {"before", visible(edit.before)},
                    {"after", visible(edit.after)},
                    {"won", edit.won}};
    };
    const auto refutation_as_json = [](const Refutation& refutation) {
        return Json{{"verdict", name_of(refutation.verdict)},
                    {"input_base64", base64(refutation.data.input)}};
    };
    const auto ms_as_json = [](std::optional<double> ms) {
        return ms ? Json(rounded_ms(*ms)) : Json();
    };
    const Scrutiny& scrutiny = shortening.scrutiny;
    Json report = as_json(run);
    report["shortening"] = {
        {"original_size", shortening.original_size},
        {"size", shortening.size},
        {"tried", shortening.tried},
        {"edits", converted(shortening.edits, edit_as_json)},
        {"obstacle", shortening.obstacle.empty() ? Json() : Json(visible(shortening.obstacle))},
        {"doubt", shortening.doubt.empty() ? Json() : Json(visible(shortening.doubt))},
        {"searched_inputs", scrutiny.inputs},
        {"timed_inputs", scrutiny.timed_inputs},
        {"slowest_ms", ms_as_json(scrutiny.slowest_ms)},
        {"original_ms", ms_as_json(scrutiny.original_ms)},
        {"dropped", shortening.dropped},
        {"refutations", converted(shortening.refutations, refutation_as_json)}};
    return report;
}

}  // namespace judge
