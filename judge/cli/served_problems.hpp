#pragma once

#include <list>

#include "cli/context.hpp"
#include "server/queue/served_problem.hpp"

namespace judge::cli {

/// Those named, or else the workspace's, each hidden from the sandbox. Among several, one with a
/// mistake is served as broken until it is mended. The context must outlive them.
std::list<club::ServedProblem> open_for_serving(Strings names_or_paths, Context& context);

}  // namespace judge::cli
