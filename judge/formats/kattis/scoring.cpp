// Which scheme a package uses, and the one of version 2025-09.
#include "formats/kattis/scoring.hpp"

#include "formats/marks.hpp"
#include "support/files.hpp"

namespace judge::kattis {
namespace {

constexpr double most_points = 1e15;

/// The first file that has one of these keys, or null.
const GroupFile* first_with(const std::vector<GroupFile>& files, const Strings& keys) {
    for (const GroupFile& file : files) {
        const auto has = [&](const std::string& key) { return file.yaml.find(key).has_value(); };
        if (std::ranges::any_of(keys, has)) return &file;
    }
    return nullptr;
}

const GroupFile* first_with(const GroupFiles& files, const Strings& keys) {
    for (const auto& [group, own] : files) {
        if (const GroupFile* file = first_with(own, keys)) return file;
    }
    return nullptr;
}

/// Whether the groups ask for something that DOMjudge does not have.
bool needs_problemtools(const GroupFiles& files) {
    if (first_with(files, {"grading", "reject_score"})) return true;
    for (const auto& [group, own] : files) {
        const GroupFile* file = first_with(own, {"grader_flags"});
        for (const std::string& flag : file ? words_of(file->yaml["grader_flags"]) : Strings()) {
            if (!contains(Strings{"sum", "avg", "min", "max", "ignore_sample"}, flag)) return true;
        }
    }
    return false;
}

/// A file that only DOMjudge reads, or a submission with its mark for a score. Empty if none.
fs::path sign_of_domjudge(const Package& package) {
    if (disk::exists(package.folder / "domjudge-problem.ini"))
        return package.folder / "domjudge-problem.ini";
    for (const fs::path& folder : package.list("submissions")) {
        for (const fs::path& submission : package.list(folder)) {
            if (read_marks(submission).score) return submission;
        }
    }
    return {};
}

/// The scheme of `max_score`, `score_aggregation` and `require_pass`.
class NewScoringReader {
public:
    NewScoringReader(const Package& package, const GroupFiles& files, Draft& draft)
        : files_(files), draft_(draft), infers_scores_(package.is_draft || has_draft_map_) {}

    void read() {
        find_owners();
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            const std::optional<std::size_t> parent = groups_[group].parent;
            Grading grading;
            if (owners_[group] == group) {
                grading = of_group(group);
            } else if (parent == 0) {
                grading = {.counts = false, .checker_points = Grading::CheckerPoints::ignored};
            } else if (parent) {
                grading = of_plain_folder(*groups_[*parent].grading);
            }
            groups_[group].grading = std::make_shared<const Grading>(std::move(grading));
        }
    }

private:
    /// How a group's points are divided among its members.
    struct Division {
        double stated = 0;        ///< for the groups that state a score
        std::size_t sharers = 0;  ///< the other groups, and its own cases
    };

    bool is_own_group(std::size_t group) {
        const std::optional<std::size_t> parent = groups_[group].parent;
        const GroupFile* with_keys =
            files_.contains(group) ? first_with(files_.at(group), new_scoring_keys) : nullptr;
        if (group == secret_) return true;
        if (!groups_[group].id.starts_with("secret/")) {
            if (with_keys)
                draft_.diagnostics.warn(with_keys->path,
                                        "has scoring keys, which count only in data/secret");
            return false;
        }
        // In the drafts with the map, every folder is a group, and may lie within another.
        return with_keys || (parent == secret_ && files_.contains(group)) ||
               (has_draft_map_ && aggregation_of(owners_[parent.value()].value()) != "pass-fail");
    }

    void find_owners() {
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            const std::optional<std::size_t> parent = groups_[group].parent;
            const std::optional<std::size_t> above = parent ? owners_[*parent] : std::nullopt;
            owners_[group] = is_own_group(group) ? group : above;
            if (owners_[group] != group || !above) continue;
            if (const auto score = find(group, "max_score", {"score"})) {
                divisions_[*above].stated += bound_in(*score).value_or(0);
            } else {
                ++divisions_[*above].sharers;
            }
        }
        for (const Case& test : draft_.problem.cases) {
            if (const auto owner = owners_[test.group]) ++divisions_[*owner].sharers;
        }
    }
    /// The drafts before 2025-09 had these keys in a map `scoring`, under other names.
    std::optional<JsonValue> find(std::size_t group, const char* key,
                                  const Strings& in_draft) const {
        std::optional<JsonValue> found;
        const auto own = files_.find(group);
        if (own == files_.end()) return found;
        for (const GroupFile& file : own->second) {
            const auto map = file.yaml.find("scoring");
            for (const std::string& name : in_draft) {
                if (map && map->find(name)) found = map->find(name);
            }
            if (file.yaml.find(key)) found = file.yaml.find(key);
        }
        return found;
    }

    static std::optional<double> bound_in(const JsonValue& score) {
        if (score.text() == "unbounded") return std::nullopt;
        return number_of(score, 0, most_points);
    }

    std::optional<double> max_score_of(std::size_t group) const {
        if (const auto stated = find(group, "max_score", {"score"})) return bound_in(*stated);
        if (group == secret_) return 100;
        // It is worth as much as a case in its place.
        const Grading& above = *groups_[groups_[group].parent.value()].grading;
        return infers_scores_ && std::isfinite(above.highest) ? std::optional(above.accept_score)
                                                              : std::nullopt;
    }

    std::string aggregation_of(std::size_t group) const {
        const auto stated = find(group, "score_aggregation", {"aggregation"});
        const Strings names = {"sum", "min", "pass-fail"};
        return stated ? names[stated->index_in(names)] : group == secret_ ? "sum" : "pass-fail";
    }

    Grading of_group(std::size_t group) const {
        const bool is_secret = group == secret_;
        const std::string how = aggregation_of(group);
        Grading grading{.needs = needs_of(group), .max_score = max_score_of(group)};
        if (!grading.max_score && (how == "pass-fail" || (!is_secret && is_secret_bounded()))) {
            throw FileError(draft_.problem.folder / "data" / groups_[group].id, "has no max_score",
                            "state one in its test_group.yaml");
        }
        grading.highest = grading.max_score.value_or(HUGE_VAL);
        grading.accept_score = grading.max_score.value_or(0);
        if (how == "sum") {
            const auto& [stated, sharers] = divisions_[group];
            grading.accept_score = std::max(grading.accept_score - stated, 0.0) /
                                   static_cast<double>(std::max<std::size_t>(sharers, 1));
        } else {
            grading.total = Grading::Total::least;
            grading.stops_at_failure = !is_secret;
        }
        grading.pays_once = how == "pass-fail";
        if (grading.pays_once) grading.checker_points = Grading::CheckerPoints::forbidden;
        if (!grading.max_score) grading.checker_points = Grading::CheckerPoints::required;
        return grading;
    }

    bool is_secret_bounded() const { return groups_[secret_].grading->max_score.has_value(); }

    /// Its cases count as those of the group above it.
    static Grading of_plain_folder(Grading above) {
        above.counts = true;
        above.needs.clear();
        above.max_score.reset();
        return above;
    }

    std::vector<std::size_t> needs_of(std::size_t group) const {
        const auto names = find(group, "require_pass", {"require-pass", "require_pass"});
        std::vector<std::size_t> needs;
        for (const std::string& name : names ? words_of(*names) : Strings()) {
            const bool is_earlier = draft_.has_group(name) && draft_.group(name) < group &&
                                    !name.empty() && !groups_[group].id.starts_with(name + "/");
            if (!is_earlier) {
                names->fail(fmt::format("names \"{}\", which is no earlier group", name),
                            "write it like sample or secret/group1");
            }
            needs.push_back(draft_.group(name));
        }
        return needs;
    }

    const GroupFiles& files_;
    Draft& draft_;
    std::vector<Group>& groups_ = draft_.problem.groups;
    std::size_t secret_ = draft_.group("secret");
    bool has_draft_map_ = first_with(files_, {"scoring"}) != nullptr;
    bool infers_scores_;  ///< for groups that state none, which 2025-09 forbids
    /// By group: the one whose scoring holds for its cases. None outside data/secret.
    std::vector<std::optional<std::size_t>> owners_ = decltype(owners_)(groups_.size());
    std::vector<Division> divisions_ = std::vector<Division>(groups_.size());
};

}  // namespace

void read_scoring(Package& package, const GroupFiles& files, Draft& draft) {
    const GroupFile* old_keys = first_with(files, legacy_scoring_keys);
    const GroupFile* new_keys = first_with(files, new_scoring_keys);
    if (old_keys && new_keys) {
        throw FileError(old_keys->path,
                        fmt::format("has scoring keys of the legacy version, and {} of 2025-09",
                                    display_path(new_keys->path)),
                        "keep to one version");
    }
    if (new_keys || (!old_keys && !package.is_legacy))
        return NewScoringReader(package, files, draft).read();

    package.has_legacy_scoring = true;
    draft.problem.policies.rules_need_every_case = false;
    const fs::path sign = needs_problemtools(files) ? fs::path() : sign_of_domjudge(package);
    if (!sign.empty()) {
        draft.diagnostics.warn(sign, "is written for DOMjudge, so scores add up as they do there");
        package.first_failure_decides = true;
    }
    read_legacy_scoring(package, sign.empty() ? Scheme::legacy : Scheme::domjudge, files, draft);
}

}  // namespace judge::kattis
