#include "judging/jury/jury_program.hpp"

#include "sandbox/hard_limits.hpp"
#include "support/hash.hpp"
#include "toolchain/dialect.hpp"

namespace judge {

JuryProgram::JuryProgram(Machine& machine, std::string role, JurySource source, fs::path driver)
    : machine_(machine),
      role_(std::move(role)),
      source_(std::move(source)),
      driver_(std::move(driver)) {}

const Source& JuryProgram::text() const {
    if (!text_) text_ = read_source(source_.source, machine_.languages());
    return *text_;
}

std::string JuryProgram::digest() const {
    const std::lock_guard lock(reading_);
    return Key().add_each(role_, protocol(), digest_of(text(), machine_.languages())).hex();
}

const Program& JuryProgram::program() const {
    const std::lock_guard lock(reading_);
    if (!program_) {
        Builder& builder = machine_.builder();
        Source source = text();
        const Dialects dialects =
            source_.source.takes_dialect ? Dialects::all : Dialects::preferred;
        dialect_note_ = use_dialect(source, dialects, machine_.languages(), builder.toolchains());
        program_ = builder.plan(source, driver_);
    }
    return *program_;
}

std::string JuryProgram::dialect_note() const {
    const std::lock_guard lock(reading_);
    return dialect_note_;
}

void JuryProgram::build(Worker& worker, const std::stop_token& stop) const {
    const std::lock_guard lock(building_);
    if (!is_built_ && !machine_.cache().has_folder(program().key)) {
        compile_error_ = machine_.builder().build(program(), worker.for_jury(), stop);
    }
    is_built_ = true;
    if (compile_error_) {
        throw JuryError("{} does not compile: {}\n{}", title(), compile_error_->summary,
                        compile_error_->details);
    }
}

Command JuryProgram::command(Worker& worker, const Limits& limits, const Strings& arguments) const {
    build(worker);
    Command command = program().command(limits, arguments);
    command.processes = Processes::many;
    return command;
}

void JuryProgram::despite_cache_loss(Worker& worker, const std::function<void()>& step) const {
    build(worker);
    machine_.builder().despite_cache_loss({&program()}, {&worker.for_jury()}, [&] {
        step();
        return true;
    });
}

bool JuryProgram::cites_itself(const Run& run) const {
    return program().in_users_terms(run.errors) != run.errors;
}

std::string JuryProgram::failure(const Run& run, const Limits& limits,
                                 std::string_view context) const {
    const std::string cause = hard_limits_behind(run, limits, ExitCode::is_failure);
    return fmt::format("{} {}{}{}\n{}", title(), describe(run, limits), context,
                       cause.empty() ? "" : "; " + cause, program().in_users_terms(run.errors));
}

}  // namespace judge
