#pragma once

#include "tests/support/space.hpp"

namespace judge::test {

inline const std::string new_version = "problem_format_version: 2025-09\n";
inline const std::string slow = "alarm(30); for (;;)";

/// A package `p` that asks for the sum of two integers.
struct Package : Space {
    explicit Package(const std::string& yaml) {
        write("p/problem.yaml", yaml);
        add_case("sample/1", "1 2\n", "3\n");
        add_case("secret/2", "20 22\n", "42\n");
        write("p/submissions/accepted/sum.c", sum_in_c);
    }

    void add_case(const std::string& name, const std::string& input,
                  const std::string& answer) const {
        write("p/data/" + name + ".in", input);
        write("p/data/" + name + ".ans", answer);
    }

    /// Judges the package with one more submission, and returns that one's result.
    JsonValue with(const std::string& name, const std::string& source,
                   const Strings& options = {"--time-limit", "0.5"}) const {
        write("p/submissions/" + name, source);
        Strings arguments = {"run", "p"};
        append(arguments, options);
        const Judged judged = report(arguments);
        fs::remove(path() / "p/submissions" / name);
        INFO(judged);
        REQUIRE(judged.json.has_value());
        for (const JsonValue& result : (*judged.json)["results"].items()) {
            if (("submissions/" + name).starts_with(result["solution"].text())) return result;
        }
        FAIL("no result for ", name);
        return judged.result();
    }

    bool fits(const std::string& name, const std::string& source) const {
        return with(name, source)["as_expected"].flag();
    }
};

}  // namespace judge::test
