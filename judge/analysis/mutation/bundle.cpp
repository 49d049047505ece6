#include "analysis/mutation/bundle.hpp"

#include "analysis/mutation/bundle_text.hpp"
#include "support/temp_folder.hpp"

namespace judge {

MutantBundle::MutantBundle(Program built, std::size_t first_copy, std::size_t unchanged_copy)
    : shared_(std::move(built)), first_copy_(first_copy), unchanged_copy_(unchanged_copy) {}

MutantBundle::MutantBundle(Program built, const Strings& scripts) : shared_(std::move(built)) {
    const auto take = [&](const std::string& name) {
        scripts_.emplace_back(name, std::move(shared_.files.extract(name).mapped()));
    };
    take(shared_.entry);
    for (const std::string& name : scripts) take(name);
}

MutantBundle::~MutantBundle() {
    if (!is_kept_) remove_tree(shared_.folder);
}

Program MutantBundle::program(std::size_t number) const {
    Program program = shared_;
    if (scripts_.empty()) {
        program.environment.push_back(fmt::format("{}={}", mutant_variable, number));
    } else {
        program.units = {program.entry = scripts_[number].first};
        program.files.insert(scripts_[number]);
    }
    return program;
}

bool MutantBundle::has_lost(std::size_t number) const {
    return !scripts_.empty() && !fs::exists(shared_.folder / scripts_[number].first);
}

Verdict MutantBundle::control_verdict(std::size_t number, std::size_t test,
                                      const std::function<Verdict(const Program&)>& judge) {
    const std::size_t control = is_copy(number) ? unchanged_copy_ : 0;
    std::unique_lock lock(mutex_);
    if (const auto known = control_verdicts_.find({control, test});
        known != control_verdicts_.end())
        return known->second;
    lock.unlock();
    const Verdict verdict = judge(program(control));
    lock.lock();
    return control_verdicts_.try_emplace({control, test}, verdict).first->second;
}

}  // namespace judge
