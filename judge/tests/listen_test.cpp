// judge listen, with the posts that Competitive Companion sends.
#include <netinet/in.h>
#include <sys/socket.h>

#include <csignal>

#include "support/files.hpp"
#include "support/pattern.hpp"
#include "tests/support/space.hpp"

namespace judge::test {
namespace {

const std::string of_the_extension =
    "Host: localhost:10043\r\nOrigin: moz-extension://0b1c\r\nContent-Type: application/json\r\n";

std::string problem_named(const std::string& name, const std::string& url,
                          const std::string& more = "") {
    return R"({"name": )" + json_string(name) + R"(, "group": "Round 1", "url": ")" + url +
           R"(", "memoryLimit": 64, "timeLimit": 1500, "batch": {"id": "1", "size": 1},)" + more +
           R"("tests": [{"input": "1 2\n", "output": "3\n"}, {"input": "2 2\n", "output": "4\n"}]})";
}

Strings on_any_port(Strings arguments) {
    append(arguments, {"--port", "0"});
    return arguments;
}

class Listener {
public:
    Listener(const Space& space, const Strings& arguments)
        : judge_(space.command(on_any_port(arguments)), space.call()) {
        REQUIRE(eventually([&] { return has(judge_.output_so_far(), "Ctrl-C ends"); }));
        port_ = Pattern("localhost:([0-9]+)").captures(judge_.output_so_far()).at(0);
    }

    const std::string& port() const { return port_; }

    Descriptor connection() const {
        Descriptor line(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
        const sockaddr_in address{AF_INET, htons(std::stoi(port_)), {htonl(INADDR_LOOPBACK)}, {}};
        REQUIRE(connect(line.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) ==
                0);
        return line;
    }

    /// Returns the status.
    std::string send(const std::string& request) const {
        const Descriptor line = connection();
        write_all(line.get(), request);
        std::string start(12, ' ');
        recv(line.get(), start.data(), start.size(), MSG_WAITALL);
        return start.substr(9);
    }

    std::string post(const std::string& body, const std::string& headers = of_the_extension) const {
        return send("POST / HTTP/1.1\r\n" + headers +
                    "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body);
    }

    Finished end() {
        kill(judge_.id(), SIGINT);
        return judge_.wait();
    }

private:
    Process judge_;
    std::string port_;
};

}  // namespace

TEST_CASE("a problem gets a folder with its cases, its limits and the template, ready to judge") {
    const Space space;
    space.write("start.py", sum_in_python);
    Listener listener(space, {"listen", "round", "--template", "start.py"});
    const Descriptor silent_client = listener.connection();
    CHECK(listener.post(problem_named("A. Two Sums", "https://site/A")) == "200");
    CHECK(listener.post(problem_named("B", "https://site/B",
                                      R"("input": {"type": "file", "fileName": "b.in"},
                                         "output": {"type": "file", "fileName": "b.out"},)")) ==
          "200");
    CHECK(listener.post(problem_named("C", "https://site/C", R"("interactive": true,)")) == "200");
    CHECK(listener.post(R"({"name": "D", "timeLimit": null, "memoryLimit": 0, "tests": []})") ==
          "200");
    CHECK(listener.post(problem_named("E", "https://site/E",
                                      R"("input": {"type": "regex", "pattern": "e_.*[.]txt"},
                                         "output": {"type": "file", "fileName": "e.txt"},)")) ==
          "200");
    CHECK_SAYS(listener.end(), 0, "round/A-Two-Sums  2 cases  https://site/A");
    CHECK_SAYS(space.judge({"run", "round/E/main.py"}), 0, "2/2");
    CHECK_SAYS(space.judge({"show", "round/A-Two-Sums"}), 0, "1.5 s, 64 MiB");
    CHECK_SAYS(space.judge({"show", "round/B"}), 0, "The output goes to the file b.out.");

    const Judged judged = space.report({"run", "round/A-Two-Sums/main.py"});
    CHECK_SAYS(judged, 0, "2 cases  seed 1  1.5 s");
    CHECK(judged.result()["limits"]["memory_mib"].integer(0, 9999) == 64);
    space.write("round/B/main.py",
                "print(sum(map(int, open('b.in').read().split())), file=open('b.out', 'w'))");
    CHECK_SAYS(space.judge({"run", "round/B/main.py"}), 0, "2/2");
    CHECK_SAYS(space.judge({"run", "round/C/main.py"}), 2, "is interactive, and has no interactor");
    CHECK_SAYS(space.judge({"run", "round/D/main.py"}), 2, "has no cases");
}

TEST_CASE("listen replaces no file, and two problems of one name get two folders") {
    const Space space;
    space.write("start.py", "# new");
    space.write("round/judge.json", R"({"template": "../start.py"})");
    space.write("round/A/notes.txt", "mine");
    Listener listener(space, {"listen", "round", "--trust"});
    CHECK(listener.post(problem_named("A", "https://site/1")) == "200");
    CHECK(read(space / "round/A-2/main.py") == "# new");
    space.write("round/A-2/main.py", "# solved");
    space.write("round/A-2/sample-1.out", "edited");
    fs::remove(space / "round/A-2/sample-2.in");
    CHECK(listener.post(problem_named("A", "https://site/1")) == "200");
    CHECK(listener.post(problem_named("A", "https://site/2")) == "200");
    CHECK_SAYS(listener.end(), 0, "what came differs: main.py, sample-1.out");

    CHECK(list_names(space / "round") == Strings{"A", "A-2", "A-3", "judge.json"});
    CHECK(list_names(space / "round/A") == Strings{"notes.txt"});
    CHECK(read(space / "round/A-2/main.py") == "# solved");
    CHECK(read(space / "round/A-2/sample-1.out") == "edited");
    CHECK(read(space / "round/A-2/sample-2.in") == "2 2\n");
}

TEST_CASE("no name leads outside the folder, or does anything to the terminal") {
    const Space space;
    fs::create_directories(space / "deep/round");
    fs::create_directory(space / "deep/outside");
    space.write("deep/outside/judge.json", R"({"url": "u"})");
    fs::create_directory_symlink("../outside", space / "deep/round/link");
    Listener listener(space, {"listen", "deep/round"});
    for (const std::string& name : Strings{"../../up", "..", "/tmp/root", "link", "-rf \x1b[2J",
                                           "\xD0\x96 1", std::string(999, 'x')})
        CHECK(listener.post(problem_named(
                  name, "u", R"("output": {"type": "file", "fileName": "../x"},)")) == "200");
    const Finished ended = listener.end();
    CHECK_SAYS(ended, 0, "its output file has no plain name");
    CHECK(!has(ended.all(), "\x1b"));
    CHECK(list_names(space / "deep/round") == Strings{"link", "link-2", "problem", "rf-2J",
                                                      "tmp-root", "up", std::string(48, 'x'),
                                                      "\xD0\x96-1"});
    CHECK(list_names(space / "deep/outside") == Strings{"judge.json"});
}

TEST_CASE("a web page, a broken post and a huge one are refused, and the next is still taken") {
    const Space space;
    Listener listener(space, {"listen", "round"});
    const std::string problem = problem_named("A", "u");
    const std::string json = "Content-Type: application/json\r\n";
    CHECK(listener.post(problem, "Host: localhost\r\nOrigin: https://site\r\n" + json) == "403");
    CHECK(listener.post(problem, "Host: localhost\r\nOrigin: null\r\n" + json) == "403");
    CHECK(listener.post(problem, "Host: localhost.site:10043\r\n" + json) == "403");
    CHECK(listener.post(problem, "Host: localhost\r\nContent-Type: text/plain\r\n") == "415");
    CHECK(listener.send("OPTIONS / HTTP/1.1\r\nHost: localhost\r\n\r\n") == "405");
    CHECK(listener.send("not HTTP\r\n\r\n") == "400");
    CHECK(listener.post(R"({"name": "A", "tests": [{"input": 1}]})") == "400");
    CHECK(listener.send("POST / HTTP/1.1\r\n" + of_the_extension +
                        "Content-Length: 999999999\r\n\r\n") == "413");
    CHECK(!fs::exists(space / "round"));
    CHECK(listener.post(problem, "Host: 127.0.0.1\r\n" + json) == "200");

    CHECK_SAYS(space.judge({"listen", "--port", listener.port()}), 2, "cannot listen on port");
    CHECK_SAYS(space.judge({"listen", "--port", "0", "--template", "absent.cpp"}), 2,
               "cannot read absent.cpp");
}

}  // namespace judge::test
