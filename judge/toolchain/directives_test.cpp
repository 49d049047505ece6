#include "toolchain/directives.hpp"

#include <doctest/doctest.h>

#include "toolchain/local_files.hpp"

namespace judge {
namespace {

std::string headers_in(std::string_view source) {
    Strings names;
    for (const Directive& directive : directives_in(source).all) {
        for (const HeaderName& name : directive.headers) names.push_back(name.text);
    }
    return join(names, " ");
}

}  // namespace

TEST_CASE("an include is found however it is written, but not in a comment or a string") {
    CHECK(headers_in("#include<a>\n\t# include \"b.h\" // \"c\"\r\n#import<d>") == "a b.h d");
    CHECK(headers_in("// old Mac\r#include <a>\r#include <b>\r") == "a b");
    CHECK(headers_in("/* one */ #include /* two */ <a>\n#include \\\n <b>") == "a b");
    CHECK(
        headers_in("/*\n#include <a>\n*/ // \\\n#include <b>\nR\"x(\n#include <c>\n)x\"").empty());
    CHECK(headers_in("int n = 1'000; char q = '\"'; auto s = \"/*\";\n#include <a>") == "a");
    CHECK(headers_in("#if __has_include(<a>) || __has_include( \"b\" )\n#include NAME\n#") ==
          "a b");
}

TEST_CASE("a guard is a condition around the whole header that defines what it tests") {
    CHECK(directives_in("// a\n#ifndef A\n#define A 1\n#if B\n#else\n#endif\nint a;\n#endif // A\n")
              .has_guard);
    CHECK(!directives_in("#ifndef A\n#define A\n#endif\nint a;").has_guard);
    CHECK(!directives_in("#ifndef A\n#define AB\n#endif").has_guard);
    CHECK(!directives_in("#ifndef A\n#define A\n#else\n#endif").has_guard);
    CHECK(!directives_in("#ifndef A\n#define A\n#endif\n#ifndef B\n#endif").has_guard);
}

TEST_CASE("every module that an import may mean is listed") {
    CHECK(imported_modules("import a.b as x, c # d\r\nif 1:import e;import\tf") ==
          Strings{"a.b", "c", "e", "f"});
    CHECK(imported_modules("from a import (b, # (c)\n d as e)\nfrom f import*") ==
          Strings{"a", "a.b", "a.d", "f"});
    CHECK(imported_modules("from a import b, \\\n c") == Strings{"a", "a.b", "a.c"});
    CHECK(imported_modules("from . import a\nfrom ..b import c", "p.q") ==
          Strings{"p.q", "p.q.a", "p.b", "p.b.c"});
    CHECK(imported_modules("important = 1\n# import a").empty());
}

}  // namespace judge
