#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>

#include "analysis/finding.hpp"
#include "report/hints.hpp"
#include "results/result_json.hpp"

namespace judge::html {

/// `rest` is the text from the first difference on, and is absent if none is marked.
Json of_excerpt(const Excerpt& excerpt);

/// The input, the answer, the output and standard error.
Json of_texts(const Evidence& evidence);

/// Nothing else prints an input that a search made, so these have all of it while there is room.
Json of_found_texts(const Evidence& evidence, const CaseData* data, std::size_t& room);
Json of_finding(const Finding& finding, std::size_t& room);

Json of_tolerances(const Tolerances& tolerances);
Json of_summary(const ProblemSummary& problem);

/// Turns the submissions of one page into the data that its scripts draw: their form in a JSON
/// report, and what only the page shows. All text is made visible.
///
/// Inputs, outputs and pictures go into a pool that holds each once, and are named by their index
/// there. So that the page stays quick to open, each failing solution has an equal share of the
/// pool. The failure that gave its verdict is always in full; the others are until the share is
/// used up.
class SubmissionData {
public:
    SubmissionData(std::size_t failing_submissions, const Hints& hints);

    Json describe(const SubmissionResult& result);

    /// To be taken once all the solutions are described.
    Json take_pool() { return std::move(pool_); }

private:
    enum class Detail { brief, full };

    void adapt(Json& data, const SubmissionResult& result, const CaseResult& test, Detail detail);
    Json describe(const Evidence& evidence);
    std::size_t pooled(Json value);

    const Hints& hints_;
    std::size_t share_bytes_;
    std::size_t pool_bytes_ = 0;
    Json pool_ = Json::array();
    std::unordered_map<std::string, std::size_t> index_of_;
};

}  // namespace judge::html
