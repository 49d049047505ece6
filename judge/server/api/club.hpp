#pragma once

#include "server/api/rate_limit.hpp"
#include "server/limits.hpp"
#include "server/queue/judges.hpp"

namespace judge::club {

/// All that a running server has, and that its routes work with.
struct Club {
    Machine& machine;
    Store& store;
    std::list<ServedProblem>& problems;
    Judges& judges;
    Log log;

    /// The table as it was last read.
    std::shared_ptr<const LanguageTable> languages() const {
        return problems.front().edition()->languages;
    }

    RateLimit requests{requests_a_minute, "requests"};
    RateLimit jobs{jobs_a_minute, "submissions, tries and challenges"};
    RateLimit wrong_passwords{wrong_passwords_a_minute, "wrong passwords"};
    RateLimit failed_entries{failed_entries_a_minute, "wrong passwords and links from one address"};
};

}  // namespace judge::club
