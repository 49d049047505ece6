// Folders of problems, zipped packages, and where their links may lead.
#include "tests/support/scored.hpp"

namespace judge::test {
namespace {

/// The packages contest/a and contest/day2/b.
struct Contest : Package {
    Contest() : Package("") {
        write("p/.timelimit", "1.5");
        for (const char* name : {"contest/a", "contest/day2/b"}) {
            fs::create_directories(path() / name);
            fs::copy(path() / "p", path() / name, fs::copy_options::recursive);
        }
    }

    void link(const std::string& name, const std::string& target) const {
        fs::create_directories((path() / name).parent_path());
        fs::remove(path() / name);
        fs::create_symlink(target, path() / name);
    }

    void shell(const std::string& line) const {
        const Finished finished = run({"sh", "-ec", line}, call());
        INFO(finished);
        REQUIRE(finished.code == 0);
    }

    /// Links are kept as links.
    void zip(const std::string& folder, const std::string& file) const {
        write("zip.py", R"(import os, sys, zipfile
with zipfile.ZipFile(sys.argv[2], "w") as archive:
    os.chdir(sys.argv[1])
    for top, folders, files in os.walk("."):
        for path in (os.path.join(top, name)[2:] for name in folders + files):
            if not os.path.islink(path):
                archive.write(path)
                continue
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o120777 << 16
            archive.writestr(entry, os.readlink(path))
)");
        shell(shell_line({"python3", "zip.py", folder, file}));
    }
};

}  // namespace

TEST_CASE("a folder's problems go into one report, and a broken one does not stop the rest") {
    const Contest contest;
    contest.write("contest/broken/problem.yaml", "limits: [");
    contest.write("contest/no-settings/data/secret/1.in", "");
    contest.write("contest/cut.zip", "PK");
    contest.zip("p", "contest/c.zip");
    contest.zip("p", "contest/a.zip");
    contest.link("contest/loop/problem.yaml", "problem.yaml");
    const Judged judged = contest.report({"run", "contest"});
    CHECK_SAYS(judged, 2, "3 solutions as expected, 4 problems refused");
    const auto name_of = [](const JsonValue& problem) { return problem["name"].text(); };
    CHECK(converted(judged.json.value()["problems"].items(), name_of) ==
          Strings{"a", "c.zip", "day2/b"});
    CHECK(converted(judged.json.value()["refused_problems"].items(), name_of) ==
          Strings{"broken", "cut.zip", "loop", "no-settings"});
    CHECK_SAYS(contest.judge({"run", "contest/day2", "p/submissions/accepted/sum.c"}), 2,
               "is a folder of problems, and no problem itself; name one, such as contest/day2/b");
}

TEST_CASE("a baseline of a folder names the problem that broke, and the one that went") {
    const Contest contest;
    contest.shell("cp -r p contest/c");
    CHECK(contest.judge({"run", "contest", "--json", "old.json"}).code == 0);
    contest.write("contest/day2/b/submissions/accepted/sum.c", sum_up_to(9));
    fs::remove_all(contest / "contest/c");
    const Finished finished = contest.judge({"run", "contest", "--baseline", "old.json"});
    CHECK_SAYS(finished, 1, "broke   day2/b/submissions/accepted/sum.c");
    CHECK_SAYS(finished, 1, "went    c/submissions/accepted/sum.c");
    CHECK_SAYS(finished, 1,
               "again: judge run contest/day2/b contest/day2/b/submissions/accepted/sum.c");
}

TEST_CASE("a link may lead within the folder named, or to a tracked file, and nowhere else") {
    const Contest contest;
    contest.write("contest/tools/ok.h", "#define OK 42");
    contest.write("contest/a/input_validators/v/v.c", "#include \"ok.h\"\nmain() { return OK; }");
    contest.link("contest/a/input_validators/v/ok.h", "../../../tools/ok.h");
    const std::string outside = "leads to a place outside";
    CHECK_SAYS(contest.judge({"run", "contest"}), 0, "2 solutions as expected");
    CHECK_SAYS(contest.judge({"run", "contest/a"}), 2, outside);

    contest.shell("git init -q . && git add contest/tools");
    CHECK_SAYS(contest.judge({"run", "contest/a"}), 2, outside);  // the package is not of it
    contest.shell("git add contest/a && git config core.fsmonitor 'touch ran;'");
    CHECK_VERDICT(contest.report({"run", "contest/a"}), "AC");
    CHECK_FALSE(fs::exists(contest / "ran"));

    contest.write("contest/tools/private.h", "#define OK 42");
    contest.link("contest/a/input_validators/v/ok.h", "../../../tools/private.h");
    CHECK_SAYS(contest.judge({"run", "contest/a"}), 2, outside);
    contest.link("contest/a/input_validators/v/ok.h", "../../../tools");
    CHECK_SAYS(contest.judge({"run", "contest/a"}), 2, outside);
    contest.link("contest/a/input_validators/v/ok.h", "../../../../.git/config");
    CHECK_SAYS(contest.judge({"run", "contest"}), 2, outside);
    contest.link("contest/day2/b/statement/problem.en.md", "../../../tools/private.h");
    CHECK_SAYS(contest.judge({"show", "contest/day2/b"}), 2, outside);
    contest.link("contest/a/input_validators/v/ok.h", "..");
    CHECK_SAYS(contest.judge({"run", "contest/a"}), 2, "links to a folder above itself");
}

TEST_CASE("a zipped package is judged like its folder, and its messages name the zip") {
    const Contest contest;
    contest.link("p/data/secret/3.in", "../sample/1.in");
    contest.link("p/data/secret/3.ans", "../sample/1.ans");
    contest.write("p/submissions/accepted/wrong.c", sum_up_to(9));
    contest.zip("p", "sum.zip");
    const Finished finished = contest.judge({"run", "sum.zip", "--cache-dir", "cache"});
    CHECK_SAYS(finished, 1, "sum  3 cases  seed 1  1.5 s");
    CHECK_SAYS(finished, 1, "again: judge run sum.zip sum.zip/submissions/accepted/wrong.c");
    CHECK_VERDICT(contest.report({"run", "sum.zip", "sum.zip/submissions/accepted/wrong.c"}), "WA");
    for (const auto& entry : fs::recursive_directory_iterator(contest / "cache"))
        CHECK(entry.path().filename() != "problem.yaml");

    contest.zip("contest", "all.zip");
    CHECK_SAYS(contest.judge({"run", "all.zip"}), 0, "2 solutions as expected");
    CHECK_VERDICT(contest.report({"run", "all.zip/day2/b", "p/submissions/accepted/sum.c"}), "AC");
    contest.shell("mkdir days && cp all.zip days");
    CHECK_SAYS(contest.judge({"run", "days"}), 0, "all.zip/day2/b  2 cases");
    contest.zip("contest/day2", "one.zip");
    CHECK_VERDICT(contest.report({"run", "one.zip", "p/submissions/accepted/sum.c"}), "AC");

    fs::remove(contest / "p/data/secret/3.ans");
    contest.zip("p", "sum.zip");
    CHECK_SAYS(contest.judge({"run", "sum.zip"}), 2, "sum.zip/data/secret/3.in has no answer");
    for (const std::string& target : Strings{contest / "cases/sum/fixed/a.ans", "../../../x"}) {
        contest.link("p/data/secret/3.ans", target);
        contest.zip("p", "sum.zip");
        CHECK_SAYS(contest.judge({"run", "sum.zip"}), 2,
                   "the link data/secret/3.ans, which leads outside");
    }
}

}  // namespace judge::test
