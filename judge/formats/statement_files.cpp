#include "formats/statement_files.hpp"

#include "support/files.hpp"
#include "support/pattern.hpp"

namespace judge {

std::vector<StatementSource> statements_among(const std::vector<fs::path>& files,
                                              const std::string& stem) {
    static const Pattern language_code("^[a-z]{2,3}(-[A-Za-z]{2})?$");
    const Strings& extensions = StatementSource::extensions;
    std::map<std::string, StatementSource> by_language;
    for (const fs::path& file : files) {
        const std::string name = file.stem();
        const auto extension = std::ranges::find(extensions, extension_of(file));
        if (extension == extensions.end() || !lower_case(name + ".").starts_with(stem + "."))
            continue;
        const StatementSource source{
            name.size() == stem.size() ? "en" : name.substr(stem.size() + 1),
            static_cast<StatementSource::Form>(extension - extensions.begin()), file};
        if (!language_code.found_in(source.language)) continue;
        const auto [known, is_new] = by_language.try_emplace(source.language, source);
        if (!is_new && source.form < known->second.form) known->second = source;
    }
    return converted(by_language, [](const auto& entry) { return entry.second; });
}

}  // namespace judge
