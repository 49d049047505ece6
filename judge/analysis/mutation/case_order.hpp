#pragma once

#include <mutex>

#include "analysis/mutation/original.hpp"

namespace judge {

/// The order in which the mutants of one solution meet the cases: those that have caught the most
/// for their time, and then the quickest. Of equal cases it has only one. Threads may share it.
class CaseOrder {
public:
    CaseOrder(const PreparedProblem& prepared, const Original& original);

    std::vector<std::size_t> tests() const;
    void note_catch(std::size_t test);

private:
    struct Entry {
        std::size_t test;
        double cost_ms;
        double catches = 0;
    };

    mutable std::mutex mutex_;
    std::vector<Entry> entries_;
};

}  // namespace judge
