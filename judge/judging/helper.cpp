#include "judging/helper.hpp"

namespace judge {

Helper::Helper(Workshop& workshop, std::string role, const SourceRef& source,
               const fs::path& driver)
    : workshop_(workshop),
      role_(std::move(role)),
      program_(workshop.builder().plan(read_source(source, workshop.languages()), driver)) {}

void Helper::build(Worker& worker) {
    const std::lock_guard lock(mutex_);
    if (!is_built_ && !workshop_.cache().has_folder(program_.key)) {
        error_ = workshop_.builder().build(program_, worker.for_jury());
    }
    is_built_ = true;
    if (error_) {
        throw JudgeError("{} does not compile: {}\n{}", title(), error_->summary, error_->details);
    }
}

Command Helper::command(Worker& worker, const Limits& limits, const Strings& arguments) {
    build(worker);
    Command command = program_.command(limits, arguments);
    command.processes = Processes::many;
    return command;
}

void Helper::fail(const Run& outcome, const Limits& limits, const std::string& context) const {
    throw JudgeError("{} {}{}\n{}", title(), describe(outcome, limits), context,
                     in_users_terms(outcome.errors));
}

}  // namespace judge
