#pragma once

#include <atomic>
#include <mutex>

#include "server/queue/terms.hpp"
#include "server/store/store.hpp"

namespace judge::club {

/// A problem as its files and its upheld challenges stood at one time.
struct Edition {
    std::shared_ptr<const Problem> problem;

    /// At the club's seed, if it needs one. Null if it has a fault, or has not been prepared yet.
    std::unique_ptr<const PreparedProblem> prepared = {};

    std::string revision = {};
    std::string fault = {};  ///< why nothing can be judged; it may quote a case

    /// Set if a jury program failed. A busy machine can cause that, so it is no lasting finding.
    Condition has_expired = {};
};

/// A problem that follows its files. Threads may share it.
class ServedProblem {
public:
    using Reader = std::function<Problem()>;

    /// `problem` is what `read` gives now, or with a fault its stand-in.
    ServedProblem(Problem problem, std::string fault, Reader read);

    const std::string& name() const { return name_; }

    /// The latest one, with no waiting.
    std::shared_ptr<const Edition> edition() const { return edition_; }

    /// The same, once it is prepared from the files as they are now. If a verdict may have changed,
    /// the problem's submissions are then stale.
    std::shared_ptr<const Edition> refresh(Machine& machine, Store& store, Observer& observer,
                                           const std::stop_token& stop);

private:
    Edition prepare_edition(Machine& machine, Store& store, Observer& observer,
                            const std::stop_token& stop) const;

    const std::string name_;
    const Reader read_;
    std::atomic<std::shared_ptr<const Edition>> edition_;
    std::mutex refreshing_;
    std::string files_state_;  ///< that the edition was prepared from
    std::int64_t generation_ = -1;
};

}  // namespace judge::club
