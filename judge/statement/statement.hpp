#pragma once

#include "statement/formulas.hpp"
#include "statement/pictures.hpp"
#include "statement/samples.hpp"

// The one way from a problem to what its solvers read. Pages, booklets, the terminal and exported
// packages all start from a Statement.
namespace judge::statement {

struct Statement {
    std::optional<StatementSource> source;  ///< none if the problem has no statement
    std::string language = "en";
    std::string plain_title;

    /// Its title is never empty, and each of its formulas and pictures is among those below. A
    /// `sample` node stands for the one of its `number`, from 1.
    Document document;
    Formulas formulas;
    Pictures pictures;

    std::vector<Sample> samples;
    std::size_t samples_placed = 0;  ///< within the text; the others follow it
    bool takes_input = true;

    std::optional<double> time_limit_s;  ///< none if it is yet to be derived
    std::size_t memory_limit_mib = 0;

    Strings gaps;  ///< what could not be drawn
};

/// That in the language, or else the English one, or else the first. Null if there is none.
const StatementSource* source_in(const std::string& language, const Problem& problem);

/// Throws a FileError if the source cannot be read, or needs a program that is not installed. With
/// no source, it has only the title, the limits and the samples.
Statement render(const Problem& problem, const StatementSource* source, std::vector<Sample> samples,
                 Converters& converters);

}  // namespace judge::statement
