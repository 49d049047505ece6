// No Markdown may crash the reader or a writer, or get a tag of its own into a page.
#include <cstdint>
#include <cstdlib>

#include "statement/html.hpp"
#include "statement/markdown.hpp"
#include "statement/tex.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    using namespace judge::statement;
    Statement statement;
    statement.document = read_markdown(std::string(data, data + size), "statement.md");
    statement.samples.resize(1);
    for_each_node(statement.document.body, [&](Node& node) {
        statement.formulas[key_of_formula(node)];
        statement.pictures[node.text];
    });
    as_tex(statement.document.body);
    if (judge::lower_case(html_of_body(statement)).find("<script") != std::string::npos)
        std::abort();
    return 0;
} catch (const judge::FileError&) {
    return 0;
}
