// Writes each local header out in place of the line that includes it.
#include <set>

#include "support/bounds.hpp"
#include "support/diagnostic.hpp"
#include "support/hash.hpp"
#include "toolchain/local_headers.hpp"

namespace judge {
namespace {

/// No condition is evaluated, so the bundle does under any macros what its files do. A guarded
/// header is passed over only where it has surely been included already.
class HeaderBundler {
public:
    explicit HeaderBundler(LocalReader& reader) : reader_(reader), finder_(reader) {}

    Bundle join(const std::string& text) && {
        write({reader_.source_folder() / reader_.source().filename(), text, directives_in(text)});
        return std::move(bundle_);
    }

private:
    void write(const Header& file) {
        const std::vector<Directive>& directives = file.directives.all;
        std::size_t copied = 0;
        const auto leave_out = [&](std::size_t begin, std::size_t end) {
            copy(file, copied, begin);
            copied = end;
        };
        for (const Directive& directive : directives) {
            const bool is_guard = file.directives.has_guard && (&directive == &directives.front() ||
                                                                &directive == &directives.back());
            if (!is_guard) follow_condition(directive);
            if (directive.is_pragma_once()) leave_out(directive.begin, directive.end);
            if (directive.name == "include" && directive.headers.empty())
                bundle_.warnings.push_back("#include " + directive.rest +
                                           " names a macro, so it stays");
            for (const HeaderName& name : directive.headers) {
                const auto found = finder_.find(name, file.real.parent_path());
                const bool is_question = directive.opens_condition() || directive.starts_branch();
                if (found) leave_out(name.begin, name.end);
                if (is_question) {
                    if (found) bundle_.text += "1";
                } else if (found) {
                    include(*found->header);
                } else {
                    note_missing(name, file);
                }
            }
        }
        copy(file, copied, file.text.size());
    }

    /// In the bundle a header is no longer included, so it is told how deep it was.
    void copy(const Header& file, std::size_t begin, std::size_t end) {
        const std::vector<std::size_t>& uses = file.directives.uses_of_include_level;
        for (auto use = std::ranges::lower_bound(uses, begin);
             !open_.empty() && use != uses.end() && *use < end; ++use) {
            bundle_.text.append(file.text, begin, *use - begin);
            bundle_.text += fmt::format("({} + {})", include_level, open_.size());
            begin = *use + include_level.size();
        }
        bundle_.text.append(file.text, begin, end - begin);
    }

    void follow_condition(const Directive& directive) {
        const bool ends_branch = directive.starts_branch() || directive.name == "endif";
        if (ends_branch && included_by_branch_.size() > 1) included_by_branch_.pop_back();
        if (directive.opens_condition() || directive.starts_branch())
            included_by_branch_.emplace_back();
    }

    void include(const Header& header) {
        const bool is_once = std::ranges::any_of(header.directives.all, &Directive::is_pragma_once);
        if (is_once || header.directives.has_guard) {
            const auto holds_it = [&](const auto& included) { return included.contains(&header); };
            if (std::ranges::any_of(included_by_branch_, holds_it)) return;
            included_by_branch_.back().insert(&header);
        }
        if (contains(open_, &header)) {
            throw FileError(header.real, "includes itself, and has no guard around all of it",
                            "start it with #pragma once");
        }
        if (bundle_.text.size() > max_source_bytes) return;  // the caller refuses it

        // Under a condition it may be written more than once, and so needs a guard of ours.
        if (is_once && included_by_branch_.size() > 1) guarded_by_us_.insert(&header);
        const bool needs_guard = guarded_by_us_.contains(&header);
        if (needs_guard) {
            bundle_.text += fmt::format("#ifndef BUNDLED_{0}\n#define BUNDLED_{0}\n",
                                        sha256(header.text).substr(0, 8));
        }
        open_.push_back(&header);
        write(header);
        open_.pop_back();
        if (!bundle_.text.ends_with('\n')) bundle_.text += '\n';
        if (needs_guard) bundle_.text += "#endif";
    }

    void note_missing(const HeaderName& name, const Header& includer) {
        if (finder_.is_the_systems(name)) return;
        const auto refusal = reader_.found.refusals.find(name.text);
        const bool is_refused = refusal != reader_.found.refusals.end();
        const bool is_needed = included_by_branch_.size() == 1;
        if (is_needed && is_refused) {
            throw FileError(includer.real, "cannot be bundled: " + refusal->second, "");
        }
        const std::string complaint = fmt::format("includes {}, which is not found", name.text);
        if (is_needed && name.is_quoted) {
            throw FileError(includer.real, complaint, "", Advice::local_folder);
        }
        // One in angle brackets may be a library that the contest's site has.
        if (is_refused) bundle_.warnings.push_back(refusal->second);
        if (is_needed) {
            bundle_.warnings.push_back(
                fmt::format("{} {}, so that line stays", display_path(includer.real), complaint));
        }
    }

    LocalReader& reader_;
    HeaderFinder finder_;
    Bundle bundle_;
    std::vector<std::set<const Header*>> included_by_branch_ = {{}};  ///< the outermost first
    std::vector<const Header*> open_;
    std::set<const Header*> guarded_by_us_;
};

}  // namespace

Bundle bundle_headers(const std::string& text, LocalReader& reader) {
    return HeaderBundler(reader).join(text);
}

}  // namespace judge
