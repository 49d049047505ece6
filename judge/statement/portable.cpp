#include "statement/portable.hpp"

#include "statement/tex.hpp"
#include "support/bounds.hpp"
#include "support/pattern.hpp"

namespace judge::statement {
namespace {

/// With no macro that only this judge or BAPCtools knows, and as the body of a document.
std::string standard_tex(const std::string& tex, const Statement& statement, bool is_legacy) {
    static const Pattern frame(
        R"((\\(documentclass|usepackage)(\[[^][]*\])?\{[^{}]*\}|\\(begin|end)\{document\}))");
    const Words& words = words_for(statement.language);
    const std::string title = as_tex(statement.document.title);
    std::map<std::string, std::string> meanings = {
        {"\\begin{Scoring}", fmt::format("\\section*{{{}}}", words.scoring)},
        {"\\begin{Notes}", fmt::format("\\section*{{{}}}", words.notes)},
        {"\\end{Scoring}", ""},
        {"\\end{Notes}", ""},
        {"\\t{", "\\texttt{"},
        {"\\problemyamlname", title}};
    if (is_legacy) meanings.insert({{"\\nextsample", ""}, {"\\remainingsamples", ""}});
    std::string text = with_tex_converted(tex, [&](std::string code) {
        for (const auto& [macro, meaning] : meanings) code = replace_all(code, macro, meaning);
        return frame.replace_groups(code, "");
    });
    if (text.find("\\problemname") == std::string::npos)
        text.insert(0, "\\problemname{" + title + "}\n\n");
    return is_legacy
               ? fmt::format("%% plainproblemname: {}\n{}", first_line(statement.plain_title), text)
               : text;
}

std::string portable_path(const fs::path& path) {
    Strings parts;
    for (const fs::path& part : path) parts.push_back(portable_name(part.native()));
    return join(parts, "/");
}

}  // namespace

PortableStatement as_portable(Statement statement, PackageVersion version, Strings& notes) {
    using Form = StatementSource::Form;
    const StatementSource& source = statement.source.value();
    const bool is_legacy = version == PackageVersion::legacy;
    PortableStatement portable{statement.language, statement.plain_title, source.form, {}, {}};
    const std::string subject = "warning: the statement in " + statement.language;
    if (source.form == Form::pdf) {
        portable.bytes = read_file(source.file, max_picture_bytes);
        return portable;
    }

    if (is_legacy) portable.form = Form::tex;
    const bool is_converted = portable.form != source.form;
    portable.bytes =
        is_converted ? as_tex(statement.document.body) : statement.document.portable_text;
    if (portable.form == Form::tex)
        portable.bytes = standard_tex(portable.bytes, statement, is_legacy);
    if (portable.form == Form::tex && portable.bytes.find("\\begin{problem}") != std::string::npos)
        notes.push_back(subject + " needs Polygon's olymp.sty, as its parts are missing");
    for (const std::string& gap : statement.gaps)
        notes.push_back(fmt::format("{} has what this judge cannot draw: {}", subject, gap));

    const Strings taken = {".png", ".jpg", ".jpeg", portable.form == Form::tex ? ".pdf" : ".svg"};
    for (const auto& [name, picture] : statement.pictures) {
        const std::string path = portable_path(fs::path(name).lexically_normal());
        const bool has_extension = extension_of(name) == extension_of(picture.file);
        portable.pictures[has_extension ? path : path + picture.file.extension().native()] =
            read_file(picture.file, max_picture_bytes);
        for (const char* brackets : {"{}", "()", "<>", "\"\""})
            portable.bytes = replace_all(portable.bytes, brackets[0] + name + brackets[1],
                                         brackets[0] + path + brackets[1]);
        if (!contains(taken, extension_of(picture.file)))
            notes.push_back(fmt::format("{} has {}, and the format takes only {} there", subject,
                                        name, join(taken, " ")));
    }
    return portable;
}

}  // namespace judge::statement
