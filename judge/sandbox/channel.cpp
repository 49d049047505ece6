#include "sandbox/channel.hpp"

#include <sys/socket.h>

#include <cstring>
#include <stdexcept>

#include "support/bounds.hpp"

namespace judge {
namespace {

constexpr std::size_t max_descriptors = 4;
constexpr std::size_t max_message_bytes = 128 * kib;

struct alignas(cmsghdr) Control {
    std::array<char, CMSG_SPACE(max_descriptors * sizeof(int))> bytes{};
};

template <typename Plain>
void put(std::string& bytes, const Plain& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

void put(std::string& bytes, const std::string& text) {
    put(bytes, text.size());
    bytes += text;
}

void put(std::string& bytes, const std::vector<std::string>& texts) {
    put(bytes, texts.size());
    for (const std::string& text : texts) put(bytes, text);
}

std::string_view take_bytes(std::string_view& bytes, std::size_t count) {
    if (count > bytes.size()) throw std::runtime_error("a message to the sandbox was too long");
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
}

template <typename Plain>
void take(std::string_view& bytes, Plain& value) {
    std::memcpy(&value, take_bytes(bytes, sizeof value).data(), sizeof value);
}

void take(std::string_view& bytes, std::string& text) {
    std::size_t size = 0;
    take(bytes, size);
    text = take_bytes(bytes, size);
}

void take(std::string_view& bytes, std::vector<std::string>& texts) {
    std::size_t count = 0;
    take(bytes, count);
    while (texts.size() < count) take(bytes, texts.emplace_back());
}

}  // namespace

void Channel::send(const Message& message, const std::vector<int>& descriptors) const {
    std::string bytes;
    put(bytes, message.header);
    put(bytes, message.text);
    put(bytes, message.argv);
    put(bytes, message.environment);
    put(bytes, message.paths);

    iovec data{bytes.data(), bytes.size()};
    Control control;
    msghdr envelope{};
    envelope.msg_iov = &data;
    envelope.msg_iovlen = 1;
    if (!descriptors.empty()) {
        const std::size_t size = std::min(descriptors.size(), max_descriptors) * sizeof(int);
        envelope.msg_control = control.bytes.data();
        envelope.msg_controllen = CMSG_SPACE(size);
        cmsghdr* rights = CMSG_FIRSTHDR(&envelope);
        rights->cmsg_len = CMSG_LEN(size);
        rights->cmsg_level = SOL_SOCKET;
        rights->cmsg_type = SCM_RIGHTS;
        std::memcpy(CMSG_DATA(rights), descriptors.data(), size);
    }
    const ssize_t sent = TEMP_FAILURE_RETRY(sendmsg(socket_.get(), &envelope, MSG_NOSIGNAL));
    if (errno != EPIPE && errno != ECONNRESET) checked(sent, "cannot send to the sandbox");
}

std::optional<Message> Channel::receive() const {
    // Left uninitialised: touching it would add to the memory that every run is charged.
    std::array<char, max_message_bytes> buffer;
    iovec data{buffer.data(), buffer.size()};
    Control control;
    msghdr envelope{};
    envelope.msg_iov = &data;
    envelope.msg_iovlen = 1;
    envelope.msg_control = control.bytes.data();
    envelope.msg_controllen = control.bytes.size();
    const ssize_t size = TEMP_FAILURE_RETRY(recvmsg(socket_.get(), &envelope, MSG_CMSG_CLOEXEC));
    if (size <= 0) return std::nullopt;

    Message message;
    if (const cmsghdr* rights = CMSG_FIRSTHDR(&envelope)) {
        std::vector<int> numbers((rights->cmsg_len - CMSG_LEN(0)) / sizeof(int));
        std::memcpy(numbers.data(), CMSG_DATA(rights), numbers.size() * sizeof(int));
        for (const int number : numbers) message.descriptors.emplace_back(number);
    }
    if (envelope.msg_flags & MSG_CTRUNC) throw std::runtime_error("too many open files");
    std::string_view bytes(buffer.data(), size);
    take(bytes, message.header);
    take(bytes, message.text);
    take(bytes, message.argv);
    take(bytes, message.environment);
    take(bytes, message.paths);
    return message;
}

}  // namespace judge
