#include "statement/markdown.hpp"

#include <doctest/doctest.h>

#include "statement/html.hpp"
#include "statement/tex.hpp"

namespace judge::statement {
namespace {

/// With each formula as [TeX], so that no program need run.
std::string html_from(const std::string& markdown) {
    Statement statement;
    statement.document = read_markdown(markdown, "statement.md");
    for_each_node(statement.document.body, [&](Node& node) {
        statement.formulas[key_of_formula(node)].html = "[" + node.text + "]";
    });
    return replace_all(html_of_body(statement), "\n", "");
}

}  // namespace

TEST_CASE("a star within a word is a product, unless it ends emphasis") {
    CHECK(html_from("2*10^5 and 3*10^5") == "<p>2*10^5 and 3*10^5</p>");
    CHECK(html_from("a*b*c, (a+b)*c*(d), 2**9 and 3**4") ==
          "<p>a*b*c, (a+b)*c*(d), 2**9 and 3**4</p>");
    CHECK(html_from("the *i*th of **n**") == "<p>the <em>i</em>th of <strong>n</strong></p>");
    CHECK(html_from("*at most 2*10^5* and a*b*c") == "<p><em>at most 2*10^5</em> and a*b*c</p>");
    CHECK(html_from("'*' or '*', n!*m!*k, |a|*|b|*|c|, 1~5 or 6~9, ~~no~~") ==
          "<p>'*' or '*', n!*m!*k, |a|*|b|*|c|, 1~5 or 6~9, <s>no</s></p>");
    CHECK(html_from("* a*b*c\n* `2*3*4`") == "<ul><li>a*b*c</li><li><code>2*3*4</code></li></ul>");
}

TEST_CASE("nothing between dollar signs is Markdown, and prices are no formula") {
    CHECK(html_from(R"($a*b*c$, $x_1 + y_1$, $\{a\} \\ b$)") ==
          R"(<p>[a*b*c], [x_1 + y_1], [\{a\} \\ b]</p>)");
    CHECK(html_from("$a<b$ and $c>d$, $f[i](x)$") == "<p>[a<b] and [c>d], [f[i](x)]</p>");
    CHECK(html_from("$$\na +\nb\n$$") == "<p>[ a + b ]</p>");
    CHECK(html_from("$$\na\n- b\n$$") == "<p>[ a - b ]</p>");
    CHECK(
        html_from("a\nb | c\n---|---\n$|s|$|$n$").find("<td>[\\vert s\\vert ]</td><td>[n]</td>") !=
        std::string::npos);
    CHECK(html_from("$5 and *then* $6, or $n$") == "<p>$5 and <em>then</em> $6, or [n]</p>");
    CHECK(html_from("| $|x|$ | b |\n|---|---|\n| 1 | 2 |")
              .find("<th>[\\vert x\\vert ]</th><th>b</th>") != std::string::npos);
}

TEST_CASE("comments are left out wherever they start, but not of code") {
    CHECK(html_from("a <!-- one -- two --> b") == "<p>a  b</p>");
    CHECK(html_from("a\n<!-- one\n\n# two\n-->\nb") == "<p>ab</p>");
    CHECK(html_from("$5 <!-- one --> $6 <!-- never ended\n\ntwo") == "<p>$5  $6</p>");
    for (const char* text : {"a\n\n    <!-- trick -->", "a ` <!-- `trick` -->", "[//]: # (trick)"})
        CHECK(read_markdown(text, "statement.md").portable_text.find("trick") == std::string::npos);
    CHECK(html_from("`<!-- a -->`") == "<p><code>&lt;!-- a --&gt;</code></p>");
}

TEST_CASE("a few tags are markup, with no attributes of their own, and the rest is text") {
    CHECK(html_from("a<sub onclick=\"x()\">1</sub><br>&le; &amp;lt;") ==
          "<p>a<sub>1</sub><br>≤ &amp;lt;</p>");
    CHECK(html_from("vector<int>, a<b and c>d") == "<p>vector&lt;int&gt;, a&lt;b and c&gt;d</p>");
    CHECK(html_from("i<p and q=1>0") == "<p>i&lt;p and q=1&gt;0</p>");
    CHECK(html_from("<script>x()</script>") == "<p>&lt;script&gt;x()&lt;/script&gt;</p>");
    CHECK(html_from("<b>a\n\nb</i>") == "<p><strong>a</strong></p><p>b</p>");
    for (const char* address :
         {"javascript:x()", "java&#115;cript:x()", "data:text/html,a", "//a.example"})
        CHECK(html_from(fmt::format("[a]({})", address)).find("href") == std::string::npos);
}

TEST_CASE("footnotes get numbers, and a title is no part of the text") {
    CHECK(html_from("a[^why] [^b]\n[^why]: Because") ==
          "<p>a<sup>1</sup> [^b]</p><p><sup>1</sup> Because</p>");
    for (const char* text : {"\n# A *b*\n\nc\n", "A *b*\n===\nc\n"}) {
        const Document document = read_markdown(text, "statement.md");
        CHECK(words_in(document.title) == "A b");
        CHECK(document.portable_text == "c\n");
    }
    CHECK(read_markdown("## Input\n", "statement.md").title.children.empty());
}

TEST_CASE("Markdown that nests too deeply is refused") {
    CHECK_THROWS_AS(read_markdown(std::string(100'000, '>') + "a", "statement.md"), FileError);
}

TEST_CASE("as TeX, a text stays text") {
    CHECK(as_tex(read_markdown(R"(50% of `a_b` --- \\input{x}, $a_1$)", "statement.md").body) ==
          "50\\% of \\texttt{a\\_b} -{}-{}- \\textbackslash{}input\\{x\\}, \\(a_1\\)\n\n");
    CHECK(as_tex(read_markdown(R"(3. ≤ $a \lt b \ltimes c$)", "statement.md").body) ==
          "\n\\begin{enumerate}\n\\setcounter{enumi}{2}\n\\item \\(\\le\\) \\(a < b \\ltimes "
          "c\\)\n\\end{enumerate}\n\n");
}

}  // namespace judge::statement
