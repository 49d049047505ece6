#pragma once

#include <functional>

#include "problem/problem.hpp"
#include "results/result.hpp"

// From the results of cases to the scores of groups. Nothing here starts a program.
namespace judge {

/// What a case or a group brings to the group above it.
struct Grade {
    Verdict verdict = Verdict::AC;
    double score = 0;
};

/// The selected cases of a scored problem, in its tree of groups. Threads may share it.
class ScoreTree {
public:
    /// A case that is listed again, as at a further seed, gets the worst of its grades.
    ScoreTree(const Problem& problem, std::vector<const Case*> cases);

    /// That of a submission of which nothing is known yet.
    Scorecard blank_card() const;

    /// The same, with a row for each group.
    Scorecard full_card() const;

    /// Gives a judged case its score, or JE if the checker's points break the problem's rules.
    void award(std::size_t index, CaseResult& result) const;

    /// The problem's own grader.
    using Grader = std::function<Grade(const Strings& args, const std::vector<Grade>& members)>;

    struct Sum {
        Scorecard card;
        std::vector<bool> is_needed;  ///< by case; the others need not have been judged
    };

    /// `results` is by case, and null for one that was not judged. Throws a JuryError if a score
    /// is out of its range.
    Sum add_up(const std::vector<const CaseResult*>& results, const Grader& grader) const;

    /// The cases that a submission's failures so far have made needless, in whatever order those
    /// are learnt. `add_up` needs none of them.
    class Spared {
    public:
        explicit Spared(const ScoreTree& tree) : tree_(&tree) {}

        void note_failure(std::size_t index);
        bool has(std::size_t index) const;

    private:
        void spare(std::size_t group, std::size_t from_index);
        void spare_dependents(std::size_t group);

        const ScoreTree* tree_;
        std::map<std::size_t, std::size_t> spared_from_;  ///< by group
    };

private:
    class Adder;

    struct Member {
        bool is_group;
        std::size_t index;
    };

    struct Node {
        std::vector<Member> members;  ///< in the order of their first cases
        std::size_t end = 0;          ///< just past its last case, or that of a group below it
        std::vector<std::size_t> dependents;
        bool lacks_cases = false;  ///< some of its own were not selected
        std::optional<double> max_score;
    };

    const Grading& grading_of(std::size_t group) const { return *problem_.groups[group].grading; }
    void add_member(std::size_t group, Member member);
    void find_max_scores();

    const Problem& problem_;
    std::vector<const Case*> cases_;
    std::vector<std::size_t> first_listing_;           ///< by case
    std::multimap<std::size_t, std::size_t> repeats_;  ///< by their first listing
    std::vector<Node> nodes_;                          ///< by group
};

}  // namespace judge
