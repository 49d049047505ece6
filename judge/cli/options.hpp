#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "judging/result.hpp"
#include "problem/problem.hpp"
#include "report/board.hpp"
#include "toolchain/program.hpp"

namespace judge::cli {

/// The command line, checked and typed. An option means the same in every command that takes it.
struct Options {
    Strings operands;
    std::optional<std::string> problem;
    Strings files;

    std::string root;
    std::string cache_dir;
    std::optional<Isolation> isolation;
    std::optional<std::size_t> jobs;

    std::uint64_t seed = 1;
    Strings cases;
    std::optional<double> time_limit;
    std::optional<std::size_t> memory_limit;
    std::string language;
    std::optional<Style> style;
    bool ignore_exit = false;
    bool keep_going = false;
    std::optional<Shard> shard;
    bool watch = false;

    std::optional<Comparison::Unit> compare;
    std::optional<double> tolerance;
    std::string checker;
    std::optional<Protocol> checker_protocol;
    std::string generator;
    std::string reference;

    std::string json;
    std::string junit;
    std::string html;
    std::string baseline;
    bool strict_bytes = false;
    bool markdown = false;
    BoardOrder sort = BoardOrder::bytes;

    bool answer = false;
    std::string name;
    bool replace = false;
    std::optional<double> seconds;
    std::optional<double> shrink_seconds;
    std::string save;
    std::string against;
    std::optional<double> fail_if_slower;

    /// The options that were given and can change a verdict, as they were typed.
    Strings machine_words;
    Strings judging_words;
};

struct OptionSpec {
    enum class Use { once, many, repeated_again };

    std::string name;
    std::string value;  ///< its name in the help; empty for a flag
    std::string help;

    /// Throws std::invalid_argument, whose text completes "--name must be ...".
    std::function<void(Options&, const std::string&)> store;
    Use use = Use::once;
};

const std::vector<OptionSpec>& all_options();

}  // namespace judge::cli
