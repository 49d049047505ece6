// What earlier releases wrote and answered must still hold. releases/README.md says what is kept.
#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "tests/support/space.hpp"

namespace judge::test {
namespace {

using Json = nlohmann::json;

/// Measurements, and sentences for people. Such a field must keep only its type.
const Strings varying_fields = {"cpu_ms",          "wall_ms",        "memory_kib", "median_ms",
                                "ratio",           "ratio_interval", "comparison", "slowest_case",
                                "slowest_case_ms", "rounds_ms",      "rounds",     "unbeaten",
                                "tried",           "isolation",      "message",    "notes"};

/// Fields may be added, but each recorded one must be there with its value.
void check_holds(const Json& now, const Json& recorded, const std::string& place) {
    INFO(place);
    if (recorded.is_object()) {
        for (const auto& field : recorded.items()) {
            const std::string inner = place + "." + field.key();
            REQUIRE_MESSAGE(now.contains(field.key()), inner);
            const Json& value = now[field.key()];
            if (!contains(varying_fields, field.key())) {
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

    Finished in_workspace(const Strings& words) const {
        Call inside = call();
        inside.folder = path() / "workspace";
        return run(command(words), inside);
    }
};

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
            const Finished now = release.in_workspace(words);
            INFO(shell_line(words), "\n", now.err);
            CHECK(now.code == call["exit"].get<int>());
            if (call.contains("printed")) CHECK(now.out == call["printed"].get<std::string>());
            if (call.contains("report")) check_holds(Json::parse(now.out), call["report"], "");
        }
    }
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
