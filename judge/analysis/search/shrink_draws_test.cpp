#include "analysis/search/shrink_draws.hpp"

#include <doctest/doctest.h>

#include <random>

namespace judge {
namespace {

const SandboxSettings no_sandbox_needed;

using Numbers = std::vector<std::uint64_t>;
using Submitted = std::function<Verdict(const Numbers&)>;

/// A generator of SIZE numbers below 1,000.
JudgedInput some_numbers(Worker&, GeneratorCall call, const std::stop_token&) {
    if (call.size == 0) throw JuryError("the generator needs a size of 1 or more");
    std::mt19937_64 random(call.seed);
    Numbers numbers = call.draws.value_or(Numbers());
    while (!call.draws && std::ssize(numbers) < call.size) numbers.push_back(random() % 1000);
    numbers.resize(call.size.value());
    std::string input;
    for (const std::uint64_t number : numbers) input += std::to_string(number) + " ";
    call.draws = numbers;
    return {call, input, {input, ""}};
}

ShrinkJob::Judge judging(const Submitted& submitted) {
    return [=](Worker&, JudgedInput input, const std::stop_token&) {
        input.result.verdict = submitted(input.call.draws.value());
        return input;
    };
}

/// Shrinks the failure on 60 numbers.
std::pair<std::string, Shrinking> shrunk(const Submitted& submitted, std::size_t jobs = 1,
                                         double seconds = 600, const std::stop_token& stop = {}) {
    WorkerPool pool(jobs, no_sandbox_needed);
    const ShrinkJob::Judge judge = judging(submitted);
    JudgedInput failure;
    pool.run([&](Worker& worker) {
        failure = judge(worker, some_numbers(worker, {7, 60}, {}), {}).value();
    });
    REQUIRE(failure.result.verdict != Verdict::AC);
    Observer silent;
    const Shrinking shrinking =
        shrink_draws(failure, some_numbers, {0, {{}}}, {pool, judge, seconds, silent, stop});
    return {failure.data.input, shrinking};
}

Verdict fails_on_three_large(const Numbers& numbers) {
    const auto is_large = [](std::uint64_t number) { return number >= 500; };
    return std::count_if(numbers.begin(), numbers.end(), is_large) >= 3 ? Verdict::WA : Verdict::AC;
}

}  // namespace

TEST_CASE("a failure shrinks to the simplest input that fails, with any number of jobs") {
    for (const std::size_t jobs : {1, 4}) {
        const auto result = shrunk(fails_on_three_large, jobs);
        CHECK(result.first == "500 500 500 ");
        CHECK_FALSE(result.second.was_cut_short);
    }
}

TEST_CASE("numbers that must stay equal shrink together") {
    const auto fails_on_tie = [](Numbers numbers) {
        std::erase_if(numbers, [](std::uint64_t number) { return number < 7; });
        std::sort(numbers.begin(), numbers.end());
        const bool has_tie = std::adjacent_find(numbers.begin(), numbers.end()) != numbers.end();
        return has_tie ? Verdict::WA : Verdict::AC;
    };
    WorkerPool pool(1, no_sandbox_needed);

    JudgedInput failure{{7, 3, {}, Draws{555, 3, 555}}, "555 3 555 "};
    failure.result.verdict = Verdict::WA;
    Observer silent;
    shrink_draws(failure, some_numbers, {2, {}}, {pool, judging(fails_on_tie), 600, silent, {}});
    CHECK(failure.data.input == "7 7 ");
}

TEST_CASE("a simpler input with another verdict is not taken") {
    const auto submitted = [](const Numbers& numbers) {
        return numbers.size() >= 5 ? Verdict::RE : Verdict::WA;
    };
    CHECK(shrunk(submitted).first == "0 0 0 0 0 ");
}

TEST_CASE("shrinking that is cut short keeps the simplest failure so far") {
    const auto no_time = shrunk(fails_on_three_large, 1, 0);
    CHECK(no_time.second.was_cut_short);
    CHECK(split_words(no_time.first).size() == 60);

    std::stop_source stop;
    int failures = 0;
    const auto interrupting = [&](const Numbers& numbers) {
        const Verdict verdict = fails_on_three_large(numbers);
        if (verdict != Verdict::AC && ++failures == 3) stop.request_stop();
        return verdict;
    };
    const auto stopped = shrunk(interrupting, 1, 600, stop.get_token());
    CHECK(stopped.second.was_cut_short);
    CHECK(stopped.second.steps == 1);
    CHECK(split_words(stopped.first).size() < 60);
}

}  // namespace judge
