#include "analysis/mutation/bundle_text.hpp"

#include <doctest/doctest.h>

#include "tests/support/machine.hpp"

namespace judge {
namespace {

const MutationRules& bundle_rules_of(const std::string& language) {
    static const LanguageTable table(
        {test::source_root() / "judge/toolchain/languages/languages.json"});
    static std::map<std::string, MutationRules> rules;
    if (!rules.contains(language)) rules[language] = read_mutation_rules(table.named(language));
    return rules[language];
}

SourceChange digit_change(const std::string& source, char from, const std::string& into) {
    return {"constant", source.find(from), 1, into};
}

/// The block that is copied for a change of the source's 7.
std::string block_of_seven(const std::string& source) {
    const auto block =
        Outline(source, bundle_rules_of("cpp")).block_around(digit_change(source, '7', "8"));
    return block ? source.substr(block->start, block->size()) : "";
}

}  // namespace

TEST_CASE("a change belongs to the innermost braces that hold statements") {
    CHECK(block_of_seven("f() { a; if (b) { c = 7; } }") == "{ c = 7; }");
    CHECK(block_of_seven("f() { FOR(i, 7) { c; } }") == "{ FOR(i, 7) { c; } }");
    CHECK(block_of_seven("f() { int a[]{7}; }") == "{ int a[]{7}; }");
    CHECK(block_of_seven("f() { g((T){7}); }") == "{ g((T){7}); }");
    CHECK(block_of_seven("f() { g(({ 7; })); }") == "{ g(({ 7; })); }");
    CHECK(block_of_seven("f() { switch (a) { case 7:; } }") == "{ switch (a) { case 7:; } }");
    CHECK(block_of_seven("f() { struct S { int a = 7; }; }") == "{ struct S { int a = 7; }; }");
    CHECK(block_of_seven("auto f = [] { return 7; };") == "{ return 7; }");
    CHECK(block_of_seven("template <class T> struct S* f(T) { 7; }") == "{ 7; }");
    CHECK(block_of_seven("f() { if constexpr (a) { 7; } }") == "{ 7; }");
    CHECK(block_of_seven("#define OPEN {\nf() { 7; }") == "{ 7; }");
}

TEST_CASE("a change that cannot be chosen at run time is in no block") {
    for (const std::string source :
         {"int a[7];", "namespace n { int a = 7; }", "struct S : T<int> { int a = 7; };",
          "constexpr int f() { if (a) { return 7; } }", "constexpr auto a = [] { return 7; }();",
          "f() {\n#define N \\\n 7\n a; }", "f() { a: 7; goto a; }", "f() { 7;"})
        CHECK_MESSAGE(block_of_seven(source).empty(), source);
}

TEST_CASE("a bundle has its prelude after the includes, and a switch in each changed block") {
    const std::string start = "// A comment.\n#define A\n#include <a>\n\n";
    const std::string source = start + "main() { 3; if (a) { 5; } 7; }";
    const BundleText bundle =
        BundleWriter(source, bundle_rules_of("c"))
            .write({digit_change(source, '3', "4"), digit_change(source, '5', "{code}"),
                    digit_change(source, '7', "8")});
    INFO(bundle.text);
    CHECK(bundle.text.starts_with(start + "extern "));
    CHECK(bundle.numbers == std::vector<std::size_t>{1, 3, 2});
    CHECK(test::has(bundle.text, "judge_mutant < 1 || judge_mutant > 2, 1)) { 3; if (a) {if ("));
    CHECK(test::has(bundle.text, "\"mutant-2\"\n{{ 3; if (a) { 5; } 8; }}\n"));
    CHECK(test::has(bundle.text, "\"mutant-3\"\n{{ {code}; }}\n"));
    CHECK(bundle.unchanged_copy == 0);
}

TEST_CASE("a change outside the blocks is a copy in C++, and an unchanged copy comes last") {
    const std::string source = "#define N 3\nint main() {}\nint a[5];";
    const std::vector changes = {digit_change(source, '3', "44"), digit_change(source, '5', "6")};
    const BundleText bundle = BundleWriter(source, bundle_rules_of("cpp")).write(changes);
    INFO(bundle.text);
    CHECK(bundle.first_copy == 1);
    CHECK(bundle.unchanged_copy == 3);
    CHECK(test::has(bundle.text, "copy_1 {\n#define N 44\nint main() {;return 0;}\nint a[5];"));
    CHECK(test::has(bundle.text, "{;return 0;}\nint a[6];\n\n#undef N\n"));
    CHECK(test::has(bundle.text, "copy_3 {\n#define N 3\nint main() {;return 0;}\nint a[5];"));
    for (const char* language : {"c", "java"}) {
        CHECK(BundleWriter(source, bundle_rules_of(language)).way_of(changes[1]) ==
              BundleWriter::Way::none);
    }
}

TEST_CASE("copies that need no original have only its headers beside them") {
    const std::string source = "int a[5];\n#include <map>\nint main() { 7; }";
    const BundleWriter writer(source, bundle_rules_of("cpp"));
    const auto before_copies = [&](const std::vector<SourceChange>& changes) {
        const std::string text = writer.write(changes).text;
        return text.substr(0, text.find("namespace"));
    };
    const SourceChange outside = digit_change(source, '5', "6");
    CHECK(test::has(before_copies({outside}), "\n#include <map>\nsigned main() {}"));
    CHECK(!test::has(before_copies({outside}), "a[5]"));
    CHECK(test::has(before_copies({outside, digit_change(source, '7', "8")}), "a[5]"));
}

TEST_CASE("a compiler's errors blame mutants, and its other remarks do not") {
    const BundleWriter writer("", bundle_rules_of("cpp"));
    const std::string log =
        "mutant-1: In function 'int main()':\n"
        "mutant-2:3:4: error: expected ';'\n"
        "mutant-3:1:1: note: declared here\n"
        "mutant-4:5:6:   required from here\n"
        "original:1:9: error: no match\n"
        "mutant-15:2:1: note: in expansion of macro 'F'\n"
        "mutant-6:1:1: error: inconsistent types 'int' and 'short' deduced\n";
    CHECK(writer.blamed_in(log) == std::set<std::size_t>{2, 4, 6, 15});
    CHECK(writer.excused_in(log) == std::set<std::size_t>{6});

    // Once the original no longer parses, a later error may be no fault of its own mutant's.
    const std::string derailed = "original:1:2: error: expected ';'\nmutant-9:1:1: error: no 'k'\n";
    CHECK(writer.blamed_in(log + derailed) == std::set<std::size_t>{2, 4, 6, 15});
}

}  // namespace judge
