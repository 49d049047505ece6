// We keep a copy of every pipe end. So neither program sees end of file before we have seen the
// other exit, and neither gets SIGPIPE. When the submission fails, its pipe stays open until the
// interactor has dealt with all that was written. Whose failure came first thus follows from
// what the two did, never from how they were scheduled.
#include "sandbox/dialogue.hpp"

#include <poll.h>

#include "support/bounds.hpp"

namespace judge {
namespace {

using Kind = Message::Kind;

struct Party {
    explicit Party(const Speaker& speaker) : sandbox(speaker.sandbox) {}

    void start(const Command& command, const Party& listener) const {
        sandbox.start(command, {inbox.source.get(), listener.inbox.sink.get(), errors.sink()});
    }

    /// Does nothing once its run has ended.
    void tell(const Message::Header& message) const {
        if (!status) sandbox.tell(message);
    }

    void cancel() {
        if (!std::exchange(cancelled, true)) tell({Kind::cancel});
    }

    /// Its supervisor's reply while it runs; afterwards, whatever is still written to it.
    int next_event() const { return status ? inbox.source.get() : sandbox.replies(); }

    void discard_inbox() const {
        std::array<char, 64 * kib> ignored;
        if (inbox.unread() > 0) checked(read(inbox.source.get(), ignored.data(), 64 * kib), "read");
    }

    Run finish() { return {*status, "", errors.finish()}; }

    Sandbox& sandbox;
    Pipe inbox;
    Capture errors;
    std::optional<RunStatus> status;
    bool cancelled = false;
};

class DialogueInProgress {
public:
    DialogueInProgress(const Speaker& submission, const Speaker& interactor, int accepting_code)
        : submission_(submission), interactor_(interactor), accepting_code_(accepting_code) {
        interactor_.start(interactor.command, submission_);
        submission_.start(submission.command, interactor_);
    }

    Dialogue follow(const std::stop_token& stop) {
        while (!submission_.status || !interactor_.status) {
            std::array<pollfd, 4> events{{{interactor_.next_event(), POLLIN, 0},
                                          {submission_.next_event(), POLLIN, 0},
                                          {interactor_.errors.source(), POLLIN, 0},
                                          {submission_.errors.source(), POLLIN, 0}}};
            poll(events.data(), events.size(), stop_check_interval_ms);
            interactor_.errors.read_some();
            submission_.errors.read_some();
            if (stop.stop_requested()) {
                submission_.cancel();
                interactor_.cancel();
            }
            if (events[0].revents) hear_of_interactor();
            if (events[1].revents) hear_of_submission();
            if (is_usage_due_()) {
                is_usage_due_ = next_usage();
                interactor_.tell({Kind::tell_usage});
            }
        }
        throw_if_stopped(stop);
        return {submission_.finish(), interactor_.finish(), interactor_ended_first_,
                interactor_.status->wall_ms - last_traffic_ms_, had_backlog_};
    }

private:
    static Condition next_usage() { return after(stop_check_interval_ms / 1e3); }

    void hear_of_interactor() {
        if (interactor_.status) return interactor_.discard_inbox();
        const Message::Header reply = interactor_.sandbox.receive().header;
        if (reply.kind == Kind::usage) {
            note_usage(reply);
        } else if (reply.kind == Kind::ended) {
            interactor_.status = reply.status;
            interactor_ended_first_ = static_cast<bool>(interactor_.inbox.sink);
            if (!reply.status.exited_with(accepting_code_)) submission_.cancel();
            excuse(reply.status);
            submission_.inbox.sink.close();
        } else if (interactor_.inbox.unread() > 0) {
            interactor_.tell({Kind::tell_when_idle});
        } else {
            interactor_.inbox.sink.close();
        }
    }

    void hear_of_submission() {
        if (submission_.status) {
            // The interactor is still answering what the submission left behind.
            ++replies_discarded_;
            return submission_.discard_inbox();
        }
        submission_.status = submission_.sandbox.receive().header.status;
        if (submission_.status->exited_with(0)) {
            interactor_.inbox.sink.close();
        } else {
            interactor_.tell({Kind::tell_when_idle});
        }
    }

    void note_usage(const Message::Header& usage) {
        excuse(usage.status);
        const bool has_read = std::exchange(bytes_read_, usage.bytes_read) != usage.bytes_read;
        const Replies replies = {submission_.inbox.unread(), replies_discarded_};
        const bool has_replied = std::exchange(replies_, replies) != replies;
        // It reads a backlog a whole buffer at a time, so then its replies show that it is working.
        had_backlog_ = interactor_.inbox.unread() >= kib;
        if (has_read || (has_replied && had_backlog_)) last_traffic_ms_ = usage.status.wall_ms;
    }

    void excuse(const RunStatus& interactor) const {
        submission_.tell(
            {.kind = Kind::excuse, .excused_ms = interactor.cpu_ms + interactor.queued_ms});
    }

    /// Two counts, of which one changes when a reply is written and left unread.
    using Replies = std::array<std::size_t, 2>;

    Party submission_;
    Party interactor_;
    int accepting_code_;
    bool interactor_ended_first_ = false;
    Condition is_usage_due_ = next_usage();
    std::size_t bytes_read_ = 0;
    bool had_backlog_ = false;
    Replies replies_ = {};
    std::size_t replies_discarded_ = 0;
    double last_traffic_ms_ = 0;
};

}  // namespace

Dialogue run_dialogue(const Speaker& submission, const Speaker& interactor, int accepting_code,
                      const std::stop_token& stop) {
    return DialogueInProgress(submission, interactor, accepting_code).follow(stop);
}

}  // namespace judge
