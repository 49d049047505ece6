#include "cli/context.hpp"
#include "companion/inbox.hpp"
#include "support/bounds.hpp"
#include "support/encoding.hpp"

namespace judge::cli {
namespace {

struct ListenCall : Options {
    std::optional<std::uint16_t> port;
};

void declare_listen(CommandLine& line, ListenCall& options) {
    options.problem = ".";  // so that the judge.json of DIR applies
    line.operand("DIR", as_text(options.problem), CommandLine::Need::optional);
    take_settings(line, options, {"--template"});
    line.option({"--port", "N", "By default the first free one that the extension posts to"},
                as_whole_number(options.port, 0, UINT16_MAX));
    take_settings_files(line, options);
}

std::unique_ptr<http::Server> start_server(const ListenCall& options) {
    const auto on_port = [](std::uint16_t port) {
        return std::make_unique<http::Server>(
            http::Settings{.port = port, .max_body_bytes = max_post_bytes});
    };
    if (options.port) return on_port(*options.port);
    for (const std::uint16_t port : companion::ports) {
        try {
            return on_port(port);
        } catch (const std::system_error& refusal) {
            if (refusal.code() != std::errc::address_in_use) throw;
        }
    }
    throw MachineError(
        "every port that Competitive Companion posts to is in use; add a custom port in its "
        "options, and give that with --port");
}

/// Read for each problem, so that an edit to it counts at once.
FileSet template_files(const fs::path& file) {
    if (file.empty()) return {};
    std::string name = "main";
    for (const std::string& tag : name_tags(file)) name += "." + tag;
    return {{name + file.extension().native(), read_file(file, max_source_bytes)}};
}

http::Response receive(const http::Request& request, const ListenCall& options, Console& console) {
    const auto refuse = [&](http::Response refusal) {
        console.print(console.paint(Tone::warning, "refused: " + visible_line(refusal.body)) +
                      "\n");
        refusal.body += "\n";
        return refusal;
    };
    if (const auto refusal = companion::refusal_of(request)) return refuse(*refusal);

    std::optional<companion::PostedProblem> problem;
    try {
        problem = companion::read_post(request.body);
        problem->files.merge(template_files(options.template_file));
        const companion::Delivery delivery = companion::deliver(*problem, *options.problem);
        console.print(fmt::format(
            "{}  {}  {}\n",
            console.paint(Tone::strong, visible_line(delivery.folder.lexically_normal().native())),
            counted(problem->case_count, "case"), visible_line(problem->url)));
        if (!delivery.kept.empty())
            console.print("  kept, though what came differs: " +
                          visible_line(join(delivery.kept, ", ")) + "\n");
        for (const std::string& warning : problem->warnings)
            console.print("  note: " + warning + "\n");
        return {200, "received\n"};
    } catch (const std::exception& error) {
        return refuse({problem ? 500U : 400U, error.what()});
    }
}

Exit listen_for_problems(const ListenCall& options) {
    const fs::path inbox = *options.problem;
    if (fs::exists(inbox) && !fs::is_directory(inbox))
        throw CallError("{} is not a folder; name one for the problems to go into", inbox.native());
    template_files(options.template_file);  // a wrong name is refused before the contest starts

    const Condition interrupted = catch_interrupt();
    const auto server = start_server(options);
    Console console(STDOUT_FILENO);
    console.print(
        fmt::format("listening on http://localhost:{}/{}\nclick Competitive Companion on a problem "
                    "or a contest; Ctrl-C ends\n",
                    server->port(), settings_text(options.settings_files)));
    server->run([&](const http::Request& request) { return receive(request, options, console); },
                interrupted);
    return Exit::success;
}

}  // namespace

Subcommand listen_command() {
    return {
        {"listen",
         "Receive problems from the browser extension Competitive Companion\n"
         "Each gets a folder in DIR, with its samples and its limits. No file is ever replaced.",
         {"judge listen", "judge listen round-987 --template ~/template.cpp"}},
        declare_listen,
        listen_for_problems};
}

}  // namespace judge::cli
