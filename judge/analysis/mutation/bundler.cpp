#include "analysis/mutation/bundler.hpp"

namespace judge {
namespace {

/// The text of a solution that can be bundled: a whole program in one file. Otherwise it is empty.
std::string text_to_bundle(const Original& original) {
    const Source& source = original.submission().source.value();
    const Program& program = original.submission().program.value();
    const bool is_one_file =
        program.recipe->compile.empty() ? source.is_single : original.own_units().size() == 1;
    const auto file = source.files.find(original.own_units().front());
    if (!is_one_file || program.style != Style::program || file == source.files.end()) return "";
    return file->second.size() <= max_mutated_bytes ? file->second : "";
}

}  // namespace

struct Bundler::Batch {
    Worker& worker;
    const std::vector<SourceChange>& changes;
    const fs::path& folder;
    const std::stop_token& stop;
    std::vector<Placement> placements;
    std::vector<std::size_t> members = {};  ///< the changes that are still to go into the bundle
};

Bundler::Bundler(const PreparedProblem& prepared, const Original& original, MutationRules rules)
    : prepared_(prepared),
      original_(original),
      rules_(std::move(rules)),
      unit_(original.own_units().front()),
      source_(text_to_bundle(original)),
      writer_(is_interpreted() ? "" : source_, rules_),
      makes_bundles_(!source_.empty()) {}

bool Bundler::is_interpreted() const {
    return original_.submission().program.value().recipe->compile.empty();
}

bool Bundler::can_bundle(const SourceChange& change) const {
    if (!makes_bundles_ || is_interpreted()) return makes_bundles_;
    const Way way = writer_.way_of(change);
    return way == Way::block || (way == Way::copy && makes_copies_);
}

bool Bundler::is_copied(const SourceChange& change) const {
    return !is_interpreted() && can_bundle(change) && writer_.way_of(change) == Way::copy;
}

double Bundler::share_of_batch(const SourceChange& change) const {
    constexpr double least_share = 1.0 / 256;
    if (is_interpreted() || !can_bundle(change)) return least_share;
    return std::max(least_share, static_cast<double>(writer_.size_of(change)) /
                                     static_cast<double>(batch_bytes_));
}

std::vector<Placement> Bundler::place(Worker& worker, const std::vector<SourceChange>& changes,
                                      const fs::path& folder, const std::stop_token& stop) {
    Batch batch{worker, changes, folder, stop, std::vector<Placement>(changes.size())};
    for (std::size_t i = 0; i < changes.size(); ++i) {
        if (can_bundle(changes[i])) batch.members.push_back(i);
    }
    while (!batch.members.empty()) {
        if (is_interpreted()) {
            store_scripts(batch);
        } else {
            compile(batch);
        }
    }
    return std::move(batch.placements);
}

void Bundler::store_scripts(Batch& batch) const {
    const std::vector<std::size_t> members = std::exchange(batch.members, {});
    Program program = original_.plan_with(prepared_, unit_, source_);
    program.screens = true;
    Strings names;
    for (const std::size_t i : members) {
        const Program mutant =
            original_.plan_with(prepared_, unit_, batch.changes[i].applied_to(source_));
        names.push_back(fmt::format("mutant-{}-{}", i, program.entry));
        program.files[names.back()] = mutant.files.at(mutant.entry);
    }
    Builder& builder = prepared_.machine().builder();
    if (builder.build_in(batch.folder, program, batch.worker.for_jury(), batch.stop)) return;
    const auto bundle = std::make_shared<MutantBundle>(std::move(program), names);
    for (std::size_t i = 0; i < members.size(); ++i) batch.placements[members[i]] = {bundle, i + 1};
}

/// Leaves fewer members: none if it succeeds.
void Bundler::compile(Batch& batch) {
    constexpr std::size_t most_batch_bytes = 256 * kib;
    const BundleText text =
        writer_.write(converted(batch.members, [&](std::size_t i) { return batch.changes[i]; }));
    Program program = original_.plan_with(prepared_, unit_, text.text);
    program.screens = true;
    program.last_flags = rules_.bundle.flags;

    const std::size_t bytes = batch_bytes_;
    const Condition was_slow = after(program.language->compile_seconds / 4);
    Builder& builder = prepared_.machine().builder();
    if (const auto error =
            builder.build_in(batch.folder, program, batch.worker.for_jury(), batch.stop))
        return drop_culprits(batch, text, error->details);
    if (!was_slow() && text.text.size() >= bytes)
        batch_bytes_ = std::min(2 * bytes, most_batch_bytes);

    const auto bundle =
        std::make_shared<MutantBundle>(std::move(program), text.first_copy, text.unchanged_copy);
    for (std::size_t i = 0; i < batch.members.size(); ++i)
        batch.placements[batch.members[i]] = {bundle, text.numbers[i]};
    batch.members.clear();
}

void Bundler::drop_culprits(Batch& batch, const BundleText& text, const std::string& log) {
    const std::set<std::size_t> blamed = writer_.blamed_in(log);
    const std::set<std::size_t> excused = writer_.excused_in(log);
    const bool names_culprits =
        !blamed.contains(text.unchanged_copy) &&
        std::ranges::any_of(text.numbers, [&](std::size_t one) { return blamed.contains(one); });
    if (!names_culprits) {
        (text.unchanged_copy != 0 ? makes_copies_ : makes_bundles_) = false;
        std::erase_if(batch.members, [&](std::size_t i) { return !can_bundle(batch.changes[i]); });
        return;
    }
    const std::vector<std::size_t> members = std::exchange(batch.members, {});
    for (std::size_t i = 0; i < members.size(); ++i) {
        if (blamed.contains(text.numbers[i])) {
            batch.placements[members[i]].compiles = excused.contains(text.numbers[i]);
        } else {
            batch.members.push_back(members[i]);
        }
    }
}

void Bundler::learn_from(const Placement& placement, Verdict of_control) {
    const MutantBundle& bundle = *placement.bundle;
    // A bundle that is only too slow on some case still catches mutants on the others.
    if (of_control == Verdict::TLE && !bundle.is_copy(placement.number)) return;
    (bundle.has_copies() ? makes_copies_ : makes_bundles_) = false;
}

}  // namespace judge
