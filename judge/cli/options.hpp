#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "problem/problem.hpp"

namespace judge::cli {

/// What several commands take, and Context acts on. An option means the same wherever it is taken.
/// Each is declared by its row in settings.cpp. A command with options of its own adds them in a
/// struct derived from this.
struct Options {
    std::optional<std::string> problem;
    Strings files;

    std::string root;
    std::string cache_dir;
    std::optional<Isolation> isolation;
    std::optional<std::size_t> jobs;
    bool trust = false;

    std::uint64_t seed = 1;
    Strings cases;
    bool keep_going = false;
    bool show = false;
    bool strict_bytes = false;
    std::optional<double> time_limit;
    std::optional<std::size_t> memory_limit;
    bool ignore_exit = false;

    std::string language;
    std::optional<Style> style;
    Strings include_folders;
    Strings defines;
    Strings undefines;
    std::string standard;
    bool debug = false;

    std::string input_file;
    std::string output_file;
    bool interactive = false;
    std::string interactor;
    std::optional<Protocol> interactor_protocol;

    std::optional<Comparison::Unit> compare;
    std::optional<double> tolerance;
    std::string checker;
    std::optional<Protocol> checker_protocol;
    std::string validator;
    std::optional<Protocol> validator_protocol;
    std::string generator;
    std::string generator_args;
    std::optional<std::int64_t> max_size;
    std::string group;
    std::string reference;

    std::string template_file;
    std::string statement_language;

    std::string json;
    std::string junit;
    std::string html;
    std::string csv;
    std::string output;  ///< of a command that makes one file

    /// The options that were given and can change a verdict, as they were typed.
    Strings machine_words;
    Strings judging_words;

    /// Whether `files` are sources of the user's own, which may have local headers and stand for
    /// the problem. The file of `submit` is not.
    bool has_own_sources = false;

    Strings open_settings;   ///< the options that a judge.json may still set
    Strings settings_files;  ///< the ones from which it took any

    bool is_problem_a_source = false;  ///< so it means the cases beside that file

    /// The call before any judge.json was read, for a command that reads them again.
    std::shared_ptr<const Options> as_typed;

    BuildOptions build() const {
        return {defines, undefines, standard,
                debug ? BuildOptions::Debug::strict : BuildOptions::Debug::off};
    }
};

}  // namespace judge::cli
