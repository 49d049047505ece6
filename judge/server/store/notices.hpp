#pragma once

// What a member is yet to be told: that a submission has lost its rank.

#include "server/store/submissions.hpp"

namespace judge::club {

struct Notice {
    Id id = 0;
    StoredSubmission lost;
};

/// To be called just before the submission is unranked. It does nothing for one that already is.
void note_loss_of_rank(Database& database, Id submission);

/// The latest first. A submission that has its rank back is left out.
std::vector<Notice> notices_for(Database& database, Id member);

/// That one and the member's earlier ones, so none goes that came after the member looked.
void dismiss_notices(Database& database, Id member, Id latest);

}  // namespace judge::club
