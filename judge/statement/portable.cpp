#include "statement/portable.hpp"

#include "statement/tex.hpp"
#include "support/bounds.hpp"

namespace judge::statement {
namespace {

/// With no macro that only this judge or BAPCtools knows.
std::string standard_tex(std::string text, const Statement& statement, bool is_legacy) {
    const Words& words = words_for(statement.language);
    const std::string title = as_tex(statement.document.title);
    for (const auto& [name, heading] :
         {std::pair("Scoring", words.scoring), {"Notes", words.notes}}) {
        text = replace_all(text, fmt::format("\\begin{{{}}}", name),
                           fmt::format("\\section*{{{}}}", heading));
        text = replace_all(text, fmt::format("\\end{{{}}}", name), "");
    }
    text = replace_all(replace_all(text, "\\t{", "\\texttt{"), "\\problemyamlname", title);
    if (text.find("\\problemname") == std::string::npos)
        text.insert(0, "\\problemname{" + title + "}\n\n");
    if (!is_legacy) return text;
    return "%% plainproblemname: " + std::string(first_line(statement.plain_title)) + "\n" +
           replace_all(replace_all(text, "\\nextsample", ""), "\\remainingsamples", "");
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
    const std::string subject = "the statement in " + statement.language;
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
