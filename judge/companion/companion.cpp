#include "companion/companion.hpp"

#include <nlohmann/json.hpp>

#include "support/bounds.hpp"
#include "support/json.hpp"
#include "support/pattern.hpp"

namespace judge::companion {
namespace {

using Settings = nlohmann::ordered_json;

bool all_match(const http::Request& request, const std::string& header, const char* expression) {
    const Pattern allowed(expression);
    const auto [first, last] = request.headers.equal_range(header);
    return std::all_of(
        first, last, [&](const auto& field) { return allowed.found_in(lower_case(field.second)); });
}

/// A site that states no limit gives 0, or null.
std::optional<double> limit_in(const JsonValue& post, std::string_view key, double highest) {
    const auto value = post.find(key);
    const double limit = value ? value->number(0, highest) : 0;
    return limit >= 1 ? std::optional(limit) : std::nullopt;
}

/// `stream` is "input" or "output".
void add_file_name(const JsonValue& post, const std::string& stream, Settings& settings,
                   Strings& warnings) {
    const auto how = post.find(stream);
    const std::string type = how ? (*how)["type"].text() : "std";
    if (type.starts_with("std")) return;
    const std::string name = type == "file" ? (*how)["fileName"].text() : "";
    if (is_file_name(name)) {
        settings[stream + "-file"] = name;
    } else {
        warnings.push_back(
            fmt::format("its {0} file has no plain name, so the standard {0} is used", stream));
    }
}

/// Such a site hands out the input and takes the output by upload, so neither name binds a program.
bool has_input_by_pattern(const JsonValue& post) {
    const auto how = post.find("input");
    return how && (*how)["type"].text() == "regex";
}

}  // namespace

std::optional<http::Response> refusal_of(const http::Request& request) {
    // A browser names the origin of every post, and no page can change that. The host is checked
    // too, since a page's own name can be made to lead to this machine.
    if (!all_match(request, "origin", "^(chrome|moz|safari-web)-extension://") ||
        !all_match(request, "host", "^(localhost|127\\.0\\.0\\.1)(:[0-9]+)?$")) {
        return {{403, "a web page may not send problems"}};
    }
    if (request.method != "POST")
        return {{.status = 405,
                 .body = "this takes only the posts of Competitive Companion",
                 .headers = {{"Allow", "POST"}}}};
    if (!request.headers.contains("content-type") ||
        !all_match(request, "content-type", "^application/json *(;|$)")) {
        return {{415, "a problem must be sent as application/json"}};
    }
    return std::nullopt;
}

PostedProblem read_post(std::string body) {
    const JsonValue post = JsonValue::parse(std::move(body), "the post");
    PostedProblem problem{post["name"].text(), ""};
    post.read_into("url", problem.url);

    const std::vector<JsonValue> tests = post["tests"].items();
    if (tests.size() > max_posted_cases)
        post["tests"].fail(
            fmt::format("holds more than the limit of {}", with_commas(max_posted_cases)));
    for (const JsonValue& test : tests) {
        const std::string name =
            fmt::format("sample-{:0{}}", ++problem.case_count, std::to_string(tests.size()).size());
        problem.files[name + ".in"] = test["input"].text();
        problem.files[name + ".out"] = test["output"].text();
    }

    Settings settings = {{"url", problem.url}};
    if (const auto limit = limit_in(post, "timeLimit", 3'600'000))
        settings["time-limit"] = *limit / 1000;
    if (const auto limit = limit_in(post, "memoryLimit", 1 << 20))
        settings["memory-limit"] = static_cast<std::size_t>(*limit);
    if (const auto flag = post.find("interactive"); flag && flag->flag()) {
        settings["interactive"] = true;
        problem.warnings.emplace_back(
            "it is interactive, so judging it needs an interactor of yours");
    } else if (has_input_by_pattern(post)) {
        problem.warnings.emplace_back("its input is a download, so the standard streams are used");
    } else {
        add_file_name(post, "input", settings, problem.warnings);
        add_file_name(post, "output", settings, problem.warnings);
    }
    problem.files["judge.json"] = settings.dump(2) + "\n";
    return problem;
}

}  // namespace judge::companion
