#include "sandbox/dialogue.hpp"

#include <poll.h>

#include <chrono>
#include <climits>

#include "support/clock.hpp"

namespace judge {
namespace {

constexpr auto longest_silence = std::chrono::seconds(2);

/// Both programs sleep while we pass their words on, which on a busy machine takes long.
constexpr double time_for_relay_ms = 30'000;

class Transcript {
public:
    void add(char mark, std::string_view words) {
        if (open_line_ && open_line_ != mark) kept_.add(" [no newline]\n");
        while (!words.empty()) {
            if (open_line_ != mark) kept_.add(std::string{mark, ' '});
            const std::string_view line = words.substr(0, first_line(words).size() + 1);
            kept_.add(line);
            open_line_ = line.ends_with('\n') ? '\0' : mark;
            words.remove_prefix(line.size());
        }
    }

    std::string finish(std::string_view last_line) {
        if (open_line_) kept_.add(" [no newline]\n");
        return kept_.finish().append(last_line);
    }

private:
    Clipping kept_ = Clipping::start_and_end();
    char open_line_ = '\0';  ///< the mark of a line that has not ended
};

struct Relay {
    Relay(const Speaker& speaker, char line_mark) : sandbox(speaker.sandbox), mark(line_mark) {
        outbox.enlarge();
        sandbox.start(speaker.command, {inbox.source.get(), outbox.sink.get(), errors.sink()},
                      Sandbox::Listener::another_program);
        sandbox.tell({.kind = Message::Kind::excuse, .status = {.excused_ms = time_for_relay_ms}});
    }

    /// Words to pass on, or room for those that wait.
    pollfd next_step(const Relay& listener) const {
        if (is_done_speaking) return {-1, 0, 0};
        if (outbox.unread() == 0 || listener.has_ended) return {outbox.source.get(), POLLIN, 0};
        return {listener.inbox.sink.get(), POLLOUT, 0};
    }

    /// No more at once than a writable pipe is sure to take.
    std::string take_words() const {
        std::string words(std::min<std::size_t>(outbox.unread(), PIPE_BUF), '\0');
        checked(read(outbox.source.get(), words.data(), words.size()), "read");
        return words;
    }

    Sandbox& sandbox;
    char mark;
    Pipe inbox;
    Pipe outbox;
    Capture errors;
    bool has_ended = false;
    bool is_done_speaking = false;
};

/// Does what can be done now for one program. True if it said something.
bool attend(Relay& speaker, Relay& listener, Transcript& transcript) {
    std::array<pollfd, 2> ready{
        {speaker.next_step(listener), {speaker.sandbox.replies(), POLLIN, 0}}};
    poll(ready.data(), ready.size(), 0);
    speaker.errors.read_some();
    if (ready[1].revents) {
        speaker.sandbox.receive();
        speaker.has_ended = true;
    }
    if (speaker.outbox.unread() == 0) {
        speaker.is_done_speaking |= speaker.has_ended || (ready[0].revents & POLLHUP);
        if (speaker.is_done_speaking) listener.inbox.sink.close();
        return false;
    }
    if (!listener.has_ended && !(ready[0].revents & POLLOUT)) return false;
    const std::string words = speaker.take_words();
    transcript.add(speaker.mark, words);
    if (!listener.has_ended) write_all(listener.inbox.sink.get(), words);
    return true;
}

}  // namespace

std::string record_dialogue(const Speaker& submission_speaker, const Speaker& interactor_speaker,
                            const std::stop_token& stop) {
    Relay interactor(interactor_speaker, '<');
    interactor.outbox.sink.close();  // as in the real dialogue, it may end its output early
    Relay submission(submission_speaker, '>');
    Transcript transcript;
    auto last_word = Clock::now();
    bool is_silent = false;
    const auto is_over = [&] { return interactor.has_ended && interactor.is_done_speaking; };
    while (!is_over() && !is_silent && !stop.stop_requested()) {
        std::array<pollfd, 4> events{{interactor.next_step(submission),
                                      submission.next_step(interactor),
                                      {interactor.sandbox.replies(), POLLIN, 0},
                                      {submission.sandbox.replies(), POLLIN, 0}}};
        poll(events.data(), events.size(), stop_check_interval_ms);
        if (attend(interactor, submission, transcript)) last_word = Clock::now();
        if (attend(submission, interactor, transcript)) last_word = Clock::now();
        is_silent = Clock::now() - last_word > longest_silence;
    }
    for (Relay* speaker : {&interactor, &submission}) {
        if (speaker->has_ended) continue;
        speaker->sandbox.tell({Message::Kind::cancel});
        speaker->sandbox.receive();
    }
    throw_if_stopped(stop);
    return transcript.finish(is_silent ? "[then silence: is every line flushed?]\n" : "");
}

}  // namespace judge
