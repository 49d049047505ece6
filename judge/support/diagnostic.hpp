#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "support/error.hpp"
#include "support/paths.hpp"

namespace judge {

/// One thing that is wrong with one of the user's files.
struct Diagnostic {
    std::string file;
    std::size_t line = 0;  ///< from 1; 0 if it is not known
    std::string message;   ///< a whole sentence, which names the file
    std::string remedy = {};

    /// The message and the remedy as one line.
    std::string text() const;
};

/// `complaint` goes on from the file's name: "has no answer file".
Diagnostic diagnose(const fs::path& file, std::string_view complaint, std::string remedy = {});

/// Something that the user gave cannot be used. Whoever was reading a submission or a problem
/// catches this, and goes on with the next one.
class FileError : public Error {
public:
    explicit FileError(std::vector<Diagnostic> errors, Advice advice = Advice::none);
    FileError(const fs::path& file, std::string_view complaint, std::string remedy,
              Advice advice = Advice::none);

    const std::vector<Diagnostic>& errors() const { return errors_; }

private:
    std::vector<Diagnostic> errors_;
};

/// The file may be right, but this judge or this machine has no way to take it.
struct Unsupported : FileError {
    using FileError::FileError;
};

FileError syntax_error(const fs::path& file, std::size_t line, const char* format,
                       std::string_view cause);

/// The same refusal, as one that costs only what was being read.
FileError as_file_error(const fs::filesystem_error& error);

/// Collects what a reader finds, so that the user learns of every mistake in one go.
class Diagnostics {
public:
    void warn(const fs::path& file, std::string_view complaint, std::string remedy = {});
    void refuse(const fs::path& file, std::string_view complaint, std::string remedy);
    void add(const FileError& error);

    /// Takes a step of reading. If it throws a FileError, that is noted and reading goes on.
    template <typename Step>
    void attempt(Step step) {
        try {
            step();
        } catch (const FileError& error) {
            add(error);
        }
    }

    bool has_errors() const { return !errors_.empty(); }

    /// Throws one FileError with all the errors, if there are any.
    void throw_errors() const;

    const std::vector<Diagnostic>& warnings() const { return warnings_; }

private:
    std::vector<Diagnostic> warnings_;
    std::vector<Diagnostic> errors_;
    std::set<std::string> messages_;
    Advice advice_ = Advice::none;
};

}  // namespace judge
