// The rules of a golf hole. The first three holes are made as docs/golf.md says.
#include "support/encoding.hpp"
#include "tests/support/space.hpp"

namespace judge::test {
namespace {

using Solutions = std::map<std::string, std::string>;

/// The first block of code in a language that follows a heading of the manual.
std::string from_the_manual(const std::string& heading, const std::string& language) {
    const std::string page = read(source_root() / "docs/golf.md");
    const std::string fence = "```" + language + "\n";
    const std::size_t start = page.find(fence, page.find("# " + heading + "\n"));
    REQUIRE(start != std::string::npos);
    return page.substr(start + fence.size(), page.find("```\n", start) - start - fence.size());
}

void make_hole(const Space& space, const std::string& name, const Strings& options = {}) {
    Strings words = {"new", name, "--kind", "fixed-output"};
    append(words, options);
    CHECK_SAYS(space.judge(words), 0, "judge submit " + name);
}

/// Submits them all, and gives the board's "FILE POINTS" from the first to the last.
Strings ranking_after(const Space& space, const std::string& hole, const Solutions& solutions) {
    for (const auto& [name, source] : solutions) {
        space.write(name, source);
        CHECK_SAYS(space.judge({"submit", hole, name}), 0, "stored as");
    }
    Strings lines(solutions.size());
    for (const JsonValue& entry : space.report({"board", hole}).json.value()["entries"].items()) {
        lines.at(std::stoul(entry["overall_rank"].dump()) - 1) =
            fs::path(entry["solution"].text()).filename().native() + " " + entry["points"].dump();
    }
    return lines;
}

Judged try_on_hole(const Space& space, const std::string& hole, const std::string& name,
                   std::string_view source) {
    space.write(name, source);
    return space.report({"run", hole, name});
}

}  // namespace

TEST_CASE("FizzBuzz is made from one answer file, solved in three languages and ranked") {
    const Space space;
    std::string answer(byte_order_mark);
    for (int n = 1; n <= 100; ++n) {
        const std::string words = std::string(n % 3 ? "" : "Fizz") + (n % 5 ? "" : "Buzz");
        answer += (words.empty() ? std::to_string(n) : words) + "\r\n";
    }
    space.write("fizzbuzz.txt", answer);
    make_hole(space, "fizzbuzz", {"--answer", "fizzbuzz.txt"});
    CHECK_SAYS(space.judge({"show", "fizzbuzz"}), 0,
               "Rules:\n  There is no input.\n  The exit status is ignored.\n");

    const Solutions solutions = {
        {"a.py", "n=0\nwhile 1/(100-n):n+=1;print('Fizz'*(n%3<1)+'Buzz'*(n%5<1)or n)"},
        {"b.sh",
         "for n in {1..100};{ s=;((n%3))||s=Fizz;((n%5))||s+=Buzz;echo \"${s:-$n} \";};exit 7"},
        {"c.c",
         "main(n){for(;n<101;n++)printf(n%3?n%5?\"%d\\n\":\"Buzz\\n\":n%5?\"Fizz\\n\":"
         "\"FizzBuzz\\n\",n);}"}};
    CHECK(ranking_after(space, "fizzbuzz", solutions) ==
          Strings{"a.py 1000", "b.sh 802", "c.c 774"});
    CHECK_VERDICT(try_on_hole(space, "fizzbuzz", "short.py", "print(1);exit(3)"), "WA");
}

TEST_CASE("a quine's checker reads the source") {
    const Space space;
    make_hole(space, "quine", {"--answer", "/dev/null"});
    space.write("cases/quine/problem.json",
                from_the_manual("Quines and restricted source", "json"));
    space.write("cases/quine/checker.py",
                from_the_manual("Quines and restricted source", "python"));
    CHECK_SAYS(space.judge({"show", "quine"}), 0, "The checker also reads your source.");

    const std::string in_python = "q='q=%r;print(q%%q)';print(q%q)";
    const Solutions solutions = {
        {"a.py", std::string(byte_order_mark) + in_python + "\r\n"},
        {"b.sh", R"(q='q=%s;printf "$q" "${q@Q}"';printf "$q" "${q@Q}")"},
        {"c.c", R"(char*q="char*q=%c%s%c;main(){printf(q,34,q,34);}";main(){printf(q,34,q,34);})"}};
    CHECK(ranking_after(space, "quine", solutions) == Strings{"a.py 1000", "b.sh 720", "c.c 474"});

    const Judged with_newline = try_on_hole(space, "quine", "ends.py", in_python + "\n");
    CHECK_VERDICT(with_newline, "AC");
    CHECK(!has(with_newline.out, "final newline"));
    CHECK_SAYS(space.judge({"stress", "quine", "a.py"}), 2, "takes no input");
    CHECK_SAYS(space.judge({"audit", "quine"}), 0, "there is no input to validate");

    // It prints what an accepted one does.
    CHECK_VERDICT(try_on_hole(space, "quine", "other.py", in_python + "#\n"), "WA");
    CHECK(has(try_on_hole(space, "quine", "empty.py", "").message(), "must be the source"));
    space.write("hidden.py", "print('import hidden')");
    CHECK(has(try_on_hole(space, "quine", "two.py", "import hidden\n").message(), "one file"));
    CHECK_SAYS(space.judge({"check", "quine", "empty.py", "a.py"}), 2, "judge run");
}

TEST_CASE("a hole gives its input as arguments") {
    const Space space;
    make_hole(space, "lengths");
    const std::string settings = "cases/lengths/problem.json";
    space.write(settings, replace_all(read(space / settings), "\"none\"", "\"arguments\""));
    REQUIRE(run({"sh", "-ec", from_the_manual("Arguments", "sh")}, space.call()).code == 0);
    CHECK_SAYS(space.judge({"show", "lengths"}), 0, "Each line of the input is one argument.");

    const Solutions solutions = {
        {"a.py", "import sys\nfor a in sys.argv[1:]:print(len(a))"},
        {"b.sh", "for a;{ echo ${#a};}"},
        {"c.c", R"(main(n,v)char**v;{for(;*++v;)printf("%d\n",strlen(*v));})"}};
    CHECK(ranking_after(space, "lengths", solutions) ==
          Strings{"b.sh 1000", "a.py 435", "c.c 357"});
    CHECK_VERDICT(try_on_hole(space, "lengths", "reads.py", "for a in open(0):print(len(a)-1)"),
                  "WA");
}

TEST_CASE("no runtime takes an argument for an option of its own") {
    const Space space;
    const std::string arguments = "--help\n-e\n+RTS\n@file\n--\n\n* $x\na=b\n--version\né\n";
    space.write("cases/echo/problem.json", R"({"input": "arguments", "compare": "lines"})");
    space.write("cases/echo/fixed/a.in", arguments);
    space.write("cases/echo/fixed/a.ans", arguments);
    const std::vector<std::tuple<std::string, std::string, std::string>> echoes = {
        {"gawk", "a.awk", "1"},
        {"elixir", "a.exs", "for a <- System.argv(), do: IO.puts(a)"},
        {"ghc", "a.hs", "import System.Environment\nmain = getArgs >>= mapM putStrLn"},
        {"javac", "a.java",
         "class A { public static void main(String[] v) { for (var a : v) "
         "System.out.println(a); } }"},
        {"jq", "a.jq", "$ARGS.positional[]"},
        {"node", "a.js", "for (const a of process.argv.slice(2)) print(a)"},
        {"sbcl", "a.lisp", R"((format t "~{~a~%~}" (cdr *posix-argv*)))"},
        {"lua5.4", "a.lua", "for _, a in ipairs(arg) do print(a) end"},
        {"perl", "a.pl", R"(print "$_\n" for @ARGV)"},
        {"php", "a.php", R"(<?= join("\n", array_slice($argv, 1));)"},
        {"rakudo", "a.raku", ".say for @*ARGS"},
        {"ruby", "a.rb", "puts $*"},
        {"sed", "a.sed", ""}};
    for (const auto& [tool, file, source] : echoes) {
        if (available(tool)) CHECK_VERDICT(try_on_hole(space, "echo", file, source), "AC");
    }
}

TEST_CASE("sed runs once in a hole with no input") {
    const Space space;
    space.write("answer.txt", "golf\n");
    make_hole(space, "word", {"--answer", "answer.txt"});
    CHECK_VERDICT(try_on_hole(space, "word", "a.sed", "cgolf"), "AC");
}

TEST_CASE("arguments are split by one rule, and too many are refused") {
    const Space space;
    space.write("cases/list/problem.json",
                R"({"input": "arguments", "argument_separator": "\n-\n", "compare": "lines"})");
    const auto add_case = [&](const std::string& name, const std::string& input,
                              const std::string& answer) {
        space.write("cases/list/fixed/" + name + ".in", input);
        space.write("cases/list/fixed/" + name + ".ans", answer + "\n");
    };
    add_case("none", "", "[]");
    add_case("lines", "a\r\nb\r\n-\r\nc", R"(['a\nb', 'c'])");
    add_case("empty", "a\n-\n\n-\n b\n", "['a', '', ' b']");
    CHECK_VERDICT(try_on_hole(space, "list", "a.py", "import sys; print(sys.argv[1:])"), "AC");

    std::string many;
    for (int i = 0; i < 4001; ++i) many += "a\n-\n";
    add_case("over", many, "");
    CHECK_SAYS(space.judge({"run", "list", "a.py"}), 2, "limit of 4,000 arguments");
    add_case("over", std::string(70'000, 'a'), "");
    CHECK_SAYS(space.judge({"run", "list", "a.py"}), 2, "limit of 64 KiB");
}

TEST_CASE("only the languages of a hole may enter") {
    const Space space;
    space.write("cases/sum/problem.json", R"({"languages": ["c", "bash"]})");
    CHECK_SAYS(space.judge({"show", "sum"}), 0, "Only these languages may enter: c, bash");
    CHECK_VERDICT(space.try_sum("a.c", sum_in_c), "AC");
    space.write("a.py", sum_in_python);
    CHECK_SAYS(space.judge({"submit", "sum", "a.py"}), 1, "allows only c, bash, not Python 3");
    CHECK(!fs::exists(space / "solutions/sum/a.py"));
}

TEST_CASE("new makes no hole without the answer that it is told of") {
    const Space space;
    CHECK_SAYS(space.judge({"new", "x", "--answer", "-"}), 2, "--kind fixed-output");
    CHECK_SAYS(space.judge({"new", "x", "--kind", "fixed-output", "--answer", "no"}), 2, "no");
    CHECK(!fs::exists(space / "cases/x"));
}

}  // namespace judge::test
