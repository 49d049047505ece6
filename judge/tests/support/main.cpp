#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <cstdlib>
#include <iostream>

#include "tests/support/machine.hpp"

namespace judge::test {
namespace {

int skipped_count = 0;

/// Ends the run on one plain line, which counts what the machine could not test.
struct Tally : doctest::IReporter {
    explicit Tally(const doctest::ContextOptions&) {}

    void test_run_end(const doctest::TestRunStats& stats) override {
        std::cout << stats.numTestCasesPassingFilters - stats.numTestCasesFailed << " passed, "
                  << stats.numTestCasesFailed << " failed, " << skipped_count << " skipped\n";
    }

    void report_query(const doctest::QueryData&) override {}
    void test_run_start() override {}
    void test_case_start(const doctest::TestCaseData&) override {}
    void test_case_reenter(const doctest::TestCaseData&) override {}
    void test_case_end(const doctest::CurrentTestCaseStats&) override {}
    void test_case_exception(const doctest::TestCaseException&) override {}
    void subcase_start(const doctest::SubcaseSignature&) override {}
    void subcase_end() override {}
    void log_assert(const doctest::AssertData&) override {}
    void log_message(const doctest::MessageData&) override {}
    void test_case_skipped(const doctest::TestCaseData&) override {}
};

}  // namespace

void skip(const std::string& reason) {
    if (std::getenv("JUDGE_TESTS_NO_SKIP") != nullptr) {
        FAIL_CHECK("JUDGE_TESTS_NO_SKIP is set, but " << reason);
    }
    ++skipped_count;
    std::cout << "skipped: " << reason << '\n';
}

}  // namespace judge::test

int main(int argc, char** argv) {
    judge::test::prefer_system_tools();
    doctest::registerReporter<judge::test::Tally>("tally", 1, false);
    return doctest::Context(argc, argv).run();
}
