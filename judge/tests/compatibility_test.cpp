// What earlier releases wrote and answered must still hold. releases/README.md says what is kept.
#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "support/pattern.hpp"
#include "tests/support/space.hpp"

namespace judge::test {
namespace {

using Json = nlohmann::json;

const Strings measurements = {"cpu_ms",     "wall_ms",      "time_ms",         "memory_kib",
                              "median_ms",  "ratio",        "ratio_interval",  "comparison",
                              "could_tell", "slowest_case", "slowest_case_ms", "rounds_ms",
                              "unbeaten",   "tried",        "reused",          "isolation"};
const Strings sentences = {"message", "notes", "details", "conclusion"};
const Strings audit_parts = {"checks", "findings", "mutants"};  // a later audit may try more
const Strings hashes_of_rules = {"rules_hash", "plan_hash", "revision"};

/// Such a field must keep only its type. A bench counts its `rounds`, and a club lists them.
bool varies(const std::string& name, const Json& value) {
    return contains(measurements, name) || contains(sentences, name) ||
           contains(audit_parts, name) || contains(hashes_of_rules, name) ||
           (name == "rounds" && value.is_number());
}

/// Fields may be added, but each recorded one must be there with its value.
void check_holds(const Json& now, const Json& recorded, const std::string& place) {
    INFO(place);
    if (recorded.is_object()) {
        for (const auto& field : recorded.items()) {
            const std::string inner = place + "." + field.key();
            REQUIRE_MESSAGE(now.contains(field.key()), inner);
            const Json& value = now[field.key()];
            if (!varies(field.key(), field.value())) {
                check_holds(value, field.value(), inner);
                continue;
            }
            CHECK_MESSAGE(std::string(value.type_name()) == field.value().type_name(), inner);
        }
    } else if (recorded.is_array()) {
        REQUIRE(now.size() == recorded.size());
        for (std::size_t i = 0; i < recorded.size(); ++i) {
            check_holds(now[i], recorded[i], place + "[" + std::to_string(i) + "]");
        }
    } else {
        CHECK(now.dump() == recorded.dump());
    }
}

class Release : public Space {
public:
    explicit Release(const fs::path& archive) {
        REQUIRE(run({"tar", "-xf", archive, "-C", path()}).code == 0);
    }

    Json recorded(const std::string& name) const { return Json::parse(read(path() / name)); }

    Call call_in(const std::string& folder) const {
        Call inside = call();
        inside.folder = path() / folder;
        return inside;
    }

    Finished in_workspace(const Strings& words) const {
        return run(command(words), call_in("workspace"));
    }
};

/// Today's server, on a release's store.
class OldClub {
public:
    explicit OldClub(const Release& release)
        : record_(release.recorded("club.json")),
          server_(release.command(serve_words()), release.call_in("club")) {
        REQUIRE(eventually([&] { return has(server_.output_so_far(), "Ctrl-C ends"); }));
        address_ =
            Pattern(R"((http://127\.0\.0\.1:[0-9]+))").captures(server_.output_so_far()).at(0);
    }

    const Json& record() const { return record_; }

    std::string ask(const std::string& path, const Strings& options) const {
        Strings words = {"curl", "-sS", "--fail-with-body", "--noproxy", "*", address_ + path};
        append(words, options);
        const Finished finished = run(words);
        REQUIRE_MESSAGE(finished.code == 0, path, ": ", finished);
        return finished.out;
    }

    std::string answer_to(const Json& question) const {
        const std::string token = record_["tokens"][question["member"].get<std::string>()];
        return ask(question["path"], {"-H", "Authorization: Bearer " + token});
    }

    /// Whether nothing waits to be judged, or to be judged again.
    bool is_settled() const {
        const Json board = Json::parse(answer_to({{"member", "gold"}, {"path", "/api/board"}}));
        return board["stale"] == 0 &&
               Json::parse(answer_to(record_["waiting"]))["progress"].is_null();
    }

    void check_answer(const Json& question) const {
        const std::string now = answer_to(question);
        if (question.contains("text")) CHECK(now == question["text"].get<std::string>());
        if (question.contains("json"))
            check_holds(Json::parse(now), question["json"], question["path"]);
    }

private:
    Strings serve_words() const {
        Strings words = {"serve", "--port", "0"};
        append(words, record_["served"].get<Strings>());
        return words;
    }

    Json record_;
    Process server_;
    std::string address_;
};

/// Takes out what tells that a verdict is being made again, as it may be after an upgrade.
void forget_staleness(Json& json) {
    if (json.is_object()) {
        for (const char* field : {"stale", "is_stale", "progress"}) json.erase(field);
    }
    if (json.is_structured()) std::for_each(json.begin(), json.end(), forget_staleness);
}

/// Release 1 merged a stored shard with one that the replay makes, whose hashes are today's.
bool merges_across_releases(const Strings& words) {
    return words.front() == "merge" && contains(words, "new-2.json");
}

/// That problem is made by `judge new` in the replay, so its cases are today's.
bool judges_the_template(const Strings& words) {
    return words.front() == "run" && contains(words, "another");
}

std::vector<fs::path> archives() {
    std::vector<fs::path> files = list_folder(source_root() / "judge/tests/releases");
    std::erase_if(files, [](const fs::path& file) { return file.extension() != ".gz"; });
    REQUIRE_FALSE(files.empty());
    return files;
}

}  // namespace

TEST_CASE("a release's calls on its workspace give the same exit codes, fields and cases") {
    for (const fs::path& archive : archives()) {
        const Release release(archive);
        for (const Json& call : release.recorded("calls.json")) {
            const Strings words = call["words"];
            if (merges_across_releases(words)) continue;
            const Finished now = release.in_workspace(words);
            INFO(shell_line(words), "\n", now.err);
            CHECK(now.code == call["exit"].get<int>());
            if (call.contains("printed")) CHECK(now.out == call["printed"].get<std::string>());
            if (call.contains("report") && !judges_the_template(words))
                check_holds(Json::parse(now.out), call["report"], "");
        }
    }
}

TEST_CASE("a release's club keeps its accounts and its answers, and its waiting job is judged") {
    if (!available("curl")) return;
    for (const fs::path& archive : archives()) {
        if (archive.filename() == "1.tar.gz") continue;  // it had no server
        const Release release(archive);
        const OldClub club(release);
        for (Json question : club.record()["answers"]) {
            forget_staleness(question);
            club.check_answer(question);
        }

        REQUIRE(eventually([&] { return club.is_settled(); }));
        club.check_answer(club.record()["waiting"]);
        for (const Json& question : club.record()["answers"]) club.check_answer(question);
        CHECK(has(club.ask("/api/session", {"-H", "Content-Type: application/json", "-d",
                                            club.record()["account"].dump()}),
                  "token"));
    }
}

TEST_CASE("only a server upgrades a store, so a backup is a way back") {
    const Release release(source_root() / "judge/tests/releases/2.tar.gz");
    for (const Strings& words : {Strings{"member", "add", "new"}, {"backup", "copy.sqlite"}})
        REQUIRE(run(release.command(words), release.call_in("club")).code == 0);
    constexpr std::size_t last_byte_of_version = 63;
    CHECK(read(release.path() / "club/copy.sqlite").at(last_byte_of_version) == 1);
}

TEST_CASE("a release's report is a baseline in which no case, limit or rule differs") {
    for (const fs::path& archive : archives()) {
        const Finished now =
            Release(archive).in_workspace({"run", "largest", "--baseline", "reports/run.json"});
        CHECK_SAYS(now, 0, "since reports/run.json");
        CHECK_FALSE(has(now.out, "differs"));
    }
}

TEST_CASE("every command still has the options that a release gave it") {
    for (const fs::path& archive : archives()) {
        const Release release(archive);
        const Json options = release.recorded("options.json");
        for (const auto& command : options.items()) {
            const Finished help = release.judge({command.key(), "--help"});
            for (const std::string option : command.value()) CHECK_SAYS(help, 0, option + " ");
        }
    }
}

TEST_CASE("the shipped problems still make every case of a release, byte for byte") {
    for (const fs::path& archive : archives()) {
        const Release release(archive);
        const Json calls = release.recorded("calls.json");
        release.write("silent.c", "main() {}");
        for (const std::string problem : {"dots-and-boxes", "logic-dots", "rooks"}) {
            const auto first_run = std::find_if(calls.begin(), calls.end(), [&](const Json& call) {
                return call["words"][0] == "run" && call["words"][1] == problem;
            });
            REQUIRE(first_run != calls.end());
            const Finished now =
                release.judge({"run", problem, "silent.c", "--root", source_root(), "--json", "-"});
            const Json cases = Json::parse(now.out)["problems"][0]["cases"];
            for (const Json& test : (*first_run)["report"]["problems"][0]["cases"]) {
                CHECK_MESSAGE(contains(cases, test), test.dump());
            }
        }
    }
}

}  // namespace judge::test
