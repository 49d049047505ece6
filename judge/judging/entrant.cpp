#include "judging/entrant.hpp"

#include <sys/stat.h>

#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/hash.hpp"
#include "support/pattern.hpp"

namespace judge {
namespace {

const FunctionForm* find_form(const Problem& problem, const Language& language) {
    if (!language.function) return nullptr;
    auto form = problem.functions.find(language.id);
    if (form == problem.functions.end()) form = problem.functions.find(language.like);
    return form == problem.functions.end() ? nullptr : &form->second;
}

/// Whether the program touches its standard input, which a function has no need to.
bool reads_its_input(const Program& program, const Limits& limits, Sandbox& sandbox) {
    // Reading it, mapping it and opening it by name to do so all update its access time.
    const Descriptor input = sealed_input("1\n");
    const std::array<timespec, 2> long_ago{};
    checked(futimens(input.get(), long_ago.data()), "cannot date an input");
    const auto is_taken = [&] {
        struct stat status {};
        fstat(input.get(), &status);
        return status.st_atime != 0 || lseek(input.get(), 0, SEEK_CUR) != 0;
    };
    sandbox.run(program.command(limits), input, is_taken);
    return is_taken();
}

/// A file that names the function is one, unless it also reads the input for itself.
Style detect_style(const Problem& problem, const Entrant& entrant, Builder& builder,
                   Worker& worker) {
    const Source& source = entrant.source;
    if (is_named_as_function(entrant.solution.source.path)) return Style::function;
    const FunctionForm* form = find_form(problem, *source.language);
    if (!form || entrant.solution.is_stored || !source.is_single) return Style::program;

    const std::string& text = source.files.at(source.entry);
    if (!Pattern("\\<" + form->name + "\\>").found_in(text)) return Style::program;
    if (!Pattern(source.language->reads_input).found_in(text)) return Style::function;

    // The words may be in a comment, or be a parameter's name. Only running it can tell.
    const Program whole = builder.plan(source);
    if (!builder.build(whole, worker.for_jury())) {
        return reads_its_input(whole, problem.limits, worker.for_jury()) ? Style::program
                                                                         : Style::function;
    }
    const bool compiles = !builder.build(builder.plan(source, form->driver), worker.for_jury());
    return compiles ? Style::function : Style::program;
}

Strings notes_on_wasted_bytes(std::string_view bytes) {
    Strings notes;
    if (is_utf16(bytes)) {
        const std::size_t as_utf8 = to_utf8(std::string(bytes), "").size();
        if (as_utf8 < bytes.size())
            notes.push_back("UTF-16 costs " + counted(bytes.size() - as_utf8, "byte"));
        return notes;
    }
    if (bytes.starts_with(byte_order_mark)) notes.emplace_back("the byte-order mark costs 3 bytes");
    if (const std::size_t returns = bytes.size() - replace_all(bytes, "\r\n", "\n").size()) {
        notes.push_back("CRLF line ends cost " + counted(returns, "byte"));
    }
    if (bytes.ends_with('\n')) notes.emplace_back("the final newline costs 1 byte");
    return notes;
}

/// Why the problem does not take this source at all; empty if it does.
std::string refusal_of(const Source& source, const Problem& problem) {
    const std::size_t bytes = source.original.size();
    if (bytes > problem.max_submission_bytes.value_or(bytes))
        return "the source is over the problem's limit of " +
               counted(*problem.max_submission_bytes, "byte");
    const Strings& allowed = problem.allowed_languages;
    if (allowed.empty() || contains(allowed, source.language->id)) return "";
    return fmt::format("the problem allows only {}, not {}", join(allowed, ", "),
                       source.language->name);
}

void settle(SubmissionResult& result, Verdict verdict, std::string message) {
    result.verdict = verdict;
    result.as_expected = contains(result.expectation.verdicts, verdict);
    result.message = std::move(message);
}

}  // namespace

bool is_named_as_function(const fs::path& file) {
    return contains(name_tags(file), "fn");
}

fs::path driver_for(const Problem& problem, const Language& language) {
    if (const FunctionForm* form = find_form(problem, language)) return form->driver;
    Strings forms;
    for (const auto& [id, form] : problem.functions) forms.push_back(id);
    throw UserError("{} has no function form in {}; write a whole program{}", problem.name,
                    language.name, forms.empty() ? "" : ", or a function in " + join(forms, ", "));
}

Entrant::Entrant(const Problem& problem, SubmissionRef entered, const LanguageTable& languages)
    : solution(std::move(entered)) {
    result.problem = problem.name;
    result.solution = solution.name;
    result.limits = problem.limits;
    result.expectation = solution.expectation;
    result.message = solution.skip_reason;
    if (!solution.skip_reason.empty()) return;

    if (solution.error) throw *solution.error;
    if (!problem.included.empty()) {
        const auto folder = problem.included.find(language_of(solution.source, languages).id);
        if (folder != problem.included.end()) {
            solution.source.overlays = {folder->second};
            solution.source.link_root = problem.folder;
        }
    }
    try {
        source = read_source(solution.source, languages);
    } catch (const UnknownEntry& unknown) {
        if (!solution.is_stored) throw;
        result.message = solution.skip_reason = unknown.what();
        return;
    }
    result.language = source.language->id;
    result.source = source.original;
    result.bytes = source.original.size();
    result.chars = count_chars(source.original);
    result.source_hash = sha256(source.original);
    if (!solution.is_stored && problem.policies.bytes_are_score) {
        result.notes = notes_on_wasted_bytes(source.original);
    }
}

void Entrant::build(const Problem& problem, Workshop& workshop, Worker& worker,
                    std::optional<Style> style, const StopRequest& stop) {
    if (!solution.skip_reason.empty()) return;
    if (std::string refusal = refusal_of(source, problem); !refusal.empty()) {
        settle(result, Verdict::CE, std::move(refusal));
        return;
    }
    Builder& builder = workshop.builder();
    try {
        if (!style) {
            style = detect_style(problem, *this, builder, worker);
            if (!solution.is_stored && find_form(problem, *source.language)) {
                result.notes.insert(result.notes.begin(),
                                    fmt::format("judged as a {}", name_of(*style)));
            }
        }
        result.style = name_of(*style);
        program = builder.plan(
            source, style == Style::function ? driver_for(problem, *source.language) : fs::path());
    } catch (const MissingToolchain& missing) {
        if (!solution.is_stored) throw;
        result.message = missing.what();
        return;
    }
    if (workshop.cache().has_folder(program->key)) return;  // and no sandbox need be started
    if (auto error = builder.build(*program, worker.for_jury(), stop)) {
        settle(result, Verdict::CE, std::move(error->summary));
        result.details = std::move(error->details);
        program.reset();
    }
}

}  // namespace judge
