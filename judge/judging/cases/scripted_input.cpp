#include "judging/cases/scripted_input.hpp"

#include "support/hash.hpp"
#include "toolchain/work_files.hpp"

namespace judge {
namespace {

/// Words one space apart, with no blank line at either end.
std::string tidied(std::string_view text) {
    std::string tidy;
    tidy.reserve(text.size() + 1);
    bool needs_space = false;
    for (const char c : trim(text)) {
        if (is_space(c) && c != '\n') {
            needs_space = !tidy.ends_with('\n');
            continue;
        }
        if (std::exchange(needs_space, false) && c != '\n') tidy += ' ';
        tidy += c;
    }
    if (!tidy.empty()) tidy += '\n';
    return tidy;
}

/// What it printed, under the empty name, or else the files that it wrote.
FileSet run_script_generator(const JuryProgram& generator, const ScriptedInput::Call& call,
                             Worker& worker, const Limits& limits) {
    FileSet made;
    generator.despite_cache_loss(worker, [&] {
        Sandbox& sandbox = worker.for_jury();
        Run run = sandbox.run(generator.command(worker, limits, call.args), "");
        if (!run.exited_with(0)) {
            throw JuryError(
                "{}", generator.failure(run, limits, " on the arguments " + shell_line(call.args)));
        }
        made = call.file.empty()
                   ? FileSet{{"", std::move(run.output)}}
                   : take_files(sandbox.last_folder(), {"*"}, limits).value_or(FileSet());
    });
    return made;
}

/// Test 7 may be written as `7`, `07` or `007`.
std::string without_leading_zeros(const std::string& name) {
    return name.substr(std::min(name.find_first_not_of('0'), name.size() - (name.empty() ? 0 : 1)));
}

}  // namespace

std::string scripted_input(const JuryProgram& generator, const ScriptedInput::Call& call,
                           Worker& worker, const Limits& limits, const Cache& cache) {
    const auto key_of = [&](const std::string& file) {
        Key key = Key().add("generator", generator.program().key).add_each("script", call.args);
        return key.add("file", without_leading_zeros(file)).hex();
    };
    std::optional<std::string> input = cache.load(key_of(call.file));
    if (!input) {
        // One call may write the inputs of many cases.
        for (auto& [file, bytes] : run_script_generator(generator, call, worker, limits)) {
            cache.store(key_of(file), bytes);
            if (key_of(file) == key_of(call.file)) input = std::move(bytes);
        }
    }
    if (!input) {
        throw JuryError("{} wrote no file {} on the arguments {}", generator.title(), call.file,
                        shell_line(call.args));
    }
    return call.is_tidied ? tidied(*input) : std::move(*input);
}

void verify_checksum(const Case& test, std::string_view half, std::string_view bytes,
                     const std::string& stated) {
    if (stated.empty() || sha256(bytes) == stated) return;
    throw JuryError(
        "the {} of {} does not have the hash in {}; if you changed the problem, update or remove "
        "that file",
        half, test.id, display_path(test.checksums->file));
}

}  // namespace judge
