#include "judging/jury/feedback.hpp"

#include "support/bounds.hpp"
#include "toolchain/work_files.hpp"

namespace judge {
namespace {

constexpr std::size_t longest_feedback = 16 * kib;
constexpr const char* next_input_file = "nextpass.in";

/// Passes add to one file, so only what this one added is taken, if it added anything.
std::string message_in(const fs::path& folder, const FileSet& before) {
    for (const char* name : {"judgemessage.txt", "teammessage.txt"}) {
        const auto earlier = before.find(name);
        const std::string_view old = earlier == before.end() ? std::string_view() : earlier->second;
        const std::string text =
            read_plain_file(folder / name, old.size() + longest_feedback).value_or("");
        const std::size_t start = text.starts_with(old) && text != old ? old.size() : 0;
        const std::string_view message = trim(std::string_view(text).substr(start));
        if (!message.empty()) return std::string(message);
    }
    return "";
}

std::optional<Points> points_in(const fs::path& folder) {
    std::optional<Points> points;
    for (const auto& [name, unit] : {std::pair("score.txt", Points::Unit::points),
                                     {"score_multiplier.txt", Points::Unit::share_of_case}}) {
        const auto text = read_plain_file(folder / name, kib);
        if (!text) continue;
        if (points) throw JuryError("the checker wrote both score.txt and {}", name);
        const std::optional<double> amount = parse_number(trim(*text));
        if (!amount) throw JuryError("the checker's {} is not one number: {}", name, *text);
        points = {*amount, unit};
    }
    return points;
}

std::shared_ptr<const CaseData> next_pass(const Problem& problem, const CaseData& data,
                                          const fs::path& folder, Check::Finding finding) {
    std::error_code absent;
    if (!fs::is_regular_file(fs::symlink_status(folder / next_input_file, absent))) return nullptr;
    if (finding != Check::Finding::accepted)
        throw JuryError("the checker rejects the output, but wrote {}", next_input_file);
    if (data.pass == problem.most_passes)
        throw JuryError("the checker asks for more than the problem's {} passes", data.pass);
    std::optional<FileSet> files = take_files(folder, {"*", ".*"}, problem.checker_limits);
    if (!files) throw JuryError("the checker left too much in its feedback folder");

    CaseData next{std::move(files->extract(next_input_file).mapped()), data.answer};
    next.pass = data.pass + 1;
    next.feedback = std::move(*files);
    return std::make_shared<const CaseData>(std::move(next));
}

}  // namespace

Check read_feedback(const Problem& problem, const CaseData& data, const fs::path& folder,
                    Check::Finding finding) try {
    Check check{finding};
    if (fs::is_symlink(folder)) return check;
    check.message = message_in(folder, data.feedback);
    if (problem.most_passes > 1) check.next_pass = next_pass(problem, data, folder, finding);
    if (problem.is_scored() && check.is_accepted() && !check.next_pass)
        check.points = points_in(folder);
    return check;
} catch (const JuryError& fault) {
    return {Check::Finding::jury_failed, fault.what()};
}

}  // namespace judge
