#pragma once

#include <memory>

#include "sandbox/channel.hpp"

namespace judge {

/// A running supervisor and the channel to it. Closing the channel is what ends it.
class SupervisorProcess {
public:
    SupervisorProcess();
    ~SupervisorProcess();

    Channel& channel() { return *channel_; }

private:
    struct Handle;
    std::optional<Channel> channel_;
    std::unique_ptr<Handle> handle_;
};

}  // namespace judge
