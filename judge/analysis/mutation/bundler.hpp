#pragma once

#include "analysis/mutation/bundle.hpp"
#include "analysis/mutation/bundle_text.hpp"
#include "analysis/mutation/original.hpp"
#include "support/bounds.hpp"

namespace judge {

/// Where a mutant can be run.
struct Placement {
    std::shared_ptr<MutantBundle> bundle = {};  ///< none if it needs a build of its own
    std::size_t number = 0;
    bool compiles = true;  ///< as far as is known
};

/// Builds the bundles of one solution, and remembers what did not work for it. Threads may share
/// it.
class Bundler {
public:
    /// The problem and the original must outlive this.
    Bundler(const PreparedProblem& prepared, const Original& original, MutationRules rules);

    /// How much of the next batch a change would fill, where 1 is all of it.
    double share_of_batch(const SourceChange& change) const;

    /// Whether it takes a copy of the whole source. A batch of only such is judged more exactly.
    bool is_copied(const SourceChange& change) const;

    /// Builds one bundle in a folder that does not yet exist. The result lies beside the changes.
    std::vector<Placement> place(Worker& worker, const std::vector<SourceChange>& changes,
                                 const fs::path& folder, const std::stop_token& stop);

    /// The control of this mutant has failed a case, so later ones are not built as it was.
    void learn_from(const Placement& placement, Verdict of_control);

private:
    using Way = BundleWriter::Way;
    struct Batch;

    bool is_interpreted() const;
    bool can_bundle(const SourceChange& change) const;
    void store_scripts(Batch& batch) const;
    void compile(Batch& batch);
    void drop_culprits(Batch& batch, const BundleText& text, const std::string& log);

    const PreparedProblem& prepared_;
    const Original& original_;
    MutationRules rules_;
    std::string unit_;
    std::string source_;
    BundleWriter writer_;

    std::atomic<bool> makes_bundles_;
    std::atomic<bool> makes_copies_ = true;
    std::atomic<std::size_t> batch_bytes_ = 96 * kib;
};

}  // namespace judge
