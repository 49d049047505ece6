#include "report/html/document.hpp"

#include <fmt/format.h>

#include "support/base64.hpp"
#include "support/files.hpp"
#include "support/hash.hpp"

namespace judge::html {
namespace {

constexpr std::string_view frame = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>judge</title>
<link rel="icon" href="data:,">
<style>{style}</style>
</head>
<body>
<main></main>
<noscript>This page is drawn by a script that it holds. Allow JavaScript to see it.</noscript>
<script type="application/json" id="report">{json}</script>
<script type="module">{script}</script>
</body>
</html>
)";

/// How a Content-Security-Policy names the one inline text that it allows.
std::string policy_source(std::string_view text) {
    const std::string hex = sha256(text);
    std::string digest;
    for (std::size_t i = 0; i < hex.size(); i += 2) {
        digest += static_cast<char>(std::stoi(hex.substr(i, 2), nullptr, 16));
    }
    return "'sha256-" + base64(digest) + "'";
}

}  // namespace

std::string document(const std::string& page, const Json& data) {
    const std::string script = installed_file("report/" + page + ".js");
    const std::string style = installed_file("report/report.css");
    const std::string policy = fmt::format(
        "default-src 'none'; script-src {}; style-src {}; img-src data:; base-uri 'none'; "
        "form-action 'none'; require-trusted-types-for 'script'",
        policy_source(script), policy_source(style));
    // In JSON a < stands only inside a string, where its escape cannot end the element.
    return fmt::format(frame, fmt::arg("policy", policy), fmt::arg("style", style),
                       fmt::arg("json", replace_all(data.dump(), "<", "\\u003c")),
                       fmt::arg("script", script));
}

}  // namespace judge::html
