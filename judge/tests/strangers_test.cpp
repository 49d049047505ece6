// A folder that somebody else wrote gets none of the user's files, and runs nothing unconfined.
#include "tests/support/space.hpp"

namespace judge::test {
namespace {

/// The workspace is the stranger's, and `home` is the user's.
struct Strangers : Space {
    Strangers() {
        home.write("notes.h", "#define WORDS 3\n");
        home.write("diary.txt", "1 2\n");
        write("solutions/sum/sum.sh", "read a b; echo $((a + b))");
    }

    void set_languages(const std::string& entries) const {
        write("languages.json", R"({"languages": {)" + entries + "}}");
    }

    void replace_by_link(const std::string& name, const fs::path& target) const {
        fs::remove_all(path() / name);
        fs::create_symlink(target, path() / name);
    }

    Folder home;
};

TEST_CASE_FIXTURE(Strangers, "a language table runs a command outside only while it is trusted") {
    fs::permissions(home.write("bin/own", "#!/bin/sh\necho 3"), fs::perms::all);
    const std::string entry = fmt::format(
        R"("odd": {{"extensions": [".odd"], "tools": ["{0}/bin/own"], "run": ["{0}/bin/own"],
                    "locate": {{"own": "touch {0}/ran; echo $0"}}}})",
        home.path().native());
    set_languages(entry);
    write("a.odd", "");
    const Strings call = {"run", "sum", "a.odd", "--case", "fixed/a"};
    CHECK_SAYS(judge(call), 2, "judge trust");
    CHECK_SAYS(judge({"doctor"}), 0, "not trusted");
    CHECK_FALSE(fs::exists(home / "ran"));
    CHECK_VERDICT(report({"run", "sum"}), "AC");  // another language

    CHECK_VERDICT(report({"run", "sum", "a.odd", "--case", "fixed/a", "--trust"}), "AC");
    CHECK(fs::exists(home / "ran"));
    CHECK_SAYS(judge(call), 2, "judge trust");
    CHECK_SAYS(judge({"trust"}), 0, "languages.json is trusted");
    CHECK_VERDICT(report(call), "AC");
    set_languages(entry + " ");
    CHECK_SAYS(judge(call), 2, "judge trust");
    set_languages(entry);
    CHECK_VERDICT(report(call), "AC");
    CHECK_SAYS(judge({"trust", "--forget"}), 0, "no longer");
    CHECK_SAYS(judge(call), 2, "judge trust");
}

TEST_CASE_FIXTURE(Strangers, "every way of a language table to the user's files needs trust") {
    fs::create_symlink(home / "diary.txt", path() / "linked");
    fs::create_directory(home / "bin");
    fs::create_symlink("/bin/bash", home / "bin/bash");
    const std::string at_home = home.path();
    for (const std::string& keys :
         Strings{R"("reads": ["~/"])", R"("installation": ["../../*"])",
                 R"("virtual_environment": "x")", R"("tools": [")" + at_home + R"(/bin/bash"])",
                 R"("files": ["linked"])", R"("files": [")" + at_home + R"(/diary.txt"])",
                 R"("like": "open")"}) {
        INFO(keys);
        set_languages(R"("open": {"reads": ["~/"], "run": ["x"]}, "bash": {)" + keys + "}");
        CHECK_SAYS(judge({"run", "sum"}), 2, "not trusted");
    }
    set_languages(R"("bash": {"tools": ["bash"], "reads": [], "environment": ["A=1"]})");
    CHECK_VERDICT(report({"run", "sum"}), "AC");
}

TEST_CASE_FIXTURE(Strangers, "a source gets files only from its folder, its repository and -I") {
    const std::string body = "\nmain() { printf(\"%d\", WORDS); }";
    write("in/a.c", "#include \"" + (home / "notes.h").native() + "\"" + body);
    const Strings call = {"run", "sum", "in/a.c", "--case", "fixed/a"};
    CHECK_SAYS(judge(call), 1, "lies outside the source's folder");
    CHECK_SAYS(judge({"bundle", "in/a.c"}), 2, "lies outside the source's folder");
    CHECK_SAYS(judge({"bundle", "in/a.c", "-I", home.path()}), 0, "WORDS 3");

    write("in/judge.json", R"({"include": [")" + home.path().native() + R"("]})");
    CHECK_SAYS(judge(call), 2, "judge trust");
    CHECK_SAYS(judge({"trust", "in/judge.json"}), 0, "is trusted");
    CHECK_VERDICT(report(call), "AC");
    fs::remove(path() / "in/judge.json");

    write("lib/words.c", "#define WORDS 3\n");
    write("in/a.c", "#include \"../lib/words.c\"" + body);
    CHECK_SAYS(judge({"bundle", "in/a.c"}), 2, "lies outside");
    fs::create_directory(path() / ".git");
    CHECK_SAYS(judge({"bundle", "in/a.c"}), 0, "WORDS 3");

    fs::create_symlink(home.write("own.py", "secret = 1"), path() / "in/own.py");
    write("in/a.py", "import own");
    CHECK_SAYS(judge({"bundle", "in/a.py"}), 0, "own.py is left out");
}

TEST_CASE_FIXTURE(Strangers, "no link in a workspace or among test files leads out of it") {
    const std::string outside = "leads to a place outside";
    SUBCASE("a case") {
        replace_by_link("cases/sum/fixed/a.in", home / "diary.txt");
    }
    SUBCASE("an answer") {
        replace_by_link("cases/sum/fixed/a.ans", home / "diary.txt");
    }
    SUBCASE("a statement") {
        replace_by_link("cases/sum/statement.md", home / "diary.txt");
    }
    SUBCASE("a solution") {
        replace_by_link("solutions/sum/sum.sh", home / "diary.txt");
    }
    SUBCASE("a group") {
        home.write("1.in", "1 2");
        home.write("1.ans", "3");
        replace_by_link("cases/sum/fixed", home.path());
    }
    SUBCASE("a program that is named") {
        write("cases/sum/problem.json", R"({"checker": ")" + (home / "notes.h").native() + R"("})");
    }
    CHECK_SAYS(judge({"run", "sum"}), 2, outside);
}

TEST_CASE_FIXTURE(Strangers, "a link among test files may lead within their folder only") {
    write("pairs/1.out", "3");
    write("pairs/kept/text", "1 2");
    const Strings call = {"run", "pairs", "solutions/sum/sum.sh"};
    replace_by_link("pairs/1.in", "kept/text");
    CHECK_VERDICT(report(call), "AC");
    replace_by_link("pairs/1.in", home / "diary.txt");
    CHECK_SAYS(judge(call), 2, "leads to a place outside");
}

TEST_CASE_FIXTURE(Strangers, "a cache that others can write to is refused") {
    CHECK_SAYS(judge({"run", "sum", "--cache-dir", home.path()}), 2, "can write to it");
    CHECK_FALSE(fs::exists(home / "builds"));
    if (geteuid() != 0) return;
    fs::permissions(home.path(), fs::perms::owner_all);
    hand_to_ordinary_user(home.path());
    CHECK_SAYS(judge({"run", "sum", "--cache-dir", home.path()}), 2, "another user owns");
}

}  // namespace
}  // namespace judge::test
