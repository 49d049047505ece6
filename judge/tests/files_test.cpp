// Files as people save them, and mistakes in files and calls.
#include <sys/stat.h>

#include "support/encoding.hpp"
#include "tests/support/space.hpp"

namespace judge::test {
namespace {

std::string as_utf16(std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char c : replace_all(ascii, "\n", "\r\n")) bytes += {c, '\0'};
    return bytes;
}

Strings as_people_save(const std::string& text) {
    return {replace_all(text, "\n", "\r\n"), std::string(byte_order_mark) + text, as_utf16(text),
            std::string(trim_end(text)), text + "\n\n"};
}

}  // namespace

TEST_CASE("a case, an answer and a problem.json mean the same however they were saved") {
    const Space space;
    const std::string echo = "int c; main() { while ((c = getchar()) >= 0) printf(\"%d \", c); }";
    const Strings inputs = as_people_save("1\n2\n");
    const Strings answers = as_people_save("49 10\n50 10\n");
    const Strings settings = as_people_save("{\n\"limits\": {\"time_s\": 7}\n}\n");
    fs::remove_all(space / "cases/sum");
    space.write("cases/sum/validator.c", "main() { return 42; }");  // or blank lines are data
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        space.write("cases/sum/fixed/a.IN", inputs[i]);
        space.write("cases/sum/fixed/a.ANS", answers[i]);
        space.write("cases/sum/problem.JSON", settings[i]);
        CHECK_SAYS(space.try_sum("a.c", echo), 0, "1 case  seed 1  7 s");
    }
}

TEST_CASE("a Logic Dots case reaches solutions padded") {
    const Space space;
    space.add_problem("logic-dots");
    const std::string totals = "3x1 2x1 1x1\n1 1 2 2\n3 0 3 0\n4\n";
    space.write("cases/logic-dots/mine/cut.in", totals + "*\n");
    space.write("cases/logic-dots/mine/cut.ans", "* **\n\n ***\n");
    CHECK(space.judge({"case", "logic-dots", "mine/cut"}).out ==
          totals + "*   \n    \n    \n    \n");
    CHECK_VERDICT(
        space.report({"run", "logic-dots", "solutions/logic-dots/golf.cpp", "--case", "mine"}),
        "AC");

    space.write("cases/logic-dots/mine/cut.in", totals + "\n ?\n");
    CHECK_SAYS(
        space.judge({"run", "logic-dots", "solutions/logic-dots/golf.cpp", "--case", "mine"}), 2,
        "cases/logic-dots/mine/cut.in is not a valid input: line 6");
}

TEST_CASE("a source is run however it was saved, and counted as it is") {
    const Space space;
    for (const std::string& source : as_people_save("import sys\n" + sum_in_python + "\n")) {
        const Judged judged = space.try_sum("A.PY", source);
        CHECK(judged.verdict() == "AC");
        CHECK(judged.result()["bytes"].integer(0, 999) == std::ssize(source));
    }
    const Judged marked =
        space.try_sum("a.py", std::string(byte_order_mark) + sum_in_python + "#é\r\n");
    CHECK(marked.result()["chars"].integer(0, 999) == std::ssize(sum_in_python) + 5);
    CHECK_SAYS(marked, 0,
               "the byte-order mark costs 3 bytes; CRLF line ends cost 1 byte; the final newline "
               "costs 1 byte");
}

TEST_CASE("loose white space in an output is accepted, and anything else is not") {
    const Space space;
    const auto printing = [&](const std::string& bytes, Strings options = {}) {
        append(options, {"--case", "fixed/a"});
        return space.try_sum("a.py", "import sys; sys.stdout.buffer.write(b'" + bytes + "')",
                             options);
    };
    for (const char* loose : {"3", "3\\r\\n", " 3  \\n\\n"}) CHECK_VERDICT(printing(loose), "AC");
    CHECK_SAYS(printing("3 4"), 1, "extra output \"4\"");
    CHECK_SAYS(printing(""), 1, "nothing was printed");
    CHECK(has(printing("3\\0").message(), "got \"3\\x00\""));
    CHECK(has(printing("\\xff3").message(), "got \"\\xff3\""));
    CHECK_VERDICT(printing("nan", {"--tolerance", "0.1"}), "WA");
    CHECK_VERDICT(printing("3.3", {"--tolerance", "0.1"}), "AC");
    CHECK_VERDICT(printing("3.3000001", {"--tolerance", "0.1"}), "WA");
}

TEST_CASE("odd paths and another locale change nothing, and the repeat command works as printed") {
    const Folder parent;
    const Space space(parent / "it's a \"$HOME\" `é` folder");
    const std::string file = "-a b;$(touch x)'é.c";
    space.write(file, replace_all(sum_in_c, "a+b", "a==1?3:0"));
    Call german = space.call();
    append(
        german.environment,
        {"LC_ALL=de_DE.UTF-8", "PATH=" + judge_binary().parent_path().native() + ":/usr/bin:/bin"});
    const Finished first = run(
        space.command({"run", "sum", "--time-limit", "2.5", "--cache-dir", "a cache", "--", file}),
        german);
    CHECK_SAYS(first, 1, "fixed/b: line 1: expected \"42\", got \"0\"");

    const std::string again(first_line(first.out.substr(first.out.find("again: ") + 7)));
    CHECK_SAYS(run({"sh", "-c", again}, german), 1, "1 case  seed 1  2.5 s");
    CHECK_FALSE(fs::exists(space / "x"));
}

TEST_CASE("a wrong call gets exit 2, its cause and a remedy") {
    const Space space;
    space.write("a.py", sum_in_python);
    space.write("a.xyz", "");
    const std::vector<std::pair<Strings, std::string>> calls = {
        {{"run", "sun", "a.py"}, "did you mean \"sum\"?"},
        {{"run", "sum", "a.xyz"}, "unknown extension .xyz; rename it"},
        {{"run", "sum", "b.py"}, "cannot read b.py: No such file or directory; check the path"},
        {{"run", "a.py"}, "name the problem first"},
        {{"run", "sum"}, "there is no solution to judge"},
        {{"run", "sum", "a.py", "--case", "fixd"}, "did you mean \"fixed\"?"},
        {{"run", "sum", "a.py", "--seed", "-1"}, "--seed must be a whole number"},
        {{"run", "sum", "a.py", "--seed", "9007199254740992"}, "--seed must be a whole number"},
        {{"run", "sum", "a.py", "--time-limit", "nan"}, "--time-limit must be a number"},
        {{"run", "sum", "a.py", "--jobs", "0"}, "--jobs must be a whole number"},
        {{"run", "sum", "a.py", "--jsn", "x"}, "did you mean \"--json\"?"},
        {{"run", "sum", "a.py", "--language", "pyton"}, "did you mean \"python\"?"},
        {{"run", "sum", "a.py", "--json", "a.py"}, "would overwrite a.py"},
        {{"run", "sum", "a.py", "--json", "-", "--junit", "-"}, "give each its own file"},
        {{"run", "sum", "a.py", "--json", "a.xyz/report"}, "cannot write a report"},
        {{"run", "--root", "nowhere"}, "judge init nowhere"},
        {{"run", "sum", "a.py", "--style", "x"}, "--style must be one of program, function"},
        {{"run", "sum", "a.py", "--strict-bytes"}, "--strict-bytes requires --baseline"},
        {{"run", "sum", "a.py", "--checker", "a.py", "--tolerance", "1"}, "excludes"},
        {{"run", "sum", "-a.py"}, "if it is a file, write ./-a.py"},
        {{"run", "sum", "[a.py]"}, "cannot read [a.py]"},
        {{"show", "sum", "more"}, "\"more\" is one word too many"},
        {{"case", "sum"}, "ID is missing"},
        {{"case", "sum", "fixed"}, "is a group"},
        {{"rnu"}, "choose from run"}};
    for (const auto& call : calls) CHECK_SAYS(space.judge(call.first), 2, call.second);
}

TEST_CASE("judging nothing, or too much, is an error") {
    const Space space;
    SUBCASE("no answer") {
        fs::remove(space / "cases/sum/fixed/b.ans");
        CHECK_SAYS(space.try_sum("a.py", sum_in_python), 2, "b.in has no answer file");
    }
    SUBCASE("no case") {
        fs::remove_all(space / "cases/sum/fixed");
        CHECK_SAYS(space.try_sum("a.py", sum_in_python), 2, "has no cases");
    }
    SUBCASE("a misnamed verdict folder") {
        space.write("solutions/sum/wrong-answers/a.py", "");
        CHECK_SAYS(space.judge({"run"}), 2, "did you mean \"wrong_answer\"?");
    }
    SUBCASE("a huge source or case") {
        CHECK_SAYS(space.try_sum("a.py", std::string(5'000'000, '#')), 2,
                   "over the limit of 4 MiB");
        fs::resize_file(space / "cases/sum/fixed/a.in", 300'000'000);
        CHECK_SAYS(space.try_sum("a.py", sum_in_python), 2, "over the limit of 256 MiB");
    }
}

TEST_CASE("a pipe, a socket or a device is refused wherever the judge comes upon one") {
    const Space space;
    space.write("solutions/sum/a.c", sum_in_c);
    space.write("cases/sum/validator.c", "#include \"rules.h\"\nmain() { return 42; }");
    space.write("cases/sum/rules.h", "");
    space.write("languages.json", R"({"languages": {}})");
    const auto judged = [&] {
        Strings words = {"timeout", "20"};
        append(words, space.command({"run", "sum"}));
        return run(words, space.call());
    };
    for (const std::string name :
         {"cases/sum/fixed/a.in", "cases/sum/fixed/a.ans", "cases/sum/problem.json",
          "cases/sum/validator.c", "cases/sum/rules.h", "solutions/sum/a.c", "languages.json"}) {
        const std::string saved = read(space / name);
        fs::remove(space / name);
        REQUIRE(mkfifo((space / name).c_str(), 0600) == 0);
        CHECK_SAYS(judged(), 2, name + " is a named pipe");
        fs::remove(space / name);
        space.write(name, saved);
    }
    const fs::path answer = space / "cases/sum/fixed/a.ans";
    fs::remove(answer);
    fs::create_symlink("/dev/zero", answer);
    CHECK_SAYS(judged(), 2, "a.ans leads to a place outside");
    fs::remove(answer);
    REQUIRE(mknod(answer.c_str(), S_IFSOCK | 0600, 0) == 0);
    CHECK_SAYS(judged(), 2, "a.ans is a socket");
}

TEST_CASE("a pipe that is named in the call is read") {
    const Space space;
    space.write("a.c", sum_in_c);
    const std::string script = R"sh(
        echo 3 | "$@" check sum <(echo 1 2) /dev/stdin
        "$@" run sum <(cat a.c) --language c --json report.json
        "$@" diff <(cat report.json) <(cat report.json)
        mkfifo check.c
        timeout 20 sh -c 'echo "main() { return 42; }" > check.c' &
        "$@" run sum a.c --checker check.c)sh";
    CHECK_SAYS(run({"bash", "-ec", script, "bash", judge_binary()}, space.call()), 0, "2/2");
}

TEST_CASE("a report replaces only a report") {
    const Space space;
    space.write("a.py", sum_in_python);
    space.write("keep.py", "mine");
    CHECK_SAYS(space.judge({"run", "sum", "--json", "keep.py", "a.py"}), 2,
               "would overwrite keep.py");
    CHECK_SAYS(space.judge({"run", "sum", "a.py", "--json", "cases/sum/problem.json"}), 2,
               "would overwrite");
    for (int i = 0; i < 2; ++i)
        CHECK(space.judge({"run", "sum", "a.py", "--json", "out"}).code == 0);
}

TEST_CASE("a reader that goes away costs no report") {
    const Space space;
    space.write("a.py", sum_in_python);
    run({"sh", "-c", "\"$0\" run sum a.py --json out.json | true", judge_binary()}, space.call());
    CHECK(fs::exists(space / "out.json"));
}

TEST_CASE("cases in folders below a group are judged") {
    const Space space;
    space.write("cases/sum/fixed/deeper/c.in", "1 1");
    space.write("cases/sum/fixed/deeper/c.ans", "5");
    CHECK_SAYS(space.try_sum("a.py", sum_in_python), 1, "fixed/deeper/c");
}

TEST_CASE("a language table that another user planted in a shared folder is not read") {
    if (geteuid() != 0) return skip("making another user's file needs root");
    const Space space;
    hand_to_ordinary_user(space.write("languages.json", "planted"));
    CHECK_SAYS(space.judge({"list"}), 2, "languages.json");
    fs::permissions(space.path(), fs::perms::sticky_bit, fs::perm_options::add);
    CHECK_SAYS(space.judge({"list"}), 0, "rooks");
}

}  // namespace judge::test
