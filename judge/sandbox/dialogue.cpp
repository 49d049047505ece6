// We keep a copy of every pipe end. So neither program sees end of file before we have seen the
// other exit, and neither gets SIGPIPE. When the solution fails, its pipe stays open until the
// validator has dealt with all that was written. Whose failure came first thus follows from
// what the two did, never from how they were scheduled.
#include "sandbox/dialogue.hpp"

#include <poll.h>

#include "support/bounds.hpp"

namespace judge {
namespace {

using Kind = Message::Kind;

struct Party {
    explicit Party(const Speaker& speaker) : sandbox(speaker.sandbox) {}

    void cancel() {
        if (!status && !std::exchange(cancelled, true)) sandbox.tell(Kind::cancel);
    }

    /// Its reply while it runs; afterwards, whatever is still written to it.
    int next_event() const { return status ? inbox.source.get() : sandbox.replies(); }

    void discard_inbox() const {
        std::array<char, 64 * kib> ignored;
        if (inbox.unread() > 0) checked(read(inbox.source.get(), ignored.data(), 64 * kib), "read");
    }

    Run outcome() { return {*status, "", errors.finish()}; }

    Sandbox& sandbox;
    Pipe inbox;
    Capture errors;
    std::optional<RunStatus> status;
    bool cancelled = false;
};

}  // namespace

Dialogue run_dialogue(const Speaker& solution_speaker, const Speaker& validator_speaker,
                      int accepting_code, const StopRequest& stop) {
    Party solution(solution_speaker);
    Party validator(validator_speaker);
    const auto start = [](const Party& party, const Party& listener, const Command& command) {
        party.sandbox.start(
            command, {party.inbox.source.get(), listener.inbox.sink.get(), party.errors.sink()});
    };
    start(validator, solution, validator_speaker.command);
    start(solution, validator, solution_speaker.command);

    bool validator_ended_first = false;
    while (!solution.status || !validator.status) {
        std::array<pollfd, 4> events{{{validator.next_event(), POLLIN, 0},
                                      {solution.next_event(), POLLIN, 0},
                                      {validator.errors.source(), POLLIN, 0},
                                      {solution.errors.source(), POLLIN, 0}}};
        poll(events.data(), events.size(), stop_check_interval_ms);
        validator.errors.read_some();
        solution.errors.read_some();
        if (stop && stop()) {
            solution.cancel();
            validator.cancel();
        }

        if (events[0].revents && validator.status) {
            validator.discard_inbox();
        } else if (events[0].revents) {
            const Message reply = validator.sandbox.receive();
            if (reply.header.kind == Kind::ended) {
                validator.status = reply.header.status;
                validator_ended_first = static_cast<bool>(validator.inbox.sink);
                if (!validator.status->exited_with(accepting_code)) solution.cancel();
                solution.inbox.sink.close();
            } else if (validator.inbox.unread() > 0) {
                validator.sandbox.tell(Kind::tell_when_idle);
            } else {
                validator.inbox.sink.close();
            }
        }

        if (events[1].revents && solution.status) {
            solution.discard_inbox();
        } else if (events[1].revents) {
            solution.status = solution.sandbox.receive().header.status;
            if (solution.status->exited_with(0)) {
                validator.inbox.sink.close();
            } else if (!validator.status) {
                validator.sandbox.tell(Kind::tell_when_idle);
            }
        }
    }
    return {solution.outcome(), validator.outcome(), validator_ended_first};
}

}  // namespace judge
