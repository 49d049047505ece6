#include "server/api/routes.hpp"

#include "support/bounds.hpp"
#include "support/files.hpp"

namespace judge::club {
namespace {

/// By their addresses. A request can only choose among these, and so never names a file.
std::map<Strings, fs::path> list_pages() {
    const fs::path share = install_prefix() / "share/judge";
    std::map<Strings, fs::path> files = {{{}, share / "club/index.html"}};
    for (const char* folder : {"club", "codemirror", "katex", "katex/fonts"}) {
        for (const fs::path& file : list_files_below(share / folder)) {
            const fs::path address = file.lexically_relative(share);
            files[Strings(address.begin(), address.end())] = file;
        }
    }
    return files;
}

}  // namespace

std::optional<http::Response> page_at(const Strings& path) {
    static const std::map<Strings, fs::path> files = list_pages();
    static const std::map<std::string, std::string> types = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".woff2", "font/woff2"}};
    const auto file = files.find(path);
    if (file == files.end() || !types.contains(extension_of(file->second))) return std::nullopt;
    return http::Response{.body = read_file(file->second, 4 * mib),
                          .type = types.at(extension_of(file->second))};
}

}  // namespace judge::club
