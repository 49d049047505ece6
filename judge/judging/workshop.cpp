#include "judging/workshop.hpp"

#include <sched.h>

#include <atomic>
#include <chrono>
#include <thread>

namespace judge {

Workshop::Workshop(const WorkshopSettings& settings, const LanguageTable& languages)
    : languages_(languages),
      cache_(settings.cache_folder),
      builder_(cache_),
      sandboxes_{Isolation::full, cache_.temp_folder(), settings.hidden} {
    sandboxes_.hidden.push_back(cache_.root());
    for (std::size_t i = 0; i < settings.jobs; ++i) workers_.emplace_back(sandboxes_);
    choose_isolation(settings.isolation);
}

Workshop::~Workshop() {
    for (Worker& worker : workers_) worker.dismiss();
}

void Workshop::choose_isolation(std::optional<Isolation> wanted) {
    Strings refusals;
    for (const Isolation level :
         wanted ? std::vector{*wanted} : std::vector{Isolation::full, Isolation::reduced}) {
        sandboxes_.isolation = level;
        try {
            worker().for_submissions();
            return;
        } catch (const IsolationUnavailable& refusal) {
            refusals.push_back(fmt::format("{} isolation ({})", name_of(level), refusal.what()));
        }
    }
    throw UserError(
        "this machine cannot give {}; \"judge doctor\" says how to get it, and --isolation none "
        "runs code that you trust unconfined",
        join(refusals, " or "));
}

void Workshop::for_each(std::size_t count, const std::function<void(Worker&, std::size_t)>& task) {
    find_first(count, [&](Worker& worker, std::size_t index, const StopRequest&) {
        task(worker, index);
        return false;
    });
}

std::size_t Workshop::find_first(
    std::size_t count, const std::function<bool(Worker&, std::size_t, const StopRequest&)>& test) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> lowest = count;
    std::mutex mutex;
    std::exception_ptr failure;
    const auto end_at = [&](std::size_t index, const std::exception_ptr& error) {
        const std::lock_guard lock(mutex);
        if (index >= lowest) return;
        lowest = index;
        failure = error;
    };
    const auto work = [&](Worker& worker) {
        for (std::size_t index = 0; (index = next++) < lowest;) {
            try {
                if (test(worker, index, [&] { return lowest < index; })) end_at(index, nullptr);
            } catch (...) {
                end_at(index, std::current_exception());
            }
        }
    };
    {
        std::vector<std::jthread> threads;
        for (std::size_t i = 1; i < std::min(count, workers_.size()); ++i) {
            threads.emplace_back(work, std::ref(workers_[i]));
        }
        work(worker());
    }
    if (failure) std::rethrow_exception(failure);
    return lowest;
}

StopRequest after(double seconds, const StopRequest& interrupted) {
    using Clock = std::chrono::steady_clock;
    const auto deadline = Clock::now() + std::chrono::duration<double>(seconds);
    return [=] { return Clock::now() > deadline || (interrupted && interrupted()); };
}

}  // namespace judge
