#include "analysis/golf/golf_edits.hpp"

#include <doctest/doctest.h>

#include "tests/support/machine.hpp"
#include "toolchain/language.hpp"

namespace judge {
namespace {

GolfEditor golf_editor_for(const std::string& language) {
    const LanguageTable table({test::source_root() / "judge/toolchain/languages/languages.json"});
    return GolfEditor(read_mutation_rules(table.named(language)).golf);
}

/// Each text that one edit makes of the source.
Strings golfed_once(const std::string& language, const std::string& source) {
    const GolfEditor editor = golf_editor_for(language);
    std::vector<GolfEdit> edits = editor.rewrites(source);
    append(edits, editor.deletions(source));
    return converted(
        edits, [&](const GolfEdit& edit) { return editor.squeezed(with_edits(source, {edit})); });
}

}  // namespace

TEST_CASE("squeezing keeps tokens, strings, directives and blocks apart") {
    CHECK(golf_editor_for("cpp").squeezed(
              "#include <map>\r\n// x\n#define N (2) // y\nint a = b - -c + +d; /* z */ "
              "auto s = \" // \";\n") ==
          "#include<map>\n#define N (2)\nint a=b- -c+ +d;auto s=\" // \";");
    CHECK(golf_editor_for("python").squeezed(
              "for a in b:  # x\n\n    if a:\n        f(a,\n  '# y')\n    g()\nh()\n") ==
          "for a in b:\n if a:\n  f(a,'# y')\n g()\nh()");
    CHECK(golf_editor_for("javascript").squeezed("if (a) {\n  b()\n  c();\n}\n") ==
          "if(a){b()\nc();}");
}

TEST_CASE("squeezing makes no new token of two, and splits no name") {
    CHECK(golf_editor_for("python").squeezed("a == 0 or \\\r\n  1 or b") == "a==0 or 1or b");
    CHECK(golf_editor_for("c").squeezed("a / *p") == "a/ *p");
    CHECK(golf_editor_for("c").squeezed("typedef long long ll ;") == "typedef long long ll;");
    CHECK(golf_editor_for("javascript").squeezed(R"(f(/ +/, /\d "/, a / b / c))") ==
          R"(f(/ +/,/\d "/,a/b/c))");
    CHECK(contains(golfed_once("python", "größe=1;f(größe)"), "a=1;f(a)"));
    CHECK(!contains(golfed_once("ruby", "größe"), "größ"));
}

TEST_CASE("where squeezing breaks a source, each comment and each line is squeezed alone") {
    const std::string source = "if a :  # x\n    b = 1 or c\n# y";
    const Strings texts =
        converted(golf_editor_for("python").squeezes(source),
                  [&](const GolfEdit& edit) { return with_edits(source, {edit}); });
    CHECK(texts == Strings{"if a :\n    b = 1 or c\n# y", "if a:  # x\n    b = 1 or c\n# y",
                           "if a :  # x\n    b=1or c\n# y", "if a :  # x\n    b = 1 or c\n"});
}

TEST_CASE("the rules of golf rename, inline, alias, join and rewrite") {
    CHECK(contains(golfed_once("python", "total=f();print(total,total)"), "a=f();print(a,a)"));
    CHECK(contains(golfed_once("python", "x=f();print(x)"), "print(f())"));
    CHECK(contains(golfed_once("python", "input();input();input()"), "a=input\na();a();a()"));
    CHECK(contains(golfed_once("python", "def f():\n g()\n h()\nf()"), "g()\nh()"));
    CHECK(contains(golfed_once("c", "f(){int a;int b;}"), "f(){int a,b;}"));
    CHECK(
        contains(golfed_once("c", "#import<x>\nf(){int a=0;g();}"), "#import<x>\nint a;f(){g();}"));
    CHECK(contains(golfed_once("c", "f(){while(a)if(b)c();}"), "f(){while(a)b&&c();}"));
    CHECK(contains(golfed_once("cpp", "f(){std::g(std::h);}"), "using namespace std;f(){g(h);}"));
    CHECK(contains(golfed_once("javascript", "function f(x){g()}"), "f=(x)=>{g()}"));
}

TEST_CASE("a language with no rules for golf gets deletions, and no word runs into another") {
    const Strings texts = golfed_once("ruby", "# x\nputs(a + b)");
    for (const char* text : {"puts(a + b)", "# x\nputs a + b", "# x\nputs(a+ b)"})
        CHECK_MESSAGE(contains(texts, text), text);
}

}  // namespace judge
