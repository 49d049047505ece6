#pragma once

#include "support/files.hpp"
#include "tests/support/package.hpp"

namespace judge::test {

/// A package `p` with no generator: print the sum of up to 100,000 integers from 0 to 100,000.
struct ListPackage : Space {
    /// A test makes a wrong program by putting a statement in place of the comment.
    static constexpr const char* sum = R"(main(n, x) {
        long sum = 0, last = -1;
        for (scanf("%d", &n); n--; last = x) { scanf("%d", &x); /*slip*/ sum += x; }
        printf("%ld\n", sum); })";

    /// Its argument, if any, is a tighter bound on the length.
    static constexpr const char* validator = R"(main(int c, char** v) {
        long n, x; char more;
        if (scanf("%ld", &n) != 1 || n < 1 || n > (c > 1 ? atoi(v[1]) : 100000)) return 43;
        while (n--) if (scanf("%ld", &x) != 1 || x < 0 || x > 100000) return 43;
        return scanf(" %c", &more) == 1 ? 43 : 42; })";

    explicit ListPackage(const std::string& yaml = "") {
        write("p/problem.yaml", yaml);
        write("p/.timelimit", "2");
        add_case("sample/1", "3\n5 9 2\n", "16\n");
        add_case("secret/2", "4\n70 10 30 20\n", "130\n");
        write("p/input_validators/validator.c", validator);
        write("p/submissions/accepted/sum.c", sum);
    }

    void add_case(const std::string& name, const std::string& input,
                  const std::string& answer) const {
        write("p/data/" + name + ".in", input);
        write("p/data/" + name + ".ans", answer);
    }

    void write_with_slip(const std::string& file, const std::string& slip) const {
        write(file, replace_all(sum, "/*slip*/", slip));
    }

    /// Stresses a file of one's own that has the slip.
    Judged stress(const std::string& slip, const Strings& options = {"--for", "300"}) const {
        write_with_slip("mine.c", slip);
        Strings words = {"stress", "p", "mine.c", "--shrink-for", "60"};
        append(words, options);
        return report(words);
    }

    static constexpr const char* skips_a_tie = "if (x && x == last) continue;";
};

}  // namespace judge::test
