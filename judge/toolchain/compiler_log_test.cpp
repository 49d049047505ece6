#include <doctest/doctest.h>

#include "toolchain/builder.hpp"

namespace judge {
namespace {

/// The logs are cut from real ones. Each has its headline between two @.
void check_headline(const std::string& marked) {
    const std::size_t start = marked.find('@') + 1;
    const std::string headline = marked.substr(start, marked.rfind('@') - start);
    CHECK(split_words(first_error(replace_all(marked, "@", ""))) == split_words(headline));
}

}  // namespace

TEST_CASE("the headline of a compile error is not a line that leads up to it") {
    for (const char* log : {
             "In file included from /usr/include/c++/12/string:48,\n"
             "                 from /usr/include/c++/12/system_error:41,\n"
             "less.h: In instantiation of ‘bool error::less()’:\n"
             "a.cpp:4:3:   required from here\n@less.h:408:20: error: no match for ‘operator<’@\n",
             "a.c:1:2: warning: #warning error: undefined\n@a.c:2:8: error: ‘x’ undeclared@\n",
             "/usr/bin/ld: a.o: in function `main':\n@a.cpp:(.text+0x1): undefined reference to "
             "`f()'@\ncollect2: error: ld returned 1 exit status\n",
             "# command-line-arguments\n@a.go:2:8: imported and not used: \"os\"@\n"
             "a.go:4:2: undefined: x\n",
             "Compilation failed: 1 error(s), 0 warnings\n@a.cs(1,50): error CS0029: Cannot@\n",
             "@a.pas(2,1) Fatal: Syntax error, \";\" expected@\nFatal: Compilation aborted\n"
             "Error: /usr/bin/ppcx64 returned an error exitcode\n",
             "warning: unused: `error`\n --> a.rs:1:4\n@error[E0308]: mismatched types@\n --> a\n",
             "===SORRY!=== Error while compiling a.raku\n@Unable to parse expression@\n"
             "at a.raku:1\n------> say(error: 1\n",
         })
        check_headline(log);
}

TEST_CASE("the headline of a compile error is never a quoted line of the source") {
    for (const char* log : {
             "  File \"a.py\", line 1\n    f(error: 1\n     ^\n@SyntaxError: invalid syntax@\n",
             "a.js:1\nf({error: 1};\n  ^^^\n\n@SyntaxError: missing ) after argument list@\n",
             "@a.rb:1: syntax error, unexpected end-of-input@\nputs(error: 1\n             ^\n",
             "@** (TokenMissingError) a.ex:1:19: missing terminator: )@\n  1 | f(error: 1\n",
             "gawk: a.awk:1: {f(error: 1}\n@gawk: a.awk:1:          ^ syntax error@\n",
         })
        check_headline(log);
}

TEST_CASE("the headline of a compile error is a whole sentence") {
    check_headline("\n@a.hs:3:30: error:\n    • No instance for (Num Bool)@\n  |\n");
    check_headline(
        "File \"a.ml\", line 1, characters 39-40:\n1 | print_string 1\n                 ^\n"
        "@Error: This expression has type int but one was expected of type\n         string@\n");
    CHECK(first_error("") == "does not compile");
}

}  // namespace judge
