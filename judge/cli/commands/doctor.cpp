#include "cli/advice.hpp"
#include "cli/context.hpp"
#include "report/terminal/table.hpp"
#include "sandbox/hard_limits.hpp"
#include "support/bounds.hpp"
#include "support/files.hpp"

namespace judge::cli {
namespace {

void declare_doctor(CommandLine&, Options&) {}

/// Why the level cannot be had, or nothing if it can.
std::optional<std::string> refusal_of(Isolation level, const Cache& cache) {
    try {
        const Sandbox trial({level, cache.temp_folder()});
        return std::nullopt;
    } catch (const IsolationUnavailable& refusal) {
        return refusal.what();
    }
}

std::string remedy_for(Isolation level) {
    if (level == Isolation::reduced)
        return "use Linux 5.13 or later, with landlock in the lsm= boot option";
    const std::vector<std::array<const char*, 3>> switches = {
        {"kernel.apparmor_restrict_unprivileged_userns", "1", "0"},
        {"kernel.unprivileged_userns_clone", "0", "1"},
        {"user.max_user_namespaces", "0", "10000"}};
    for (const auto& [name, blocking, wanted] : switches) {
        const auto value = read_plain_file("/proc/sys/" + replace_all(name, ".", "/"), kib);
        if (value && trim(*value) == blocking)
            return fmt::format("as root: sysctl {}={}", name, wanted);
    }
    return "use Linux 5.12 or later; in a container, allow user namespaces and an unmasked /proc";
}

std::string languages_text(const LanguageTable& languages, const Cache& cache) {
    Toolchains toolchains(cache.temp_folder());
    Table table("llll");
    std::vector<Language> by_id = languages.all();
    std::ranges::sort(by_id, {}, &Language::id);
    for (const Language& language : by_id) {
        if (language.extensions.empty()) continue;
        Strings row = {language.id, language.name, language.extensions.front()};
        try {
            const Toolchain& toolchain = toolchains.of(language);
            row.push_back(language.tools.empty() ? "" : toolchain.tools.at(language.tools.front()));
        } catch (const MissingToolchain&) {
            row.push_back("missing: " +
                          replace_all(language.how_to_install, "install it with: ", ""));
        } catch (const FileError&) {
            row.emplace_back("not trusted: judge trust");
        }
        table.add(row);
    }
    return table.text();
}

Exit doctor(const Options& options) {
    Context context(options);
    const Cache cache(cache_folder(options));
    Table levels("ll");
    bool has_default = false;
    for (const Isolation level : {Isolation::full, Isolation::reduced}) {
        const std::string name(name_of(level));
        if (const auto refusal = refusal_of(level, cache)) {
            levels.add({name, "not available: " + *refusal});
            levels.add({"", "to get it, " + remedy_for(level)});
        } else {
            levels.add({name, std::exchange(has_default, true) ? "available"
                                                               : "available, and used by default"});
        }
    }
    levels.add({"none", "only with --isolation none, for code that you trust"});

    Table places("ll");
    places.add({"workspace", context.workspace().root().native() +
                                 (context.workspace().is_installed()
                                      ? " (installed; judge init DIR makes your own)"
                                      : "")});
    places.add({"cache", cache.root()});
    places.add({"cores", std::to_string(available_cores())});
    if (const std::string low = low_hard_limits(); !low.empty()) {
        places.add({"warning", low + ", so right programs can fail"});
        places.add({"", std::string(words_for(Advice::hard_limits))});
    }
    context.console().print(
        fmt::format("isolation\n{}\nlanguages\n{}\n{}", indented(levels.text(), "  "),
                    indented(languages_text(context.languages(), cache), "  "), places.text()));
    return has_default ? Exit::success : Exit::user_error;
}

}  // namespace

Subcommand doctor_command() {
    return {{"doctor", "Say what this machine offers, and how to get more", {"judge doctor"}},
            declare_doctor,
            doctor};
}

}  // namespace judge::cli
