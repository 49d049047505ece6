#pragma once

#include <deque>
#include <mutex>

#include "analysis/mutation/original.hpp"

namespace judge {

/// The order in which the mutants of one solution meet the cases: those that have caught the most
/// for their time, and then the quickest. Of equal cases it has only one. Threads may share it.
class CaseOrder {
public:
    /// The problem and the original must outlive this.
    CaseOrder(const PreparedProblem& prepared, const Original& original);

    std::vector<std::size_t> tests() const;

    /// Those that were added, those that have caught any, and a few quick ones.
    std::vector<std::size_t> likeliest_tests() const;

    std::vector<std::size_t> added_tests() const;

    /// An input that no case holds, which comes before them all.
    void add_first(CaseData data, const CaseSettings& settings, double patience_s);

    double patience_s(std::size_t test) const;
    CaseResult judge(Worker& worker, const Program& program, std::size_t test,
                     const std::stop_token& stop) const;

    void note_catch(std::size_t test);

private:
    struct Entry {
        std::size_t test;
        double cost_ms;
        double catches = 0;
    };

    struct Added {
        CaseData data;
        const CaseSettings* settings;
        double patience_s;
    };

    const Added* added_as(std::size_t test) const;
    std::vector<std::size_t> tests_if(const std::function<bool(const Entry&)>& is_wanted) const;

    const PreparedProblem& prepared_;
    const Original& original_;

    mutable std::mutex mutex_;
    std::vector<Entry> entries_;
    std::deque<Added> added_;  ///< numbered after the cases
};

}  // namespace judge
