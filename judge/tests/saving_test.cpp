// New cases and missing answers, in packages and in folders of test files.
#include "tests/support/list_package.hpp"
#include "tests/support/test_files.hpp"

namespace judge::test {

TEST_CASE("hack, stress and audit write into a package, which then catches more") {
    const ListPackage space;
    CHECK_SAYS(space.judge({"hack", "p", space.write("a.in", "1\n100000\n"), "--name", "top"}), 0,
               "saved as p/data/secret/top.in");
    CHECK(read(space / "p/data/secret/top.ans") == "100000\n");
    CHECK_SAYS(space.judge({"hack", "p", space.write("a.in", "1\n100001\n")}), 2,
               "not a valid input");

    CHECK_SAYS(space.stress(ListPackage::skips_a_tie,
                            {"--for", "300", "--save", "tie", "--group", "sample"}),
               1, "--case sample/tie");
    CHECK_VERDICT(space.report({"run", "p", "mine.c"}), "WA");
    CHECK_SAYS(space.stress("", {"--save", "tie"}), 2, "exists");
    CHECK_SAYS(space.stress("", {"--save", "é"}), 2, "only ASCII");
    CHECK_SAYS(space.stress("", {"--save", "x", "--group", "secrte"}), 2,
               "did you mean \"secret\"");

    space.write_with_slip("p/submissions/accepted/sum.c", "if (x == 3) sum += 0;");
    CHECK_SAYS(space.judge({"audit", "p", "--save", "--for", "20"}), 0, "saved as secret/audit-");
    space.write_with_slip("mine.c", "if (x == 3) sum += 1;");
    CHECK_VERDICT(space.report({"run", "p", "mine.c", "--case", "secret"}), "WA");
}

TEST_CASE("in a scored package, a case joins the group that is named, or the best that takes it") {
    const ListPackage space("type: scoring\n");
    fs::remove_all(space / "p/data/secret");
    space.write("p/data/sample/testdata.yaml", "accept_score: 0");
    space.add_case("secret/short/1", "1\n5\n", "5\n");
    space.write("p/data/secret/short/testdata.yaml",
                "accept_score: 70\ngrader_flags: min\ninput_validator_flags: 2");
    space.add_case("secret/long/1", "3\n1 2 3\n", "6\n");
    space.write("p/data/secret/long/testdata.yaml", "accept_score: 30\ngrader_flags: min");
    const auto hack = [&](const std::string& input, const Strings& options = {}) {
        Strings words = {"hack", "p", space.write("a.in", input)};
        append(words, options);
        return space.judge(words);
    };
    CHECK_SAYS(hack("1\n8\n"), 0, "counts for the group secret/short");
    CHECK_SAYS(hack("3\n8 8 8\n"), 0, "counts for the group secret/long");
    CHECK_SAYS(hack("1\n9\n", {"--group", "long", "--name", "nine"}), 0,
               "p/data/secret/long/nine.in");
    CHECK_SAYS(hack("3\n9 9 9\n", {"--group", "short"}), 2, "not a valid input");

    // A search for one group keeps to its validator.
    CHECK_SAYS(space.stress("if (n > 1) return 1;", {"--group", "short", "--for", "0.5"}), 0,
               "no failure");

    space.write("p/data/secret/long/testdata.yaml", "accept_score: 10\nrange: 0 30");
    CHECK_SAYS(hack("3\n7 7 7\n"), 2, "would pass the stated range");
}

TEST_CASE("a folder of test files gets a new case in its own layout") {
    const std::vector<std::array<std::string, 4>> layouts = {
        {"test/sample-1.in", "test/sample-1.out", "test/new.in", "test/new.out"},
        {"1.in", "1.ans", "new.in", "new.ans"},
        {"in/a.txt", "out/a.txt", "in/new", "out/new"},
        {"input/input09.txt", "output/output09.txt", "input/input10.txt", "output/output10.txt"},
        {"in1.txt", "out1.txt", "in2.txt", "out2.txt"},
        {"01", "01.a", "02", "02.a"}};
    for (const auto& files : layouts) {
        const Space space;
        space.write("right.c", sum_in_c);
        add_pair(space, "pairs/" + files[0], "pairs/" + files[1]);
        CHECK_SAYS(space.judge({"hack", "pairs", space.write("found", "5 6\n"), "--name", "new",
                                "--reference", "right.c"}),
                   0, "saved as pairs/" + files[2]);
        CHECK(read(space / "pairs" / files[3]) == "11\n");
        CHECK_SAYS(space.judge({"run", "pairs", "right.c"}), 0, "2/2");
    }
}

TEST_CASE("a new case does not join the samples of a folder that has other cases") {
    const Space space;
    space.write("right.c", sum_in_c);
    add_pair(space, "pairs/tests/main/1.in", "pairs/tests/main/1.out");
    add_pair(space, "pairs/tests/samples/1.in", "pairs/tests/samples/1.out");
    CHECK_SAYS(space.judge({"hack", "pairs", space.write("found", "5 6\n"), "--name", "new",
                            "--reference", "right.c"}),
               0, "saved as pairs/tests/main/new.in");
}

TEST_CASE("among the cases of several sources, a new one is named for its own") {
    const Space space;
    space.write("round/a.c", replace_all(sum_in_c, "a+b", "3L"));
    space.write("round/b.c", sum_in_c);
    add_pair(space, "round/a_1.in", "round/a_1.out");
    add_pair(space, "round/b_1.in", "round/b_1.out");
    space.write("gen.c", R"(main() { puts("5 6"); })");
    CHECK_SAYS(space.judge({"stress", "round/a.c", "--generator", "gen.c", "--reference",
                            "round/b.c", "--shrink-for", "0", "--save", "x"}),
               1, "saved as round/a_2.in");
    CHECK_SAYS(space.judge({"run", "round/b.c"}), 0, "1/1");
}

TEST_CASE("judge answer writes the missing answers, and no other") {
    const ListPackage space;
    space.write("p/data/secret/new.in", "2\n4 4\n");
    space.write("p/data/secret/invalid.in", "2\n4\n");
    CHECK_SAYS(space.judge({"answer", "p"}), 2, "secret/invalid got no answer");
    CHECK(read(space / "p/data/secret/new.ans") == "8\n");
    fs::remove(space / "p/data/secret/invalid.in");
    CHECK_SAYS(space.judge({"answer", "p"}), 0, "every case has its answer");

    space.write("right.c", sum_in_c);
    add_pair(space, "pairs/1.in", "pairs/1.out", "  3");
    space.write("pairs/2.in", "5 6");
    CHECK_SAYS(space.judge({"run", "pairs", "right.c"}), 2, "judge answer");
    CHECK_SAYS(space.judge({"answer", "pairs"}), 2, "--reference");
    CHECK_SAYS(space.judge({"answer", "pairs", "--reference", "right.c"}), 0, "wrote pairs/2.out");
    CHECK(read(space / "pairs/2.out") == "11\n");
    CHECK(read(space / "pairs/1.out") == "  3");

    space.write("pairs/3.in", "7 8");
    space.write("pairs/1.out", "4");
    CHECK_SAYS(space.judge({"answer", "pairs", "--reference", "right.c"}), 2,
               "contradicts the stored answer of 1");
}

}  // namespace judge::test
