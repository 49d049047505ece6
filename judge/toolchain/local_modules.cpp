#include "toolchain/local_files.hpp"

#include <deque>
#include <set>

#include "support/bounds.hpp"
#include "support/pattern.hpp"

namespace judge {
namespace {

/// `a.b` and `c` of `(a.b as x, c)`.
Strings names_in_list(const std::string& list) {
    static const Pattern comment("#.*");
    static const Pattern name("^[ \t\r(\\]*([^] \t\r()[*/\\'\"]+)");
    return name.captures(replace_all(comment.replace_groups(list, ""), ",", "\n"));
}

std::string dotted(const std::string& package, const std::string& name) {
    return package.empty() || name.empty() ? package + name : package + "." + name;
}

/// Each leading dot after the first goes up one package.
std::string absolute_name(const std::string& name, std::string package) {
    const std::size_t dots = std::min(name.find_first_not_of('.'), name.size());
    if (dots == 0) return name;
    for (std::size_t up = 1; up < dots; ++up) {
        const std::size_t last_dot = package.rfind('.');
        package.resize(last_dot == std::string::npos ? 0 : last_dot);
    }
    return dotted(package, name.substr(dots));
}

class ModuleFinder {
public:
    explicit ModuleFinder(LocalReader& reader)
        : reader_(reader), folders_({reader.source_folder()}) {
        append(folders_, reader.search_folders());
    }

    void follow(const std::string& text) {
        const Strings names = imported_modules(text);
        for (wanted_.assign(names.begin(), names.end()); !wanted_.empty(); wanted_.pop_front()) {
            const std::string name = wanted_.front();
            if (contains(reader_.language().standard_modules, name.substr(0, name.find('.'))))
                continue;
            // Importing a.b runs a first.
            for (std::size_t end = 0; end != std::string::npos;) {
                end = name.find('.', end + 1);
                if (tried_.insert(name.substr(0, end)).second) take(name.substr(0, end));
            }
        }
    }

private:
    void take(const std::string& name) {
        const std::string path = replace_all(name, ".", "/");
        if (path.starts_with('/')) return;
        const std::string& extension = reader_.language().local.extensions.front();
        const std::string marker = reader_.language().local.package_marker;
        for (const fs::path& folder : folders_) {
            const bool is_package = take_file(name, folder, fs::path(path) / marker, name);
            const std::string above = fs::path(path).parent_path();
            if (is_package ||
                take_file(name, folder, path + extension, replace_all(above, "/", ".")))
                return;
        }
    }

    /// Whether there is such a file, even if it is refused.
    bool take_file(const std::string& name, const fs::path& folder, const std::string& path,
                   const std::string& package) {
        if (!disk::is_regular_file(folder / path, std::nothrow)) return false;
        const fs::path real = resolved(folder / path);
        if (real == resolved(reader_.source())) return false;  // named like a package that it uses
        if (!reader_.admits(name, real)) return true;
        if (!contains(reader_.language().local.extensions, extension_of(real))) {
            reader_.refuse(name, real, "is not a module");
            return true;
        }
        const std::string& text = reader_.found.files[path] = reader_.take(real);
        for (std::string& next : imported_modules(text, package))
            wanted_.push_back(std::move(next));
        return true;
    }

    LocalReader& reader_;
    std::vector<fs::path> folders_;
    std::deque<std::string> wanted_;
    std::set<std::string> tried_;
};

/// A literal of bytes that keeps the lines as they are.
std::string bytes_literal(std::string_view bytes) {
    const std::string quotes(3, '\'');
    std::string literal = "b" + quotes;
    for (const unsigned char c : bytes) {
        if (c == '\\' || c == '\'') literal += '\\';
        const bool is_plain = c == '\n' || c == '\t' || (c >= ' ' && c <= '~');
        literal += is_plain ? std::string(1, static_cast<char>(c)) : fmt::format("\\x{:02x}", c);
    }
    return literal + quotes;
}

/// Where code may first stand: after the comments at the top, and any import from __future__.
std::size_t end_of_preamble(const std::string& text) {
    static const Pattern future("^from[ \t]+__future__[ \t]+import([ \t]*\\(([^)]|\n)*)?.*\n");
    const auto imports = future.matches(text);
    if (!imports.empty()) return imports.back().end() - std::string_view(text).begin();
    std::size_t end = 0;
    while (text[end] == '#' && text.find('\n', end) != std::string::npos)
        end = text.find('\n', end) + 1;
    return end;
}

}  // namespace

Strings imported_modules(const std::string& text, const std::string& package) {
    static const Pattern plain("(^|[;:])[ \t]*import[ \t]([^#;\\]|\\\\\r?\n)*");
    static const Pattern from(
        "(^|[;:])[ \t]*from[ \t]+[^ \t]+[ \t]+import\\>[ "
        "\t]*(\\(([^)#]|#.*\n|\n)*|([^#;\\]|\\\\\r?\n)*)");
    Strings names;
    for (const std::string_view statement : plain.matches(text)) {
        const std::string_view list = statement.substr(statement.find("import") + 6);
        append(names, names_in_list(std::string(list)));
    }
    for (std::string_view statement : from.matches(text)) {
        statement = trim(statement.substr(statement.find("from") + 4));
        const std::size_t name_end = statement.find_first_of(" \t");
        const std::string base = absolute_name(std::string(statement.substr(0, name_end)), package);
        if (!base.empty()) names.push_back(base);
        const std::string_view list = statement.substr(statement.find("import", name_end) + 6);
        for (const std::string& name : names_in_list(std::string(list)))
            names.push_back(dotted(base, name));
    }
    return names;
}

void follow_modules(const std::string& text, LocalReader& reader) {
    ModuleFinder(reader).follow(text);
}

Bundle bundle_modules(const std::string& text, LocalReader& reader) {
    follow_modules(text, reader);
    Bundle joined{text};
    for (const auto& [name, refusal] : reader.found.refusals) joined.warnings.push_back(refusal);
    if (reader.found.files.empty()) return joined;

    std::string entries;
    for (const auto& [path, module] : reader.found.files)
        entries +=
            fmt::format("    {}.decode(): {},\n", bytes_literal(path), bytes_literal(module));
    const std::string importer = read_file(reader.language().local.importer, max_source_bytes);
    joined.text.insert(end_of_preamble(text), replace_all(importer, "    # {modules}\n", entries));
    return joined;
}

}  // namespace judge
