#include <nlohmann/json.hpp>

#include "report/html/submission_data.hpp"
#include "server/queue/tasks.hpp"
#include "server/store/tries.hpp"
#include "support/encoding.hpp"

namespace judge::club {
namespace {

/// It shows only what follows from the member's own source and input.
Json try_as_json(const SubmissionResult& result) {
    Json outcome = {{"verdict", name_of(result.verdict.value_or(Verdict::JE))},
                    {"message", visible(result.message)},
                    {"details", visible(result.details)},
                    {"style", result.style}};
    if (result.cases.empty()) return outcome;
    const CaseResult& run = result.cases.front();
    outcome.update({{"time_ms", rounded_ms(run.time_ms)},
                    {"memory_kib", run.memory_kib},
                    {"output", html::of_excerpt(run.evidence->output)},
                    {"stderr", visible(run.evidence->errors)}});
    return outcome;
}

}  // namespace

Writing run_try(const Task& task) {
    const Id id = task.job.subject;
    const Try attempt = task.store.read([&](Database& database) { return try_with(database, id); });
    const SubmissionResult result = run_once(task, attempt.upload, {attempt.input, "", false},
                                             task.prepared.problem().settings);
    return [id, json = try_as_json(result).dump()](Database& database) {
        settle_try(database, id, json);
    };
}

}  // namespace judge::club
