#pragma once

#include "problem/problem.hpp"

namespace judge::statement {

struct Sample {
    std::string name;  ///< of its case or its file
    std::string input = {};
    std::string answer = {};
    std::string dialogue = {};  ///< in place of those two; see Problem::sample_dialogues
    FileSet downloads = {};     ///< by extension
};

/// Gives a case's bytes, or nothing if they cannot be had yet.
using CaseBytes = std::function<std::optional<CaseData>(const Case&)>;

/// As members may see it.
std::optional<Sample> sample_of(const Case& test, const CaseBytes& bytes_of);

/// Its dialogues, or else the cases that it `shows`.
std::vector<Sample> samples_of(const Problem& problem, const CaseBytes& bytes_of);

/// As files to download: 1.in, 1.ans, 2.in and so on.
FileSet sample_files(const std::vector<Sample>& samples);

}  // namespace judge::statement
