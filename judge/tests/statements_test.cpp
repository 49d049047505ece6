// Statements of every form and format, as a page, a booklet and text.
#include "support/base64.hpp"
#include "support/files.hpp"
#include "support/pattern.hpp"
#include "support/zip.hpp"
#include "tests/support/package.hpp"

namespace judge::test {
namespace {

const std::string one_pixel = from_base64(
                                  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAA"
                                  "AgABSK+kcQAAAABJRU5ErkJggg==")
                                  .value();

/// What stands in its body, and on standard error.
Finished typeset(const Space& space, Strings arguments) {
    arguments.insert(arguments.begin(), "statement");
    append(arguments, {"-o", "-"});
    Finished page = space.judge(arguments);
    page.out.erase(0, page.out.find("<body>"));
    return page;
}

struct TexPackage : Package {
    explicit TexPackage(const std::string& tex, const std::string& yaml = "") : Package(yaml) {
        write("p/.timelimit", "3");
        write("p/problem_statement/problem.en.tex", tex);
        write("p/problem_statement/dot.png", one_pixel);
    }

    Finished page() const { return typeset(*this, {"p"}); }
};

}  // namespace

TEST_CASE("a Markdown statement gets its title, limits, formulas, pictures and all its samples") {
    const Space space;
    space.write("cases/sum/problem.json", R"({"title": "A + B", "samples": ["fixed/b", "fixed/a"],
        "limits": {"time_s": 1.5, "memory_mib": 256}})");
    space.write("cases/sum/statement.md",
                "# sum\n\nWith $1 \\le a_i \\le 2 \\cdot 10^{5}$, print $\\frac{a+b}{1}$.\n\n"
                "![a dot](pictures/dot.png)\n\n{{nextsample}}\n\nThe end: $\\nosuchthing$\n");
    space.write("cases/sum/pictures/dot.png", one_pixel);

    const Finished written = space.judge({"statement", "sum", "-o", "sum.html"});
    CHECK_SAYS(written, 0, "warning: sum: not drawn: the formula \\nosuchthing (Undefined control");
    const std::string page = read(space / "sum.html");
    for (const std::string& part :
         Strings{"<h1>A + B</h1>", "Time limit: 1.5 s · Memory limit: 256 MiB", "<mfrac>",
                 "url(data:font/woff2;base64,", "base64," + base64(one_pixel),
                 "Not drawn: the formula"})
        CHECK_MESSAGE(has(page, part), part);
    CHECK(page.find("1 2\n") < page.find("The end"));
    CHECK(page.find("The end") < page.find("20 22\n"));
    for (const char* part : {"<script", "url(fonts", "\\le"}) CHECK_FALSE(has(page, part));

    const Finished shown = space.judge({"show", "sum"});
    CHECK_SAYS(shown, 0, "With 1 ≤ a_i ≤ 2 ⋅ 10^5, print (a+b)/1.");
    CHECK_SAYS(shown, 0, "Example input (fixed/b):\n    20 22\n");

    fs::remove(space / "cases/sum/fixed/b.ans");
    CHECK_SAYS(typeset(space, {"sum"}), 2, "b.in has no answer file");
}

TEST_CASE("a TeX statement keeps all but its comments, and what cannot be drawn is named") {
    if (!available("pandoc")) return;
    const TexPackage package(R"(\problemname{Sum of $n$}\newcommand{\most}{10^9}
        \illustration{0.3}{dot}{By \href{https://example.org}{a friend}}
        Print~$a+b \le \most$\footnote{Or less.}, {\small 100\%} of the time. % the trick
        \input{more} See figure \ref{f}. \begin{comment}the trick\end{comment} \iffalse the trick\fi
        \begin{Input}\begin{tabular}{|l|r|}\hline \multicolumn{2}{c}{both}\\ x & 1\end{tabular}\end{Input}
        \begin{figure}[h]\centering\begin{tikzpicture}\draw (0,0); % the trick
        \end{tikzpicture}\caption{A line}\label{f}\end{figure}
        \begin{eqnarray*}a&=&\constant{k}\end{eqnarray*} \odd{one} \includegraphics{absent}
        )",
                             new_version + "constants: {k: 777}\n");
    package.write("p/problem_statement/more.tex", "More words.");
    const Finished page = package.page();
    for (const char* part :
         {"<h1>Sum of <span class=\"katex\">", "class=\"aside\" style=\"width:30%\"",
          "href=\"https://example.org\"", "Print\u00a0", "<mn>9</mn>", "<li><p>Or less.",
          "100% of the time.", "More words.", "See figure 1.", "<h2>Input</h2>",
          "colspan=\"2\">both", "<td class=\"right\">1", "Figure 1: A line", "<mn>777</mn>",
          "Sample output 1"})
        CHECK_SAYS(page, 0, part);
    for (const std::string gap : {"a TikZ picture", "the TeX command odd", "the picture absent"}) {
        CHECK(has(page.err, "warning: p: not drawn: " + gap));
        CHECK(has(page.out, "Not drawn: " + gap));
    }
    CHECK(std::ranges::count(page.err, '\n') == 3);
    CHECK_FALSE(has(page.out, "trick"));
    CHECK_FALSE(has(page.out, "\\"));

    package.write("p/problem_statement/problem.en.tex", "a\n\\begin{itemize}\\item b\n");
    CHECK_SAYS(package.page(), 2, "problem.en.tex cannot be converted");
    package.write("p/problem_statement/more.tex", "\\input{more}");
    package.write("p/problem_statement/problem.en.tex", "\\input{more}");
    CHECK_SAYS(package.page(), 2, "includes itself");
}

TEST_CASE("TeX that pandoc would drop or change is kept, and an export has no comments") {
    if (!available("pandoc")) return;
    const TexPackage package(
        R"(\documentclass{article}\begin{document} a\hfill {\bf b}\newline [1, 2] \vspace{1mm} {c} $x\quad{y}$
        \texttt{..--.} \verb|%\input{more}| % the trick
        \begin{itemize}\item[+] adds\label{i}\end{itemize} \begin{description}\item[k] counts\end{description}
        \begin{tabular}{l}\hline [3,4]\end{tabular} \iffalse the trick\fi \end{document})");
    package.write("p/problem_statement/more.tex", "More words.");
    const Finished shown = package.judge({"show", "p"});
    for (const char* part :
         {"a b\n[1, 2] c x y `..--.` `%\\input{more}`", "- + adds", "- k counts", "[3,4]"})
        CHECK_SAYS(shown, 0, part);

    REQUIRE(package.judge({"export", "p", "-o", "p2.zip"}).code == 0);
    const Unzipped zip(package / "p2.zip", package.path());
    const std::string tex = read(zip.folder() / "statement/problem.en.tex");
    CHECK(tex.starts_with("\\problemname{p}\n\n a\\hfill {\\bf b}"));
    CHECK_FALSE(has(tex, "trick"));
}

TEST_CASE("a statement reads nothing outside its folder, and runs nothing in a page") {
    if (!available("pandoc")) return;
    const TexPackage package("");
    const std::string secret = package.write("p/data/secret/words.tex", "a secret");
    package.write("p/data/dot.png", one_pixel);
    fs::create_symlink(secret, package / "p/problem_statement/link.tex");
    fs::create_symlink("../data/dot.png", package / "p/problem_statement/link.png");
    package.write(
        "p/problem_statement/problem.en.tex",
        fmt::format(
            R"(\input{{../data/secret/words}} \input{{{0}}} \input{{link}} \lstinputlisting{{{0}}}
                      \newcommand{{\f}}{{{0}}} \input{{\f}} \includegraphics{{../data/dot}} \includegraphics{{link}}
                      \href{{javascript:x()}}{{a}} $\href{{javascript:x()}}{{a}}$ \verb|<script>|
                      \textcolor{{red;x:url(a)}}{{b}} \includegraphics[width=1cm" onload="x()]{{dot}})",
            secret));
    for (const Strings& isolation : {Strings(), {"--isolation", "none"}}) {
        Strings arguments = {"p"};
        append(arguments, isolation);
        const Finished page = typeset(package, arguments);
        CHECK_SAYS(page, 0, "which is not in the statement's folder");
        for (const char* part : {"a secret", "href=", "<script", "url(", "onload"})
            CHECK_MESSAGE(!has(page.out, part), part);
        CHECK(Pattern("<img").matches(page.out).size() == 1);
    }
}

TEST_CASE("without pandoc or Chromium, the message names the package") {
    const TexPackage package("a");
    Call call = package.call();
    call.environment.emplace_back("PATH=/nowhere");
    CHECK_SAYS(run(package.command({"show", "p"}), call), 2, "apt install pandoc");
    CHECK_SAYS(run(package.command({"statement", "sum", "-o", "a.pdf"}), call), 2,
               "apt install chromium");
    CHECK_SAYS(package.judge({"statement", "sum", "-o", "a.txt"}), 2, "an .html or a .pdf");
    package.write("cases/sum/statement.md", "Print $a+b$.");
    CHECK_SAYS(run(package.command({"show", "sum"}), call), 0,
               "the formula a+b (it needs the package nodejs)");
}

TEST_CASE("a tower of powers is shown whole") {
    const Space space;
    std::string tex = "x^2";
    std::string text = tex;
    for (int level = 0; level < 40; ++level) {
        tex.insert(0, "x^{").push_back('}');
        text.insert(0, "x^(").push_back(')');
    }
    space.write("cases/sum/statement.md", "$" + tex + "$");
    CHECK_SAYS(space.judge({"show", "sum"}), 0, text);
}

TEST_CASE("a contest's folder is a booklet, by its own order, letters and limits") {
    const Space space;
    for (const std::string name : {"easy", "hard", "spare"}) {
        space.write("c/" + name + "/problem.yaml",
                    new_version + "name: {en: " + name + " one, sv: " + name + " ett}");
        space.write("c/" + name + "/statement/problem.en.md", "In English.");
        space.write("c/" + name + "/data/sample/1.in", "jury's\n");
        space.write("c/" + name + "/data/sample/1.ans", "3\n");
        space.write("c/" + name + "/data/sample/1.in.statement", "shown\n");
    }
    space.write("c/hard/statement/problem.sv.md", "På svenska.");
    space.write("c/a-tool/example/problem.yaml", new_version + "name: Example");
    CHECK_SAYS(typeset(space, {"c"}), 0, "<span class=\"label\">C</span> spare one");
    CHECK_SAYS(typeset(space, {"c"}), 0, "a-tool/example is left out");
    CHECK_SAYS(typeset(space, {"c"}), 0, "easy: it states no time limit");
    CHECK_SAYS(typeset(space, {"c", "--lang", "de"}), 2, "choose from en, sv");

    space.write("c/contest.yaml", "name: Spring <Cup>");
    space.write("c/problems.yaml",
                "- {id: hard, label: X, time_limit: 4}\n- {id: easy, label: Y, time_limit: 1}");
    const Finished booklet = typeset(space, {"c", "--lang", "sv"});
    for (const char* part :
         {"<h1>Spring &lt;Cup&gt;</h1>", "X</span> hard ett</h1>", "Tidsgräns: 4 s", "På svenska.",
          "Exempel på indata 1", "shown\n", "easy: its statement is in en", "spare is left out"})
        CHECK_SAYS(booklet, 0, part);
    CHECK(booklet.out.find("På svenska.") < booklet.out.find("In English."));
    CHECK_FALSE(has(booklet.out, "jury"));

    if (!available("chromium") || !available("pdftotext")) return;
    CHECK_SAYS(space.judge({"statement", "c", "-o", "cases/sum/statement.pdf"}), 0,
               "with 2 problems");
    const std::string text = run({"pdftotext", space / "cases/sum/statement.pdf", "-"}).out;
    CHECK(std::ranges::count(text, '\f') == 3);

    // That PDF is now the statement of sum.
    CHECK_SAYS(space.judge({"show", "sum"}), 0, "In English.");
    CHECK(Pattern("<img class=\"page\"").matches(typeset(space, {"sum"}).out).size() == 3);
    CHECK_SAYS(space.judge({"statement", "sum", "-o", "cases/sum/statement.pdf"}), 2,
               "is a part of the statement");
}

TEST_CASE("an interactive problem shows its dialogues, and never a case") {
    const Package package("validation: custom interactive");
    package.write("p/output_validators/talk.c", "main() { return 42; }");
    CHECK_FALSE(has(typeset(package, {"p"}).out, "1 2"));
    package.write("p/data/sample/1.interaction", "<5\n<6\n>11\n");
    CHECK_SAYS(typeset(package, {"p"}), 0,
               "class=\"read\">\n5\n6\n</pre><pre tabindex=\"0\" class=\"written\">\n11\n");
}

}  // namespace judge::test
