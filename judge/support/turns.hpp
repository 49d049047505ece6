#pragma once

#include <condition_variable>
#include <mutex>
#include <set>
#include <string>

namespace judge {

/// A mutex for each name.
class Turns {
public:
    /// Making one waits until no other thread has the turn for that name.
    class Turn {
    public:
        Turn(Turns& turns, const std::string& name) : turns_(turns) {
            std::unique_lock lock(turns_.mutex_);
            turns_.ended_.wait(lock, [&] { return !turns_.taken_.contains(name); });
            name_ = turns_.taken_.insert(name).first;
        }

        Turn(const Turn&) = delete;
        Turn& operator=(const Turn&) = delete;

        ~Turn() {
            const std::lock_guard lock(turns_.mutex_);
            turns_.taken_.erase(name_);
            turns_.ended_.notify_all();
        }

    private:
        Turns& turns_;
        std::set<std::string>::iterator name_;
    };

private:
    std::mutex mutex_;
    std::condition_variable ended_;
    std::set<std::string> taken_;
};

}  // namespace judge
