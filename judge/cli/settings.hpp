// The one table of the options that commands share, or that a judge.json may hold.

#pragma once

#include "cli/command_line.hpp"
#include "cli/options.hpp"

namespace judge::cli {

struct Setting {
    /// Nothing that loosens the sandbox or names a file to write may stand in a judge.json, since a
    /// stranger may have written it. A path there starts from that file's folder.
    enum class InFile { never, as_typed, as_path };

    /// Which of the commands that we suggest must repeat it.
    enum class Repeated { never, always, for_judging };

    OptionText text;
    std::function<Binding(Options&)> bind;
    InFile in_file = InFile::never;
    Repeated repeated = Repeated::never;
    Strings excludes = {};
};

const std::vector<Setting>& settings();

// Options that go together. Every command takes the first set.
inline const Strings machine_settings = {"--root", "--cache-dir", "--isolation", "--jobs",
                                         "--trust"};
inline const Strings limit_settings = {"--time-limit", "--memory-limit"};
inline const Strings source_settings = {"--language", "--style"};
inline const Strings build_settings = {"--include", "--define", "--undefine", "--std"};
inline const Strings file_settings = {"--input-file", "--output-file"};
inline const Strings comparison_settings = {"--compare", "--tolerance", "--checker",
                                            "--checker-protocol"};
inline const Strings interactor_settings = {"--interactor", "--interactor-protocol",
                                            "--interactive"};
inline const Strings validator_settings = {"--validator", "--validator-protocol"};
inline const Strings search_settings = {"--seed",     "--generator", "--generator-args",
                                        "--max-size", "--reference", "--group"};
inline const Strings report_settings = {"--json", "--junit", "--html", "--csv"};

/// The sets that decide whether an input is valid and an output right.
Strings answering_settings();

/// Those and the sets for sources and builds, with --case and --ignore-exit.
Strings judging_settings();

/// Lets a command take these options.
void take_settings(CommandLine& line, Options& options, const Strings& names);

/// Lets each judge.json that applies set the options that the command has taken so far.
void take_settings_files(const CommandLine& line, Options& options);

/// For a command that must see a problem as `judge run` does, though it takes few of its options.
void take_judging_settings_files(Options& options);

/// Once the line is parsed: notes what was typed, which no judge.json can then overrule.
void note_typed_settings(const CommandLine& line, Options& options);

}  // namespace judge::cli
