#include "formats/marks.hpp"

#include "support/bounds.hpp"
#include "support/diagnostic.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/pattern.hpp"

namespace judge {
namespace {

void add_marked_verdicts(const std::string& names, Verdicts& verdicts) {
    using enum Verdict;
    static const std::map<std::string, Verdicts> meanings = {
        {"correct", {AC}},        {"accepted", {AC}},
        {"wrong_answer", {WA}},   {"no_output", {WA}},
        {"timelimit", {TLE}},     {"time_limit_exceeded", {TLE}},
        {"run_error", {RE, MLE}}, {"run_time_error", {RE, MLE}},
        {"output_limit", {OLE}},  {"compiler_error", {CE}}};
    const std::string words = replace_all(replace_all(lower_case(names), "-", "_"), ",", " ");
    for (const std::string& name : split_words(words)) {
        if (meanings.contains(name)) append(verdicts, meanings.at(name));
    }
}

}  // namespace

Marks read_marks(const fs::path& solution) {
    static const Pattern score_mark("@EXPECTED_SCORE@: *(-?[0-9]+(\\.[0-9]+)?)");
    static const Pattern verdict_mark("@EXPECTED_RESULTS@: *([A-Za-z_, -]*)");
    Marks marks;
    try {
        for (const fs::path& file : files_at(solution)) {
            const std::string text = to_utf8(read_file(file, max_source_bytes), file);
            for (const std::string& score : score_mark.captures(text))
                marks.score = parse_number(score);
            for (const std::string& names : verdict_mark.captures(text))
                add_marked_verdicts(names, marks.verdicts);
        }
    } catch (const FileError&) {
        return {};
    }
    return marks;
}

}  // namespace judge
