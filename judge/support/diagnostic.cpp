#include "support/diagnostic.hpp"

#include "support/files.hpp"
#include "support/text.hpp"

namespace judge {
namespace {

std::string one_to_a_line(const std::vector<Diagnostic>& errors) {
    constexpr std::size_t most_listed = 20;
    Strings lines;
    for (std::size_t i = 0; i < std::min(errors.size(), most_listed); ++i) {
        lines.push_back(errors[i].text());
    }
    if (errors.size() > most_listed) {
        lines.push_back("and " + counted(errors.size() - most_listed, "more error"));
    }
    return join(lines, "\n");
}

}  // namespace

std::string Diagnostic::text() const {
    return remedy.empty() ? message : message + "; " + remedy;
}

Diagnostic diagnose(const fs::path& file, std::string_view complaint, std::string remedy) {
    const std::string name = display_path(file);
    return {name, 0, fmt::format("{} {}", name, complaint), std::move(remedy)};
}

FileError::FileError(std::vector<Diagnostic> errors, Advice advice)
    : Error(advice, "{}", one_to_a_line(errors)), errors_(std::move(errors)) {}

FileError::FileError(const fs::path& file, std::string_view complaint, std::string remedy,
                     Advice advice)
    : FileError({diagnose(file, complaint, std::move(remedy))}, advice) {}

FileError syntax_error(const fs::path& file, std::size_t line, const char* format,
                       std::string_view cause) {
    const std::string name = display_path(file);
    const auto message = fmt::format("{}, line {}, is not valid {}: {}", name, line, format, cause);
    return FileError({{name, line, message, "correct it there"}});
}

FileError as_file_error(const fs::filesystem_error& error) {
    return {error.path1(), "cannot be read: " + error.code().message(), ""};
}

void Diagnostics::warn(const fs::path& file, std::string_view complaint, std::string remedy) {
    warnings_.push_back(diagnose(file, complaint, std::move(remedy)));
}

void Diagnostics::refuse(const fs::path& file, std::string_view complaint, std::string remedy) {
    add(FileError(file, complaint, std::move(remedy)));
}

void Diagnostics::add(const FileError& error) {
    for (const Diagnostic& found : error.errors()) {
        // One mistake may be met many times, as in a rule for many submissions.
        if (messages_.insert(found.message).second) errors_.push_back(found);
    }
    advice_ = error.advice();  // it is printed after the last error
}

void Diagnostics::throw_errors() const {
    if (!errors_.empty()) throw FileError(errors_, advice_);
}

}  // namespace judge
