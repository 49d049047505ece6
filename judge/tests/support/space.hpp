#pragma once

#include <doctest/doctest.h>

#include <optional>
#include <ostream>
#include <string>

#include "support/json.hpp"
#include "tests/support/machine.hpp"

// Driving the real binary.
namespace judge::test {

/// Holds bin/judge, laid out as an installation.
fs::path build_root();
fs::path judge_binary();

/// What a call of the judge did. Streams as everything it printed, for INFO.
struct Judged : Finished {
    std::optional<JsonValue> json;

    /// The report's nth result, and its verdict: "AC", "skipped", or "exit 2" if there is no
    /// report.
    JsonValue result(std::size_t index = 0) const;
    std::string verdict(std::size_t index = 0) const;
    std::string message(std::size_t index = 0) const { return result(index)["message"].text(); }
};

std::ostream& operator<<(std::ostream& stream, const Finished& finished);

/// A workspace of the test's own. The judge is called inside it, with a cache that all tests share
/// unless --cache-dir is given.
class Space : public Folder {
public:
    /// It starts with the problem `sum`: print the sum of two integers. That has the cases
    /// fixed/a (1 2) and fixed/b (20 22), and no programs or solutions.
    explicit Space(const fs::path& parent = fs::temp_directory_path());

    /// Copies in one of the project's own problems, with its solutions.
    void add_problem(const std::string& name) const;

    Strings command(const Strings& arguments) const;
    Call call() const;

    Finished judge(const Strings& arguments) const { return run(command(arguments), call()); }

    /// Adds --json and reads the report.
    Judged report(Strings arguments, const std::function<void()>& before_exec = {}) const;

    /// Writes a file and judges it on `sum`.
    Judged try_sum(const std::string& name, std::string_view source,
                   const Strings& options = {}) const;
};

inline const std::string sum_in_c =
    "#include <stdio.h>\nint main(){long a,b;scanf(\"%ld %ld\",&a,&b);printf(\"%ld\\n\",a+b);}";
inline const std::string sum_in_python = "print(sum(map(int,input().split())))";

}  // namespace judge::test

/// Checks that a call ended with a code and printed a text, and shows all it printed if not.
#define CHECK_SAYS(call, exit_code, text)            \
    do {                                             \
        const ::judge::test::Finished said = (call); \
        INFO(said);                                  \
        CHECK(said.code == (exit_code));             \
        CHECK(::judge::test::has(said.all(), text)); \
    } while (false)

#define CHECK_VERDICT(call, expected)               \
    do {                                            \
        const ::judge::test::Judged ruled = (call); \
        INFO(ruled);                                \
        CHECK(ruled.verdict() == (expected));       \
    } while (false)
