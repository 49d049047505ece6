// We keep the reading end of both pipes, so neither program gets SIGPIPE. We also keep the writing
// end of the interactor's input, so it sees no end of file before we have seen the submission exit.
// When the submission fails, that pipe stays open until the interactor has dealt with all that was
// written. Whose failure came first thus follows from what the two did, never from how they were
// scheduled.
#include "sandbox/dialogue.hpp"

#include <poll.h>

#include "support/bounds.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

using Kind = Message::Kind;

struct Party {
    explicit Party(const Speaker& speaker)
        : sandbox(speaker.sandbox), limits(speaker.command.limits) {}

    void start(const Command& command, const Party& listener) const {
        sandbox.start(command, {inbox.source.get(), listener.inbox.sink.get(), errors.sink()},
                      Sandbox::Listener::another_program);
    }

    /// Does nothing once its run has ended.
    void tell(const Message::Header& message) const {
        if (!status) sandbox.tell(message);
    }

    void cancel() {
        if (!std::exchange(cancelled, true)) tell({Kind::cancel});
    }

    /// Its supervisor's reply while it runs; afterwards, whatever is still written to it.
    int next_event() const {
        if (!status) return sandbox.replies();
        return is_inbox_at_end ? -1 : inbox.source.get();
    }

    void discard_inbox() {
        std::array<char, 64 * kib> ignored;
        is_inbox_at_end = checked(read(inbox.source.get(), ignored.data(), 64 * kib), "read") == 0;
    }

    /// It is not to blame for sleeping while the other is awake.
    void excuse(const RunStatus& other) const {
        tell({.kind = Kind::excuse, .status = {.excused_ms = other.wall_ms - other.asleep_ms}});
    }

    /// What it says to the other does not pass through us, so only its errors can be counted.
    bool wrote_too_much() const {
        return limits.errors_are_output && errors.size() > limits.output_mib * mib;
    }

    Run finish() {
        Run run{*status, "", errors.finish()};
        if (wrote_too_much()) run.breach = Breach::output;
        return run;
    }

    Sandbox& sandbox;
    Limits limits;
    Pipe inbox;
    bool has_roomy_inbox = inbox.enlarge();
    bool is_inbox_at_end = false;
    Capture errors;
    std::optional<RunStatus> status;
    bool cancelled = false;
};

class DialogueInProgress {
public:
    DialogueInProgress(const Speaker& submission, const Speaker& interactor, int accepting_code)
        : submission_(submission), interactor_(interactor), accepting_code_(accepting_code) {
        interactor_.start(interactor.command, submission_);
        submission_.inbox.sink.close();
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
            if (submission_.wrote_too_much()) submission_.cancel();
            if (stop.stop_requested()) {
                submission_.cancel();
                interactor_.cancel();
            }
            if (events[0].revents) hear_of_interactor();
            if (events[1].revents) hear_of_submission();
            if (is_usage_due_()) {
                is_usage_due_ = next_usage();
                interactor_.tell({Kind::tell_usage});
                submission_.tell({Kind::tell_usage});
            }
        }
        throw_if_stopped(stop);
        rule_out_narrow_pipes();
        return {submission_.finish(),
                interactor_.finish(),
                interactor_ended_first_,
                interactor_.status->wall_ms - last_traffic_ms_,
                had_backlog_,
                submission_lasted_};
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
            submission_.excuse(reply.status);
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
        const Message::Header reply = submission_.sandbox.receive().header;
        interactor_.excuse(reply.status);
        if (reply.kind == Kind::usage) return;
        submission_.status = reply.status;
        submission_lasted_ = !submission_.inbox.has_writer();
        if (submission_.status->exited_with(0)) {
            interactor_.inbox.sink.close();
        } else {
            interactor_.tell({Kind::tell_when_idle});
        }
    }

    void note_usage(const Message::Header& usage) {
        submission_.excuse(usage.status);
        const bool has_read = std::exchange(bytes_read_, usage.bytes_read) != usage.bytes_read;
        const Replies replies = {submission_.inbox.unread(), replies_discarded_};
        const bool has_replied = std::exchange(replies_, replies) != replies;
        // It reads a backlog a whole buffer at a time, so then its replies show that it is working.
        had_backlog_ = interactor_.inbox.unread() >= kib;
        if (has_read || (has_replied && had_backlog_)) last_traffic_ms_ = usage.status.wall_ms;
    }

    void rule_out_narrow_pipes() const {
        const RunStatus& status = *submission_.status;
        const bool was_blocked = status.breach == Breach::time && status.asleep_ms > status.cpu_ms;
        if (!was_blocked || (submission_.has_roomy_inbox && interactor_.has_roomy_inbox)) return;
        throw JudgeError(
            Advice::fewer_jobs,
            "it ran out of time while blocked, but this machine gave it no pipes of 1 MiB "
            "(fs.pipe-max-size, fs.pipe-user-pages-soft)");
    }

    /// Two counts, of which one changes when a reply is written and left unread.
    using Replies = std::array<std::size_t, 2>;

    Party submission_;
    Party interactor_;
    int accepting_code_;
    bool interactor_ended_first_ = false;
    bool submission_lasted_ = false;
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
