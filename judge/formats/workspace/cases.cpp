// A workspace's cases: the pairs in its folders, the lines of "generated", and which are samples.
#include "formats/workspace/problem_json.hpp"

#include <span>

#include "formats/workspace/workspace.hpp"
#include "support/bounds.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

class CaseReader {
public:
    CaseReader(const JsonValue& json, const LanguageTable& languages, Draft& draft)
        : json_(json), languages_(languages), draft_(draft) {}

    /// Groups that are only stored come first. Any other stands where its first line does, and
    /// starts with its stored cases.
    void read() {
        Strings generated;
        std::map<std::string, std::vector<JsonValue>> lines;
        attempt([&] {
            for (const JsonValue& line : json_.items_of("generated")) {
                attempt([&] {
                    const std::string group = group_of(line);
                    if (lines[group].empty()) generated.push_back(group);
                    lines[group].push_back(line);
                });
            }
        });
        std::vector<fs::path> folders = list_folder(problem_.folder);
        std::stable_partition(folders.begin(), folders.end(),
                              [](const fs::path& folder) { return folder.filename() == "fixed"; });
        for (const fs::path& folder : folders) {
            if (!lines.contains(folder.filename())) attempt([&] { read_folder(folder); });
        }
        for (const std::string& group : generated) read_group(group, lines[group]);
        if (problem_.input_route == InputRoute::none)
            problem_.why_no_cases =
                FileError(problem_.folder, "has no cases", "add fixed/output.ans");
    }

private:
    void attempt(const std::function<void()>& step) { draft_.diagnostics.attempt(step); }

    static std::string group_of(const JsonValue& line) {
        line.allow_only({"group", "count", "sizes", "args", "answer", "generator"});
        std::string name = line["group"].text();
        if (!is_plain_name(name))
            line["group"].fail("must be a name of letters, digits and dashes");
        return name;
    }

    void read_folder(const fs::path& folder) {
        if (extension_of(folder) == ".in") {
            draft_.diagnostics.refuse(folder, "is in no group",
                                      "move it into a folder such as fixed/");
        }
        add_pairs_below(folder, draft_);
    }

    void read_group(const std::string& name, const std::vector<JsonValue>& lines) {
        const std::size_t first = problem_.cases.size();
        attempt([&] { read_folder(problem_.folder / name); });
        stored_.clear();
        for (const Case& test : std::span(problem_.cases).subspan(first)) stored_.insert(test.id);
        next_index_ = 0;
        for (const JsonValue& line : lines) attempt([&] { read_line(line, draft_.group(name)); });
    }

    void read_line(const JsonValue& line, std::size_t group) {
        const auto stated_count = line.find("count");
        const int count = stated_count ? stated_count->integer(1, max_case_count) : 1;
        draft_.make_room_for(count);
        Strings args;
        line.read_into("args", args);
        const InputMaker input_at = inputs_of(line, args, group, count);
        const auto answer = answer_of(line);
        const auto* stated = std::get_if<StatedText>(&answer);
        draft_.count_expansion(count * (size_of(args) + (stated ? stated->text->size() : 0)));

        for (int place = 0; place < count; ++place, ++next_index_) {
            const std::string id = fmt::format("{}/{:03}", problem_.groups[group].id, next_index_);
            if (stored_.contains(id))
                line.fail("makes a case called " + id + ", which is also stored",
                          "rename that file");
            problem_.cases.push_back({id, group, input_at(place), answer});
        }
    }

    using InputMaker = std::function<decltype(Case::input)(int place_in_line)>;

    InputMaker inputs_of(const JsonValue& line, const Strings& args, std::size_t group, int count) {
        const auto mentions = [&](const char* mark) {
            return join(args, " ").find(mark) != std::string::npos;
        };
        const bool is_template = mentions("{seed}") || mentions("{size}");
        if (!is_template && !line.find("sizes")) {
            if (count > 1)
                line.fail("would make one input again and again",
                          R"(give it "sizes", or {seed} among its "args")");
            ScriptedInput input{std::make_shared<const ScriptedInput::Call>(
                ScriptedInput::Call{place_of(line, problem_.script_generators), args})};
            return [input](int) { return input; };
        }
        const auto [smallest, largest] =
            line.find("sizes") || mentions("{size}") ? sizes_of(line["sizes"]) : Sizes();
        const auto mode = std::make_shared<const GeneratorMode>(
            GeneratorMode{place_of(line, problem_.generators), args, is_template});
        return [=, this, from = smallest, to = largest](int place) {
            return GeneratedInput{mode, group, next_index_, spread_size(from, to, place, count)};
        };
    }

    using Sizes = std::pair<std::int64_t, std::int64_t>;

    static Sizes sizes_of(const JsonValue& value) {
        constexpr std::int64_t largest_size = 1'000'000'000'000;
        const auto sizes = value.items();
        if (sizes.size() != 2) value.fail("must be [SMALLEST, LARGEST]");
        const std::int64_t smallest = sizes[0].integer(0, largest_size);
        return {smallest, sizes[1].integer(smallest, largest_size)};
    }

    /// That of the line's generator among these, to which it is added if it is new.
    std::size_t place_of(const JsonValue& line, std::vector<JurySource>& generators) const {
        const auto name = line.find("generator");
        if (!name && own_generator_.empty())
            line.fail("needs a generator", fmt::format("add generators/{}.cpp", problem_.name));
        const fs::path file =
            name ? named_file(*name, problem_.workspace / "generators") : own_generator_;
        for (std::size_t index = 0; index < generators.size(); ++index) {
            if (generators[index].source.path == file) return index;
        }
        generators.push_back(workspace_program(file, problem_, languages_));
        return generators.size() - 1;
    }

    decltype(Case::answer) answer_of(const JsonValue& line) const {
        if (const auto stated = line.find("answer")) {
            return StatedText{
                std::make_shared<const std::string>(clean_text(stated->text(), problem_.folder))};
        }
        if (json_.find("interactor") && !json_.find("checker"))
            return StatedText{std::make_shared<const std::string>()};
        if (!json_.find("reference"))
            line.fail("needs a solution for its answers", "name one in \"reference\"");
        return ReferenceAnswer();
    }

    const JsonValue& json_;
    const LanguageTable& languages_;
    Draft& draft_;
    Problem& problem_ = draft_.problem;
    const fs::path own_generator_ =
        problem_.generators.empty() ? fs::path() : problem_.generators[0].source.path;

    // Of the group that is being read.
    std::set<std::string> stored_;
    int next_index_ = 0;
};

/// Whether the name is that of any case or group.
bool mark_as_samples(const std::string& name, Problem& problem) {
    bool is_known = false;
    for (Case& test : problem.cases) {
        if (is_named_by(test, name)) is_known = test.is_sample = true;
    }
    return is_known;
}

}  // namespace

std::int64_t spread_size(std::int64_t smallest, std::int64_t largest, int index, int count) {
    if (count == 1) return largest;
    const std::int64_t choices = largest - smallest + 1;
    // Each size gets an equal share if there are cases enough; either way both ends are reached.
    if (count >= choices) return smallest + index * choices / count;
    return smallest + index * (choices - 1) / (count - 1);
}

void read_cases(const JsonValue& json, const LanguageTable& languages, Draft& draft) {
    CaseReader(json, languages, draft).read();
}

void read_samples(const JsonValue& json, Draft& draft) {
    Problem& problem = draft.problem;
    json.read_into("example", problem.example);
    for (const JsonValue& name : json.items_of("samples")) {
        if (problem.example.empty()) problem.example = name.text();
        if (mark_as_samples(name.text(), problem) || draft.diagnostics.has_errors()) continue;
        name.fail("is no case or group",
                  suggest(name.text(),
                          converted(problem.cases, [](const Case& test) { return test.id; })));
    }
    if (!problem.example.empty()) {
        mark_as_samples(problem.example, problem);
    } else if (!json.find("samples") && !problem.interactor && !problem.cases.empty()) {
        problem.cases.front().is_sample = true;
    }
    for (const fs::path& file : list_folder(problem.folder)) {
        if (extension_of(file) != ".interaction") continue;
        if (!problem.interactor)
            throw FileError(file, "is a dialogue, but the problem has no interactor", "remove it");
        problem.sample_dialogues.push_back(file);
    }
}

}  // namespace judge
