// Reads the language table from its files.

#include "toolchain/language.hpp"

#include "support/bounds.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/trust.hpp"

namespace judge {
namespace {

struct Table {
    fs::path file;
    bool is_trusted;
};
using Tables = std::vector<Table>;

Strings with_recipe_keys(Strings keys) {
    append(keys, {"source", "compile", "keep", "run", "files", "rewrite"});
    return keys;
}

/// A language's own file is sought beside each table, and the latest wins.
fs::path find_support_file(const JsonValue& name, const Tables& tables) {
    fs::path found;
    for (const auto& [table, is_trusted] : tables) {
        const fs::path file = table.parent_path() / name.text();
        if (!disk::exists(file)) continue;
        if (!is_trusted && !is_within(resolved(file), table.parent_path())) {
            throw FileError(
                table,
                fmt::format("takes {} from outside its folder, and is not trusted", name.text()),
                "", Advice::trust);
        }
        found = file;
    }
    if (found.empty()) name.fail("names a file that is not beside the table", "put it there");
    return found;
}

void read_recipe(const JsonValue& entry, const Tables& tables, Recipe& recipe) {
    entry.read_into("source", recipe.source);
    entry.read_into("compile", recipe.compile);
    entry.read_into("keep", recipe.keep);
    entry.read_into("run", recipe.run);
    if (recipe.run.empty()) entry.fail("needs a \"run\" command", "add one");
    for (const JsonValue& name : entry.items_of("files")) {
        recipe.files.push_back(find_support_file(name, tables));
    }
    for (const JsonValue& rewrite : entry.items_of("rewrite")) {
        rewrite.allow_only({"pattern", "replacement", "unless"});
        recipe.rewrites.push_back({rewrite["pattern"].text(), rewrite["replacement"].text()});
        rewrite.read_into("unless", recipe.rewrites.back().unless);
    }
}

Precompile read_precompile(const JsonValue& entry) {
    entry.allow_only({"when", "files", "compile"});
    Precompile headers{entry["when"].text(), {}, entry["compile"].texts()};
    entry.read_into("files", headers.files);
    return headers;
}

void read_kattis(const JsonValue& entry, Language& language) {
    entry.allow_only({"codes", "extensions", "entry", "foreign_shebang"});
    KattisLanguage& kattis = language.kattis;
    entry.read_into("codes", kattis.codes);
    entry.read_into("extensions", kattis.extensions);
    entry.read_into("entry", language.entry_names);
    entry.read_into("foreign_shebang", kattis.foreign_shebang);
}

Dialect read_dialect(const JsonValue& entry) {
    entry.allow_only({"language", "imports", "modules", "preferred"});
    Dialect dialect{entry["language"].text(), {}, {}};
    entry.read_into("preferred", dialect.is_preferred);
    entry.read_into("imports", dialect.imports);
    if (const auto modules = entry.find("modules")) dialect.modules = split_words(modules->text());
    return dialect;
}

ModuleForm read_module_form(const JsonValue& entry, const Tables& tables) {
    entry.allow_only({"marker", "entry", "launcher"});
    return {entry["marker"].text(), entry["entry"].text(),
            find_support_file(entry["launcher"], tables)};
}

LocalRules read_local_rules(const JsonValue& entry, const Tables& tables) {
    entry.allow_only({"kind", "extensions", "missing", "package_marker", "importer"});
    LocalRules rules;
    rules.kind =
        static_cast<LocalRules::Kind>(entry["kind"].index_in({"none", "headers", "modules"}));
    rules.extensions = entry["extensions"].texts();
    if (rules.extensions.empty()) entry["extensions"].fail("is empty", "add one");
    rules.missing = entry["missing"].text();
    if (rules.kind != LocalRules::Kind::modules) return rules;
    rules.package_marker = entry["package_marker"].text();
    rules.importer = find_support_file(entry["importer"], tables);
    return rules;
}

OptionFlags read_option_flags(const JsonValue& entry) {
    entry.allow_only({"search_folder", "define", "undefine", "standard", "standard_by_year"});
    OptionFlags flags;
    entry.read_into("search_folder", flags.search_folder);
    entry.read_into("define", flags.define);
    entry.read_into("undefine", flags.undefine);
    entry.read_into("standard", flags.standard);
    entry.read_into("standard_by_year", flags.standard_by_year);
    return flags;
}

DebugBuild read_debug_build(const JsonValue& entry, const Tables& tables) {
    entry.allow_only(
        {"flags", "x86_64_flags", "sources", "without", "environment", "lenient_environment"});
    DebugBuild build;
    entry.read_into("flags", build.flags);
#ifdef __x86_64__
    if (const auto flags = entry.find("x86_64_flags")) append(build.flags, flags->texts());
#endif
    for (const JsonValue& name : entry.items_of("sources"))
        build.sources.push_back(find_support_file(name, tables));
    entry.read_into("without", build.without);
    entry.read_into("environment", build.environment);
    entry.read_into("lenient_environment", build.lenient_environment);
    return build;
}

/// The keys for what a contestant adds to a source: other files, macros and a debug build.
void read_additions(const JsonValue& entry, const Tables& tables, Language& language) {
    if (const auto names = entry.find("standard_modules"))
        language.standard_modules = split_words(names->text());
    if (const auto value = entry.find("options")) language.options = read_option_flags(*value);
    if (const auto value = entry.find("debug")) language.debug = read_debug_build(*value, tables);
    if (const auto value = entry.find("local")) language.local = read_local_rules(*value, tables);

    // Local files move or rename the source, which a command that spells out its name would miss.
    const std::string commands =
        join(language.program.compile, " ") + join(language.program.run, " ");
    if (commands.find("{source}") == std::string::npos &&
        commands.find("{sources}") == std::string::npos) {
        language.local = {};
    }
}

std::vector<Strings*> compile_lines_of(Language& language) {
    std::vector<Strings*> lines = {&language.program.compile};
    if (language.function) lines.push_back(&language.function->compile);
    if (language.precompile) lines.push_back(&language.precompile->compile);
    return lines;
}

void replace_flags(const JsonValue& flags, Language& language) {
    for (const std::string& from : flags.keys()) {
        for (Strings* line : compile_lines_of(language))
            std::ranges::replace(*line, from, flags[from].text());
    }
}

void read_syntax_check(const JsonValue& entry, Language& language) {
    const auto check = entry.find("syntax_check");
    if (!check || check->keys().empty()) return;
    check->allow_only({"run", "when"});
    language.syntax_check = {(*check)["run"].texts(), (*check)["when"].text()};
}

/// It decides no verdict, so it is left out of the definition.
void read_fork_server(const JsonValue& entry, const Tables& tables, Language& language) {
    const auto server = entry.find("fork_server");
    if (!server) return;
    language.definition =
        replace_all(language.definition, "\"fork_server\":" + server->dump() + ",", "");
    if (server->keys().empty()) return;
    server->allow_only({"run", "file"});
    language.fork_server = {(*server)["run"].texts(), find_support_file((*server)["file"], tables)};
}

Language at_venue(Language language, const JsonValue& entry, const Tables& tables) {
    entry.allow_only({"without", "files", "rewrite", "run", "syntax_check"});
    language.definition += entry.dump();
    language.venues.clear();
    if (entry.find("run")) language.fork_server.reset();
    for (const JsonValue& flag : entry.items_of("without")) {
        for (Strings* line : compile_lines_of(language)) std::erase(*line, flag.text());
    }
    read_recipe(entry, tables, language.program);
    read_syntax_check(entry, language);
    return language;
}

bool says_how_to_run(const JsonValue& entry) {
    const Strings keys = {"tools", "locate", "environment", "compile", "run"};
    return std::ranges::any_of(keys,
                               [&](const std::string& key) { return entry.find(key).has_value(); });
}

Language read_language(const std::string& id, const JsonValue& entry, const Tables& tables) {
    static const Strings keys = with_recipe_keys(split_words(
        "name like extensions telling_extensions marked_by package tools locate reads "
        "virtual_environment environment processes function needs_lf includes system_headers retry "
        "precompile syntax_check compile_seconds compiler_note out_of_memory memory_note probe "
        "kattis polygon dialect module mutations replace_flags installation standard_modules local "
        "options debug takes_arguments empty_input counts_repeat venues how_to_install fork_server "
        "validators_only "
        "gives_way"));  // means nothing, but a stored table may have it
    entry.allow_only(keys);
    Language language;
    language.id = language.name = id;
    language.definition = entry.dump();
    entry.read_into("name", language.name);
    entry.read_into("like", language.like);
    entry.read_into("extensions", language.extensions);
    entry.read_into("telling_extensions", language.telling_extensions);
    entry.read_into("marked_by", language.marked_by);
    const auto package = entry.find("package");
    language.how_to_install =
        package ? "install it with: apt install " + package->text() : "install it";
    entry.read_into("how_to_install", language.how_to_install);

    entry.read_into("tools", language.tools);
    entry.read_into("locate", language.locate);
    entry.read_into("reads", language.reads);
    entry.read_into("installation", language.installation);
    entry.read_into("virtual_environment", language.virtual_environment);
    entry.read_into("environment", language.environment);
    entry.read_into("counts_repeat", language.counts_repeat);
    entry.read_into("validators_only", language.validators_only);
    entry.read_into("processes", language.processes);
    entry.read_into("takes_arguments", language.takes_arguments);
    entry.read_into("empty_input", language.empty_input);
    entry.read_into("needs_lf", language.needs_lf);
    entry.read_into("includes", language.includes);
    entry.read_into("system_headers", language.system_headers);
    entry.read_into("compiler_note", language.compiler_note);
    entry.read_into("out_of_memory", language.out_of_memory);
    entry.read_into("memory_note", language.memory_note);
    entry.read_into("probe", language.probe);
    if (const auto seconds = entry.find("compile_seconds")) {
        language.compile_seconds = seconds->number(0.1, 3600);
    }
    if (const auto retry = entry.find("retry")) {
        retry->allow_only({"when", "without"});
        language.retry_when = (*retry)["when"].text();
        language.retry_without = (*retry)["without"].texts();
    }
    if (const auto value = entry.find("precompile")) language.precompile = read_precompile(*value);
    read_syntax_check(entry, language);
    read_fork_server(entry, tables, language);
    if (const auto value = entry.find("kattis")) read_kattis(*value, language);
    if (const auto polygon = entry.find("polygon")) {
        polygon->allow_only({"types", "dialect"});
        polygon->read_into("types", language.polygon_types);
        polygon->read_into("dialect", language.polygon_dialect);
    }

    language.program.source =
        "solution" + (language.extensions.empty() ? "" : language.extensions[0]);
    read_recipe(entry, tables, language.program);
    if (const auto function = entry.find("function")) {
        function->allow_only(with_recipe_keys({"reads_input", "names_stdin"}));
        language.reads_input = language.names_stdin = (*function)["reads_input"].text();
        function->read_into("names_stdin", language.names_stdin);
        language.function = language.program;
        read_recipe(*function, tables, *language.function);
    }
    if (const auto value = entry.find("module")) language.module = read_module_form(*value, tables);
    read_additions(entry, tables, language);
    for (const JsonValue& name : entry.items_of("mutations")) {
        language.mutations.push_back(find_support_file(name, tables));
    }
    if (const auto flags = entry.find("replace_flags")) replace_flags(*flags, language);
    if (const auto venues = entry.find("venues")) {
        for (const std::string& name : venues->keys())
            language.venues[name] =
                std::make_shared<const Language>(at_venue(language, (*venues)[name], tables));
    }
    return language;
}

/// An entry that runs sources in its own way may take a syntax that its base refuses, and runs them
/// in that way at every venue.
JsonValue extending(const JsonValue& base, const JsonValue& entry) {
    if (!entry.find("run") && !entry.find("tools")) return entry.over(base);
    static const JsonValue blank =
        JsonValue::parse(R"({"syntax_check": {}, "fork_server": {}, "venues": {}})", "");
    return entry.over(blank.over(base));
}

/// The entry with all that it inherits through "like".
JsonValue inherited(const std::map<std::string, JsonValue>& entries, const JsonValue& entry,
                    std::size_t depth = 0) {
    const auto like = entry.find("like");
    if (!like) return entry;
    const auto base = entries.find(like->text());
    if (base == entries.end() || depth > entries.size()) {
        like->fail("must name another language in the table");
    }
    return extending(inherited(entries, base->second, depth + 1), entry);
}

/// The keys of an entry that can reach outside the sandbox. To give a known language another base
/// is to bring that one's folders together with other tools.
Strings keys_needing_trust(const JsonValue& entry, bool is_new) {
    Strings keys;
    for (const char* key : {"locate", "reads", "installation", "virtual_environment", "tools"}) {
        const auto value = entry.find(key);
        if (value && !contains(Strings{"null", "[]", "{}", "\"\""}, value->dump()))
            keys.emplace_back(key);
    }
    if (!is_new && entry.find("like")) keys.emplace_back("tools");
    return keys;
}

}  // namespace

LanguageTable::LanguageTable(const std::vector<fs::path>& files) {
    std::map<std::string, JsonValue> entries;
    std::map<std::string, Dialect> dialects;  // not inherited, and never over a user's own commands
    std::map<std::string, Strings> untrusted_keys;
    Tables tables;
    for (const fs::path& file : files) {
        const std::string bytes = read_file(file, max_settings_bytes);
        const JsonValue table =
            JsonValue::parse(bytes, display_path(file), JsonValue::Null::is_a_mistake);
        tables.push_back({file, tables.empty() || is_trusted(file, bytes)});
        table.check_format(1);
        table.allow_only({"format", "languages"});
        const JsonValue languages = table["languages"];
        for (const std::string& id : languages.keys()) {
            const auto [entry, is_new] = entries.emplace(id, languages[id]);
            if (!is_new) entry->second = extending(entry->second, languages[id]);
            if (!tables.back().is_trusted)
                append(untrusted_keys[id], keys_needing_trust(languages[id], is_new));
            if (says_how_to_run(languages[id])) dialects.erase(id);
            if (file != files.front() && languages[id].find("extensions")) claimants_.push_back(id);
            if (const auto own = languages[id].find("dialect")) dialects[id] = read_dialect(*own);
        }
    }
    for (const auto& [id, entry] : entries) {
        Language& language =
            languages_.emplace_back(read_language(id, inherited(entries, entry), tables));
        if (dialects.contains(id)) language.dialect = dialects.at(id);
        language.untrusted_table = files.back();
        for (std::string base = id; !base.empty();) {
            append(language.untrusted_keys, untrusted_keys[base]);
            const auto like = entries.at(base).find("like");
            base = like ? like->text() : "";
        }
        if (!language.validators_only) continue;
        validators_languages_.push_back(std::move(language));
        languages_.pop_back();
        std::erase(claimants_, id);
    }
    // The first with an extension gets it, and that is to be the one that others are like.
    std::ranges::stable_sort(languages_, {},
                             [](const Language& language) { return !language.like.empty(); });
}

}  // namespace judge
