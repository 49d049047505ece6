#include "judging/machine.hpp"

namespace judge {

Machine::Parts::Parts(const MachineSettings& settings)
    : cache(settings.cache_folder),
      builder(cache),
      sandboxes{Isolation::full, cache.temp_folder(), settings.hidden,
                settings.callers * settings.jobs},
      pool(sandboxes.jobs, sandboxes, settings.jobs) {
    sandboxes.hidden.push_back(cache.root());
}

Machine::Machine(const MachineSettings& settings, const LanguageTable& languages)
    : languages_(languages), parts_(std::make_shared<Parts>(settings)) {
    const std::optional<Isolation>& wanted = settings.isolation;
    Strings refusals;
    for (const Isolation level :
         wanted ? std::vector{*wanted} : std::vector{Isolation::full, Isolation::reduced}) {
        parts_->sandboxes.isolation = level;
        try {
            pool().run([](Worker& worker) { worker.for_submissions(); });
            return;
        } catch (const IsolationUnavailable& refusal) {
            refusals.push_back(fmt::format("{} isolation ({})", name_of(level), refusal.what()));
        }
    }
    throw MachineError(Advice::isolation, "this machine cannot give {}", join(refusals, " or "));
}

}  // namespace judge
