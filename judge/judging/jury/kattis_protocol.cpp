// Exit 42 accepts and 43 rejects. All else that it has to say is in the files of its feedback
// folder.

#include "judging/jury/protocol.hpp"

#include "support/bounds.hpp"
#include "toolchain/work_files.hpp"

namespace judge {
namespace {

constexpr std::size_t longest_feedback = 16 * kib;
constexpr const char* next_input_file = "nextpass.in";
constexpr const char* message_file = "judgemessage.txt";

/// Passes add to one file, so only what this one added is taken, if it added anything.
std::string message_in(const fs::path& file, const FileSet& before) {
    const auto earlier = before.find(file.filename());
    const std::string_view old = earlier == before.end() ? std::string_view() : earlier->second;
    const std::string text = read_plain_file(file, old.size() + longest_feedback).value_or("");
    const std::size_t start = text.starts_with(old) && text != old ? old.size() : 0;
    return std::string(trim(std::string_view(text).substr(start)));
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

std::shared_ptr<const CaseData> next_pass(const RunRules& rules, const CaseData& data,
                                          const fs::path& folder, Check::Finding finding) {
    std::error_code absent;
    if (!fs::is_regular_file(fs::symlink_status(folder / next_input_file, absent))) return nullptr;
    if (finding != Check::Finding::accepted)
        throw JuryError("the checker rejects the output, but wrote {}", next_input_file);
    if (data.pass == rules.most_passes)
        throw JuryError("the checker asks for more than the problem's {} passes", data.pass);
    std::optional<FileSet> files = take_files(folder, {"*", ".*"}, rules.checker_limits);
    if (!files) throw JuryError("the checker left too much in its feedback folder");

    CaseData next{std::move(files->extract(next_input_file).mapped()), data.answer};
    next.pass = data.pass + 1;
    next.feedback = std::move(*files);
    next.feedback.merge(take_folders(folder));
    return std::make_shared<const CaseData>(std::move(next));
}

Check read_feedback(const JuryCall& call, Check::Finding finding) try {
    const fs::path folder = call.folder / "feedback";
    Check check{finding};
    if (fs::is_symlink(folder)) return check;
    check.team_message = message_in(folder / "teammessage.txt", call.data.feedback);
    check.message = message_in(folder / message_file, call.data.feedback);
    if (check.message.empty()) check.message = check.team_message;
    if (call.rules.most_passes > 1)
        check.next_pass = next_pass(call.rules, call.data, folder, finding);
    if (call.takes_points && check.is_accepted() && !check.next_pass)
        check.points = points_in(folder);
    return check;
} catch (const JuryError& fault) {
    return {Check::Finding::jury_failed, fault.what()};
}

class KattisProtocol : public JuryProtocol {
public:
    int accepting_exit() const override { return kattis_accepted; }

    Strings lay_out(const Question& question, const RunRules& rules, const fs::path& inside,
                    FileSet& files) const override {
        files["feedback/"];
        for (const auto& [name, bytes] : question.data.feedback) files["feedback/" + name] = bytes;
        Strings arguments = {inside / "input", inside / "answer", inside / "feedback/"};
        append(arguments, question.settings.checker_args);
        if (rules.source_access != SourceAccess::by_argument) return arguments;
        for (const auto& [name, text] : question.submitted) {
            files[name] = text;
            arguments.push_back(inside / name);
        }
        return arguments;
    }

    Check finding(const JuryCall& call, const Run& run) const override {
        if (run.exited_with(kattis_accepted)) return read_feedback(call, Check::Finding::accepted);
        if (run.exited_with(kattis_rejected))
            return rejection(run, read_feedback(call, Check::Finding::rejected));
        return call.failure(run, "; it must exit with 42 or 43", Advice::checker_protocol);
    }
};

}  // namespace

std::string message_of_earlier_passes(const CaseData& data) {
    const auto file = data.feedback.find(message_file);
    return file == data.feedback.end() ? ""
                                       : file->second.substr(0, longest_feedback * (data.pass - 1));
}

const JuryProtocol& kattis_protocol() {
    static const KattisProtocol protocol;
    return protocol;
}

}  // namespace judge
