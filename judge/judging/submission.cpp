#include "judging/submission.hpp"

#include "judging/function_form.hpp"
#include "judging/jury/checker.hpp"
#include "judging/run/answer_files.hpp"
#include "judging/run/case_run.hpp"
#include "support/encoding.hpp"
#include "support/hash.hpp"
#include "support/pattern.hpp"
#include "toolchain/dialect.hpp"

namespace judge {
namespace {

Strings notes_on_wasted_bytes(const Source& source, const Problem& problem) {
    const std::string& bytes = source.original;
    Strings notes;
    if (const std::size_t count = source.local.paths.size(); count > 0)
        notes.push_back("the bytes of " + counted(count, "local file") + " are not counted");
    if (is_utf16(bytes) && source.is_single) {
        const std::size_t as_utf8 = to_utf8(bytes, source.name).size();
        if (as_utf8 < bytes.size()) {
            notes.push_back("UTF-16 costs " + counted(bytes.size() - as_utf8, "byte"));
        }
        return notes;
    }
    if (bytes.starts_with(byte_order_mark)) notes.emplace_back("the byte-order mark costs 3 bytes");
    if (const std::size_t returns = bytes.size() - replace_all(bytes, "\r\n", "\n").size()) {
        notes.push_back("CRLF line ends cost " + counted(returns, "byte"));
    }
    // A quine may need its final newline.
    if (bytes.ends_with('\n') && problem.source_access != SourceAccess::by_argument)
        notes.emplace_back("the final newline costs 1 byte");
    return notes;
}

std::string hash_of(const Source& source) {
    std::string bytes = source.original;
    for (const auto& [path, text] : source.local.files) bytes += text;
    return sha256(bytes);
}

/// The rule of the problem that a source breaks before it is even compiled; empty if none.
std::string broken_rule(const Source& source, const Problem& problem) {
    const std::size_t bytes = source.original.size();
    if (bytes > problem.max_submission_bytes.value_or(bytes)) {
        return "the source is over the problem's limit of " +
               counted(*problem.max_submission_bytes, "byte");
    }
    if (problem.source_access == SourceAccess::by_argument &&
        (!source.is_single || !source.local.files.empty())) {
        return "the problem's checker reads the source, so that must be one file";
    }
    const Strings& allowed = problem.allowed_languages;
    if (allowed.empty() || contains(allowed, source.language->id)) return "";
    return fmt::format("the problem allows only {}, not {}", join(allowed, ", "),
                       source.language->name);
}

SourceRef with_included_files(SourceRef source, const Problem& problem,
                              const LanguageTable& languages) {
    if (problem.included.empty()) return source;
    const auto files = problem.included.find(language_of(source, languages).id);
    if (files == problem.included.end()) return source;
    source.overlays = files->second;
    source.may_link_to = problem.may_link_to;
    return source;
}

/// A stored file's name tells its style. That of any other may.
std::optional<Style> stated_style(const SubmissionRef& ref) {
    if (ref.style) return ref.style;
    if (is_named_as_function(ref.source.path)) return Style::function;
    return ref.is_stored ? std::optional(Style::program) : std::nullopt;
}

}  // namespace

Submission::Submission(Machine& machine, const Problem& problem, SubmissionRef submitted)
    : ref(std::move(submitted)) {
    ref.source.may_be_pipe = !ref.is_stored;
    result.problem = problem.name;
    result.solution = ref.name;
    result.expectation = ref.expectation;
    result.message = ref.skip_reason;
    if (!ref.skip_reason.empty()) return;
    if (ref.error) {
        refuse(*ref.error);
        return;
    }
    try {
        read(machine, problem);
    } catch (const FileError& error) {
        refuse(error);
    } catch (const fs::filesystem_error& error) {
        refuse(as_file_error(error));
    }
}

void Submission::read(Machine& machine, const Problem& problem) {
    const LanguageTable& languages = machine.languages();
    if (problem.kind == Problem::Kind::output_only && are_answer_files(ref.source, languages))
        return read_answers(problem);
    source = read_source(with_included_files(ref.source, problem, languages), languages);
    result.language = source->language->id;
    result.source = source->original;
    result.bytes = source->original.size();
    result.chars = count_chars(source->original);
    result.source_hash = hash_of(*source);
    result.build_hash = digest_of(*source, languages);
    if (!ref.is_stored && problem.policies.bytes_are_score) {
        result.notes = notes_on_wasted_bytes(*source, problem);
    }
    if (std::string rule = broken_rule(*source, problem); !rule.empty()) {
        return fail_to_compile(std::move(rule));
    }

    // The result keeps the language that it is written in, so reports compare across machines.
    const bool takes_any =
        ref.source.language.empty() ? problem.policies.uses_dialects : ref.source.takes_dialect;
    dialect_note = use_dialect(*source, takes_any ? Dialects::all : Dialects::preferred, languages,
                               machine.builder().toolchains());

    // What would keep it from being compiled is found now, before any waiting.
    if (const auto style = stated_style(ref)) {
        result.style = name_of(*style);
        driver_for(problem, *source->language, *style);
    }
    machine.builder().toolchains().of(*source->language);
}

void Submission::read_answers(const Problem& problem) {
    answers = read_answer_files(problem, ref.source);
    Key key;
    for (const auto& [id, text] : *answers) {
        key.add("case", id).add("answer", text);
        result.bytes += text.size();
        result.chars += count_chars(text);
    }
    result.source_hash = key.hex();
    result.style = "answers";
    result.message = "it is answers, and no program";  // for whatever can only run programs
}

void Submission::compile(Machine& machine, const Problem& problem, Worker& worker,
                         const std::stop_token& stop) {
    if (!source) return;
    Builder& builder = machine.builder();
    const auto stated = stated_style(ref);
    const Style style = stated ? *stated : detect_style(problem, *source, builder, worker, stop);
    result.style = name_of(style);
    if (!ref.style && !ref.is_stored && find_form(problem, *source->language)) {
        result.notes.insert(result.notes.begin(), "judged as a " + result.style);
    }

    Program planned = builder.plan(*source, driver_for(problem, *source->language, style));
    if (style == Style::function)
        result.build_hash =
            Key().add_each(result.build_hash, planned.files.at(planned.driver)).hex();
    if (!machine.cache().has_folder(planned.key)) {  // or else no sandbox need be started
        if (auto error = builder.build(planned, worker.for_jury(), stop)) {
            result.details = std::move(error->details);
            return fail_to_compile(std::move(error->summary));
        }
    }
    if (planned.build.is_debug()) {
        result.notes.push_back(
            fmt::format("a debug build, with {} times the time and memory", debug_allowance));
    } else if (source->build.is_debug()) {
        result.notes.push_back(source->language->name + " has no debug build");
    }
    planned.submitted = files_for_checker(*source, problem.source_access);
    program = std::move(planned);
}

/// A stored submission that only this judge or this machine cannot take is merely skipped.
void Submission::refuse(const FileError& error) {
    source.reset();
    result.message = error.what();
    if (ref.is_stored && dynamic_cast<const Unsupported*>(&error)) return;
    refusal = error;
    result.as_expected = false;
    result.advice = error.advice();
}

void Submission::fail_to_compile(std::string message) {
    result.verdict = Verdict::CE;
    result.as_expected = contains(result.expectation.verdicts, Verdict::CE);
    result.message = std::move(message);
    explain_missing_file(result.details);
    source.reset();
}

void Submission::explain_missing_file(std::string_view log) {
    const std::string& sign = source->language->local.missing;
    if (sign.empty() || !source->is_single) return;
    const Strings names = Pattern(sign).captures(log);
    if (names.empty()) return;

    const LocalFiles& local = source->local;
    // A package that is missing may be so because all of it that was named is refused.
    const auto left_out = local.refusals.lower_bound(names.front());
    if (left_out != local.refusals.end() && left_out->first.starts_with(names.front())) {
        result.message += "; " + left_out->second;
    } else if (local.were_sought) {
        result.advice = Advice::local_folder;
    } else {
        result.message += fmt::format(
            "; a stored or submitted solution is one file, so if {} is yours, bundle it",
            names.front());
        result.advice = Advice::bundle;
    }
}

std::vector<Submission> read_submissions(Machine& machine, const Problem& problem,
                                         const std::vector<SubmissionRef>& refs) {
    return converted(refs, [&](const auto& ref) { return Submission(machine, problem, ref); });
}

}  // namespace judge
