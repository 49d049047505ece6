#include "workspace/store.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "formats/workspace/workspace.hpp"
#include "support/bounds.hpp"
#include "support/descriptor.hpp"
#include "support/files.hpp"
#include "support/temp_folder.hpp"
#include "workspace/entries.hpp"

namespace judge {
namespace {

/// Shuts out other judges until the descriptor closes.
Descriptor lock_folder(const fs::path& folder) {
    fs::create_directories(folder);
    Descriptor lock(
        checked(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), folder.native()));
    TEMP_FAILURE_RETRY(flock(lock.get(), LOCK_EX));
    return lock;
}

bool holds(const fs::path& file, std::string_view bytes) {
    return fs::is_regular_file(file) && read_file(file, max_case_bytes) == bytes;
}

void require_free(const fs::path& file, std::string_view bytes) {
    if (!fs::exists(fs::symlink_status(file)) || holds(file, bytes)) return;
    throw CallError(
        "{} is there already and would be lost, so nothing was written; choose another name",
        display_path(file));
}

void add_file(const fs::path& file, std::string_view bytes) {
    if (write_atomically(file, bytes, IfPresent::keep) || holds(file, bytes)) return;
    throw CallError("{} appeared just now and was left as it is; run again", display_path(file));
}

/// It is filled under a name that readers pass over, and so appears whole or not at all.
void add_folder(const fs::path& folder, const FileSet& files) {
    const fs::path draft = folder.parent_path() / fmt::format(".draft-{}", getpid());
    remove_tree(draft);  // left by an earlier process with this ID
    for (const auto& [name, bytes] : files) write_atomically(draft / name, bytes);
    fs::rename(draft, folder);
}

/// The highest folder on the way from `root` to the file that is not there; empty if all are.
fs::path first_missing_folder(const fs::path& root, const fs::path& file) {
    fs::path folder;
    for (const fs::path& part : file.parent_path()) {
        folder /= part;
        if (!fs::exists(root / folder)) return folder;
    }
    return {};
}

void add_missing(const fs::path& root, const FileSet& files) {
    std::map<fs::path, FileSet> new_folders;
    for (const auto& [name, bytes] : files) {
        const fs::path folder = first_missing_folder(root, name);
        if (folder.empty()) {
            add_file(root / name, bytes);
        } else {
            new_folders[folder][fs::path(name).lexically_relative(folder)] = bytes;
        }
    }
    for (const auto& [folder, its_files] : new_folders) add_folder(root / folder, its_files);
}

void add_entry(const Problem& problem, const Entry& entry) {
    const fs::path folder = solutions_folder(problem) / entry.folder();
    if (!fs::exists(folder)) add_folder(folder, entry.files());
}

fs::path own_place(const Entries& entries, const fs::path& place, const Author& author) {
    if (author.name.empty() || entries.owner_of(place) == author.name) return place;
    std::string name = place.filename();
    const std::string signature = lower_case(as_plain_name(author.name));
    const fs::path signed_place =
        place.parent_path() / name.insert(name.find('.'), "-" + signature);
    const bool signs = !entries.owner_of(place).empty() ||
                       entries.owner_of(signed_place) == author.name ||
                       (author.signs_new_files && !fs::exists(place));
    return signs ? signed_place : place;
}

bool is_reference(const Problem& problem, const fs::path& place) {
    return problem.reference && resolved(problem.reference->source.path) == resolved(place);
}

/// Whether a solution may go into a place, or else what stands in its way.
Placing placing_for(const Problem& problem, const fs::path& place, std::string_view bytes,
                    Replace replace) {
    if (!fs::exists(fs::symlink_status(place)) || holds(place, bytes)) return Placing::stored;
    if (is_reference(problem, place)) return Placing::holds_reference;
    if (replace != Replace::always && fs::file_size(place) <= bytes.size())
        return Placing::holds_no_longer_file;
    return replace == Replace::never ? Placing::holds_longer_file : Placing::stored;
}

}  // namespace

fs::path place_for_solution(const Problem& problem, const std::string& name, const fs::path& file,
                            const Language& language, Style style, const LanguageTable& languages) {
    if (language.extensions.empty())
        throw CallError("{} is not one file; submit a single file", file.native());
    const Language* usual = languages.find_by_extension(extension_of(file));
    const bool keeps_extension = usual && contains(language.extensions, extension_of(file));
    const std::string extension =
        keeps_extension ? extension_of(file) : language.extensions.front();

    // Dots are for what the name tells, so the name itself has none.
    std::string stem = name.substr(0, name.find('.'));
    Strings endings = name_tags(name + ".");
    std::erase_if(endings, [&](const std::string& ending) {
        return ending == "fn" || ending == language.id ||
               contains(language.extensions, "." + ending);
    });
    if (!is_plain_name(stem) || !endings.empty() || name.find('/') != std::string::npos) {
        throw CallError(
            "\"{}\" cannot name a solution; give it a name of only letters, digits, - and _", name);
    }
    if (style == Style::function) stem += ".fn";
    if (languages.find_by_extension(extension) != &language) stem += "." + language.id;
    return solutions_folder(problem) / (stem + extension);
}

fs::path place_for_author(const Problem& problem, const fs::path& place, const Author& author) {
    return own_place(Entries(problem), place, author);
}

Stored store_solution(const Problem& problem, const fs::path& wanted, const std::string& bytes,
                      const Author& author, Replace replace, const std::string& submitted) {
    const Descriptor lock = lock_folder(wanted.parent_path());
    const Entries entries(problem);
    const fs::path place = own_place(entries, wanted, author);
    const std::string owner = entries.owner_of(place);
    if (!owner.empty() && owner != author.name) return {Placing::holds_anothers_file, place};
    if (const Placing placing = placing_for(problem, place, bytes, replace);
        placing != Placing::stored)
        return {placing, place};

    Stored stored{Placing::stored, place};
    // The entries come first, so that no source is lost wherever the judge is cut off.
    if (fs::is_regular_file(place)) {
        const std::string present = read_file(place, max_source_bytes);
        const bool is_recorded = entries.find(place, present) != nullptr;
        // Nobody gains a solution by submitting it again, but an author may enter an edit by hand.
        if (present == bytes && (is_recorded || owner.empty())) return stored;
        if (present != bytes) stored.replaced = present;
        if (present != bytes && !is_recorded) add_entry(problem, {place.filename(), present});
    }
    add_entry(problem, {place.filename(), bytes, author.name, submitted});
    write_atomically(place, bytes);
    return stored;
}

bool withdraw_solution(const Problem& problem, const fs::path& file, const std::string& bytes) {
    const Descriptor lock = lock_folder(file.parent_path());
    return !is_reference(problem, file) && holds(file, bytes) &&
           Entries(problem).find(file, bytes) && fs::remove(file);
}

void store_case(const CaseFiles& files, std::string_view input, std::string_view answer) {
    const Descriptor lock = lock_folder(files.input.parent_path());
    require_free(files.input, input);
    require_free(files.answer, answer);
    // Two files cannot appear at once, and a lone answer is passed over where a lone input is not.
    if (files.interim.empty()) {
        add_file(files.answer, answer);
        return add_file(files.input, input);
    }
    // This copy tells an interim file that a save left when it was cut off from one of the user's.
    const fs::path copy = files.interim.parent_path() / ("." + files.interim.filename().native());
    if (fs::exists(copy) && holds(files.interim, read_file(copy, max_case_bytes)))
        fs::remove(files.interim);
    require_free(files.interim, answer);

    write_atomically(copy, answer);
    add_file(files.interim, answer);
    add_file(files.input, input);
    fs::rename(files.interim, files.answer);
    fs::remove(copy);
}

void store_answer(const fs::path& file, std::string_view answer) {
    add_file(file, answer);
}

void add_to_workspace(const fs::path& root, const FileSet& files) {
    FileSet cases;
    FileSet others;
    for (const auto& [name, bytes] : files) {
        require_free(root / name, bytes);
        (name.starts_with("cases/") ? cases : others)[name] = bytes;
    }
    add_missing(root, others);
    add_missing(root, cases);  // last, since a problem exists once its folder here does
}

FileSet read_installed_files(const fs::path& folder) {
    FileSet files = read_files_below(folder, max_case_bytes);
    if (files.empty()) {
        throw MachineError("{} is missing; build or install the judge again", folder.native());
    }
    return files;
}

}  // namespace judge
