#pragma once

#include "companion/companion.hpp"

namespace judge::companion {

struct Delivery {
    fs::path folder;
    Strings kept;  ///< the files that were there already, and differ from those that came
};

/// Gives the problem a folder of its own in `inbox`, and never replaces a file. One that comes
/// again from the same address goes to the same folder, which gets the files that it lacks.
Delivery deliver(const PostedProblem& problem, const fs::path& inbox);

}  // namespace judge::companion
