#pragma once

#include <memory>
#include <string>

#include "cli/binding.hpp"
#include "support/text.hpp"

namespace CLI {
class App;
}

namespace judge::cli {

/// An option as the help shows it.
struct OptionText {
    std::string name;
    std::string value;  ///< such as FILE; empty for a flag
    std::string help;
    std::string letter = {};  ///< such as -I, where compilers have made one usual
};

/// One command's operands and options, each bound to a variable that must outlive this object.
/// CLI11 parses and checks them. It stands behind this class because it is slow to compile.
class CommandLine {
public:
    explicit CommandLine(const std::string& command);
    ~CommandLine();

    enum class Need { optional, required };
    /// It takes any word, even one that the binding would refuse as the value of an option.
    void operand(const std::string& name, const Binding& binding, Need need = Need::required);

    /// Any number of operands after the others.
    void more_operands(const std::string& name, Strings& list);

    void option(const OptionText& text, const Binding& binding);
    void needs(const std::string& option, const std::string& other);
    void excludes(const std::string& option, const Strings& others);

    /// Options that other commands take and this one does not, and why.
    void refuse(const Strings& names, const std::string& reason);

    /// Reads the words after the command's name, or throws a CallError. False if they ask for help.
    bool parse(const Strings& words);

    bool takes(const std::string& option) const;

    // Once the line is parsed.
    Strings excluded_by(const std::string& option) const;

    /// Those of these options that are given, as they were typed.
    Strings words_of(const Strings& options) const;

    /// "run [PROBLEM] [FILE...]"
    const std::string& usage() const { return usage_; }
    const std::vector<OptionText>& options() const { return options_; }

private:
    void take_remaining_words();

    std::unique_ptr<CLI::App> app_;
    std::string usage_;
    std::vector<OptionText> options_;
    Strings* more_operands_ = nullptr;
};

}  // namespace judge::cli
