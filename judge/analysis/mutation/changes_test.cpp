#include "analysis/mutation/changes.hpp"

#include <doctest/doctest.h>

#include <set>

#include "tests/support/machine.hpp"

namespace judge {
namespace {

std::vector<SourceChange> changes_in(const std::string& language, const std::string& source) {
    static const LanguageTable table(
        {test::source_root() / "judge/toolchain/languages/languages.json"});
    return find_changes(source, read_mutation_rules(table.named(language)));
}

Strings mutants_of(const std::string& language, const std::string& source) {
    return converted(changes_in(language, source),
                     [&](const SourceChange& change) { return change.applied_to(source); });
}

void check_mutants(const std::string& language, const std::string& source, const Strings& wanted) {
    const Strings mutants = mutants_of(language, source);
    INFO(join(mutants, "\n"));
    for (const std::string& mutant : wanted) CHECK_MESSAGE(contains(mutants, mutant), mutant);
    CHECK(std::set(mutants.begin(), mutants.end()).size() == mutants.size());
    CHECK_FALSE(contains(mutants, source));
}

}  // namespace

TEST_CASE("each of the six languages has every kind of change") {
    const std::string braces = "for (int i = 0; i < n; i++) { if (a[i] > 0) s += a[i]; } }";
    const std::map<std::string, std::string> sources = {
        {"c", "long a[99]; f() {" + braces},
        {"cpp", "long long a[99]; void f() {" + braces},
        {"java", "void f() { long[] a = new long[n]; " + braces},
        {"javascript", "a = new Int32Array(n)\nfor (x of a) if (x > 0) s += x\n"},
        {"python", "a = [0] * n\nfor x in a:\n  if x > 0:\n    s += int(x)\n"},
        {"rust", "fn f() { let a = [0i64; 9]; for i in 0..n { if a[i] > 0 { s += a[i]; } } }"}};
    for (const auto& entry : sources) {
        std::set<std::string> kinds;
        for (const SourceChange& change : changes_in(entry.first, entry.second))
            kinds.insert(change.kind);
        INFO(entry.first);
        CHECK(join({kinds.begin(), kinds.end()}, ", ") ==
              "bound, comparison, constant, dropped condition, dropped statement, narrower type, "
              "operator, smaller array");
    }
}

TEST_CASE("golfed sources are changed without breaking their tokens") {
    check_mutants("cpp", "long a[1<<21];f(){for(;i<n;)r=i&&b?0UL:c;}",
                  {"int a[1<<21];f(){for(;i<n;)r=i&&b?0UL:c;}",
                   "long a[(1<<21)/2];f(){for(;i<n;)r=i&&b?0UL:c;}",
                   "long a[1<<21];f(){for(;i<=n;)r=i&&b?0UL:c;}",
                   "long a[1<<21];f(){for(;i<n-1;)r=i&&b?0UL:c;}",
                   "long a[1<<21];f(){for(;i<n;)r=i&&1?0UL:c;}",
                   "long a[1<<21];f(){for(;i<n;)r=i&&b?1UL:c;}", "long a[1<<21];f(){for(;i<n;);}"});
    check_mutants(
        "python", "c=sum(x>3for x in k if-x);p^=c",
        {"c=sum(x>4for x in k if-x);p^=c", "c=sum(x>3for x in [*k][1:] if-x);p^=c",
         "c=sum(x>3for x in k if True);p^=c", "c=sum(x>3for x in k if-x);pass", "pass;p^=c"});
}

TEST_CASE("comments, strings, includes and the brackets of types are left alone") {
    CHECK(
        mutants_of("cpp",
                   "#include <a1>\n// 1 < 2\n/* 3 +\n 4 */ std::map<K, V>& m = \"5 < \\\"6\", '7';")
            .empty());
    CHECK(mutants_of("python", "# 1 < 2\nprint('3 < 4', '''5\n+ 6''')").empty());
    CHECK(mutants_of("java", "import a.*;\nMap<K, List<V>> m;").empty());
    CHECK(mutants_of("rust", "use a::*;\nlet v: Vec<T> = it.collect::<Vec<_>>();").empty());
    CHECK(mutants_of("bash", "echo $((1 + 2))").empty());
}

TEST_CASE("numbers are read however they are written") {
    check_mutants("cpp", "= 1'000, 1e9, 0x10", {"= 999, 1e9, 0x10", "= 1'000, 1000000001, 0x10"});
    CHECK(mutants_of("cpp", "0x10, 1.5, 1e99, 99999999999999999999").empty());
}

TEST_CASE("a source of any bytes, or with unmatched brackets, has changes only inside it") {
    for (const char* language : {"cpp", "python", "javascript"}) {
        const std::string source("}) if (a<1 [\0\xff\n'\"\nx=1\n", 22);
        const auto changes = changes_in(language, source);
        CHECK_FALSE(changes.empty());
        for (const SourceChange& change : changes)
            CHECK(change.offset + change.length <= source.size());
        CHECK(changes_in(language, "").empty());
    }
}

}  // namespace judge
