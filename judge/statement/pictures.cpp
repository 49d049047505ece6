#include "statement/pictures.hpp"

#include "statement/own_folder.hpp"
#include "support/bounds.hpp"

namespace judge::statement {
namespace {

std::string page_as_png(const std::string& pdf, std::size_t page, const fs::path& file,
                        Converters& converters) {
    const std::string number = std::to_string(page);
    return converters.run(
        {"pdftocairo", "poppler-utils"},
        {"-png", "-singlefile", "-scale-to", "1600", "-f", number, "-l", number, "-", "-"}, pdf,
        file);
}

/// Throws a FileError that says why it cannot be shown.
Picture picture_called(const std::string& name, const fs::path& statement, Converters& converters) {
    static const std::map<std::string, std::string> types = {
        {".png", "image/png"}, {".jpg", "image/jpeg"},  {".jpeg", "image/jpeg"},
        {".gif", "image/gif"}, {".webp", "image/webp"}, {".svg", "image/svg+xml"}};
    const auto refuse = [](const std::string& reason) { return FileError({{"", 0, reason}}); };
    const auto file = own_file(statement, name,
                               split_words(".png .jpg .jpeg .svg .pdf .PNG .JPG .JPEG .PDF .eps"));
    if (!file) throw refuse("it is not in the statement's folder");
    const std::string extension = extension_of(*file);
    if (extension != ".pdf" && !types.contains(extension))
        throw refuse("it is no PNG, JPEG, GIF, WebP, SVG or PDF");
    std::string bytes = read_file(*file, max_picture_bytes);
    if (extension != ".pdf") return {*file, types.at(extension), std::move(bytes)};
    return {*file, "image/png", page_as_png(bytes, 1, *file, converters)};
}

[[noreturn]] void refuse_so_many_pictures(const fs::path& file) {
    throw FileError(
        file, fmt::format("has more than the limit of {} MiB of pictures", max_picture_bytes / mib),
        "make them smaller");
}

}  // namespace

Pictures load_pictures(Node& body, const fs::path& file, Converters& converters) {
    Pictures pictures;
    std::map<std::string, std::string> failures;
    std::size_t bytes = 0;  // a page holds a picture once for each use
    for_each_node(body, [&](Node& node) {
        if (node.kind != Node::Kind::picture) return;
        const std::string name = node.text;
        try {
            if (!pictures.contains(name) && !failures.contains(name))
                pictures.emplace(name, picture_called(name, file, converters));
        } catch (const FileError& failure) {
            failures[name] = first_line(failure.what());
        }
        if (failures.contains(name)) {
            node = {Node::Kind::gap, fmt::format("the picture {}, as {}", name, failures.at(name))};
        } else if ((bytes += pictures.at(name).bytes.size()) > max_picture_bytes) {
            refuse_so_many_pictures(file);
        }
    });
    return pictures;
}

Document read_pdf(const fs::path& file, Pictures& pictures, Converters& converters) {
    const std::string pdf = read_file(file, max_picture_bytes);
    const std::string text =
        converters.run({"pdftotext", "poppler-utils"}, {"-layout", "-", "-"}, pdf, file);
    if (std::cmp_greater(std::ranges::count(text, '\f'), max_statement_pages)) {
        throw FileError(file,
                        fmt::format("has more than the limit of {} pages", max_statement_pages),
                        "shorten it");
    }
    Document document;
    std::size_t bytes = 0;
    for (std::size_t start = 0, end = 0; (end = text.find('\f', start)) != std::string::npos;
         start = end + 1) {
        const std::size_t page = pictures.size() + 1;
        const std::string name = fmt::format("page {}", page);
        pictures[name] = {file, "image/png", page_as_png(pdf, page, file, converters)};
        if ((bytes += pictures[name].bytes.size()) > max_picture_bytes)
            refuse_so_many_pictures(file);
        document.body.children.push_back(
            {Node::Kind::page, name, {{Node::Kind::text, text.substr(start, end - start)}}});
    }
    return document;
}

}  // namespace judge::statement
