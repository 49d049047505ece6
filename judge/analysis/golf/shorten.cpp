#include "analysis/golf/shorten.hpp"

#include "analysis/golf/blend.hpp"
#include "analysis/golf/skeptic.hpp"
#include "support/clock.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

// The first rounds are small, so that a short call gets the largest wins.
constexpr std::size_t first_moves_for_each_job = 24;
constexpr std::size_t most_moves_for_each_job = 96;

// Of the whole time.
constexpr double share_of_last_look = 0.24;
constexpr double share_of_finishing = 0.06;  ///< for the round that is under way, and for judging

// Of a last look. The rest goes on slow inputs.
constexpr double share_of_failure_search = 0.58;

constexpr double brief_look_s = 0.75;        ///< for each of the two
constexpr double editing_for_each_look = 5;  ///< times as long as that took

/// A text that passes every case.
struct Version {
    std::string text;
    GolfBench::Build build;
    CaseTimes times;
    std::vector<KeptEdit> edits = {};  ///< that made it of the one before
    Scrutiny scrutiny = {};
    bool is_searched = false;  ///< for wrong and for slow inputs, since the last refutation
};

class Shortener {
public:
    Shortener(const Oracle& oracle, const Submission& solution, const SearchPlan& plan,
              const ShortenOptions& options, Observer& observer, std::stop_token stop)
        : options_(options),
          observer_(observer),
          stop_(std::move(stop)),
          rules_(read_mutation_rules(*solution.source.value().language)),
          allowance_(solution.result),
          bench_(oracle.prepared(), solution, allowance_, rules_),
          moves_(
              rules_.golf, [this](std::string_view text) { return size_of(text); }, plan.seed),
          skeptic_(oracle, solution, plan, allowance_) {
        keep({bench_.text(), std::make_shared<Program>(solution.program.value()),
              allowance_.original_times()});
        result_.original_size = size_of(solution.result.source);
    }

    Shortening run() && {
        try {
            work();
        } catch (const Error&) {
            result_.error = std::current_exception();
            while (is_unsearched()) versions_.pop_back();
        }
        return conclusion();
    }

private:
    using Moves = std::vector<GolfMoves::Move>;

    std::size_t size_of(std::string_view text) const {
        return options_.counts_chars ? count_chars(text) : text.size();
    }
    double seconds_left() const { return std::max(0.0, options_.seconds - seconds_since(start_)); }
    bool can_search() const { return skeptic_.obstacle().empty(); }
    bool is_unsearched() const {
        return can_search() && versions_.size() > 1 && !versions_.back().is_searched;
    }
    const std::string& text() const { return versions_.back().text; }

    void show(std::string_view activity) {
        observer_.working(
            fmt::format("{}, at {}", activity,
                        counted(size_of(text()), options_.counts_chars ? "char" : "byte")),
            result_.tried, 0);
    }

    void work() try {
        squeeze();
        bench_.try_guards(stop_);
        double look_s = can_search() ? share_of_last_look * options_.seconds : 0;
        for (;;) {
            edit_for(seconds_left() - look_s - share_of_finishing * options_.seconds);
            if (survives_last_look(look_s)) return;
            // Halving keeps all the later looks together from taking much longer than the first.
            look_s = std::clamp(seconds_left() * 2 / 3, look_s / 2, look_s);
        }
    } catch (const Cancelled&) {
        if (!std::exchange(stop_, {}).stop_requested()) throw;
        result_.was_stopped = true;
        look_briefly();
    }

    void keep(Version version) {
        versions_.push_back(std::move(version));
        start_from_last();
    }

    void start_from_last() {
        const Version& last = versions_.back();
        bench_.start_from(last.text, last.build, last.times);
        allowance_.note_present_version(last.times);
    }

    void squeeze() {
        const std::string squeezed = moves_.text_with(text(), {});
        if (squeezed == text()) return;
        const GolfBench::Build build = bench_.build({squeezed}, stop_).front();
        const auto times = build ? bench_.time_on_all(build, stop_) : std::nullopt;
        if (!times) return moves_.stop_squeezing();
        keep({squeezed,
              build,
              *times,
              {{"drop comments and spaces", "", "", size_of(text()) - size_of(squeezed)}}});
    }

    void edit_for(double seconds) {
        const Condition is_over = after(seconds);
        const Condition is_overdue = after(seconds + share_of_finishing * options_.seconds);
        result_.ran_out_of_edits = false;
        Condition is_look_due = after(editing_for_each_look * 2 * brief_look_s);
        while (!is_over()) {
            show("shortening");
            const Moves moves = moves_.next(text(), moves_for_each_job_ * bench_.jobs());
            moves_for_each_job_ = std::min(2 * moves_for_each_job_, most_moves_for_each_job);
            result_.ran_out_of_edits = moves.empty();
            if (moves.empty()) return;
            keep_some_of(screened(moves, is_over), is_overdue);
            // Brief looks on the way keep it from building on a wrong edit for long.
            if (!is_unsearched() || !is_look_due() || is_over()) continue;
            const Clock::time_point start = Clock::now();
            survives_look(brief_look_s, brief_look_s, 0);
            is_look_due = after(editing_for_each_look * seconds_since(start));
        }
    }

    Moves screened(const Moves& moves, const Condition& is_over) {
        const auto passed =
            bench_.screen(converted(moves, [](const GolfMoves::Move& move) { return move.text; }),
                          is_over, stop_);
        Moves good;
        for (std::size_t i = 0; i < moves.size(); ++i) {
            if (!passed[i]) continue;
            ++result_.tried;
            *passed[i] ? good.push_back(moves[i]) : moves_.note_failure(moves[i]);
        }
        std::ranges::stable_sort(good, {},
                                 [&](const GolfMoves::Move& move) { return size_of(move.text); });
        return good;
    }

    void keep_some_of(Moves moves, const Condition& is_over) {
        for (std::size_t failed_together = SIZE_MAX;;) {
            const auto [made, build] =
                blend(text(), std::move(moves), moves_, bench_, is_over, stop_);
            if (!build) return;
            if (made.size() == failed_together) {  // and nothing tells which is to blame
                for (const GolfMoves::Move& move : made) moves_.note_failure(move);
                return;
            }
            const std::string shorter = moves_.text_with(text(), made);
            if (const auto times = time_on_all(shorter, build))
                return keep({shorter, build, *times, account_of(made)});
            // The case that it failed is now among the likeliest.
            failed_together = made.size();
            moves = screened(made, is_over);
        }
    }

    std::optional<CaseTimes> time_on_all(const std::string& shorter,
                                         const GolfBench::Build& build) {
        if (size_of(shorter) > size_of(text())) return std::nullopt;
        if (build == versions_.back().build) return versions_.back().times;
        const std::optional<CaseTimes> times = bench_.time_on_all(build, stop_);
        return times && bench_.passes_guarded(shorter, stop_) ? times : std::nullopt;
    }

    /// Each is given what it adds to those before it, so that they sum to the whole.
    std::vector<KeptEdit> account_of(std::span<const GolfMoves::Move> moves) const {
        std::vector<KeptEdit> account;
        const std::size_t final_size = size_of(moves_.text_with(text(), moves));
        std::size_t size = size_of(text());
        for (const GolfMoves::Move& move : moves) {
            const std::string so_far = moves_.text_with(text(), moves.first(account.size() + 1));
            const std::size_t now = std::clamp(size_of(so_far), final_size, size);
            const SourceChange& place =
                *std::ranges::max_element(move.edit.places, {}, &SourceChange::length);
            account.push_back({move.edit.kind, text().substr(place.offset, place.length),
                               place.replacement, size - now});
            size = now;
        }
        return account;
    }

    /// Edits that won nothing, and led to nothing, are only a risk.
    bool ends_in_vain() const {
        return versions_.size() > 1 &&
               size_of(text()) == size_of(versions_[versions_.size() - 2].text);
    }

    bool is_refuted(const Version& version) {
        return !allowance_.allows(version.times) || !bench_.passes_added(version.build);
    }

    /// To the last earlier version that no input has refuted.
    void go_back() {
        do {
            versions_.pop_back();
        } while (ends_in_vain() || (versions_.size() > 1 && is_refuted(versions_.back())));
        start_from_last();
    }

    bool survives(std::optional<Skeptic::Find> find) {
        if (!find) return true;
        bench_.order().add_first(find->refutation.data, *find->settings, find->patience_s);
        result_.refutations.push_back(std::move(find->refutation));
        for (Version& version : versions_) version.is_searched = false;
        go_back();
        return false;
    }

    bool survives_look(double for_failure_s, double for_slowness_s, std::size_t least_inputs) {
        Version& version = versions_.back();
        show("looking for an input that breaks it");
        if (!survives(skeptic_.seek_failure(*version.build, for_failure_s, least_inputs,
                                            version.scrutiny, stop_)))
            return false;
        show("looking for an input that slows it");
        // An input that may be invalid can take any time.
        if (can_search() && skeptic_.doubt().empty() &&
            !survives(skeptic_.seek_slowness(*version.build, for_slowness_s, least_inputs,
                                             version.scrutiny, stop_)))
            return false;
        // The search may have shown that the original needs more time than the cases do.
        if (!allowance_.allows(version.times)) {
            ++result_.dropped;
            go_back();
            return false;
        }
        version.is_searched = true;
        return true;
    }

    /// Goes back until a version survives.
    void look_briefly() {
        if (ends_in_vain()) go_back();
        while (is_unsearched()) survives_look(brief_look_s, brief_look_s, Scrutiny::telling_inputs);
    }

    bool survives_last_look(double seconds) {
        if (ends_in_vain()) go_back();
        show("judging it");
        while (versions_.size() > 1 && !bench_.passes_cases_again(versions_.back().build, stop_)) {
            ++result_.dropped;
            go_back();
        }
        if (versions_.size() == 1) return true;
        // Its time does not shrink where editing ran late. But editing that took no time had few
        // edits to get wrong.
        seconds = std::min(seconds, 4 + seconds_since(start_));
        return !can_search() ||
               survives_look(std::max(brief_look_s, share_of_failure_search * seconds),
                             std::max(brief_look_s, (1 - share_of_failure_search) * seconds),
                             Scrutiny::telling_inputs);
    }

    Shortening conclusion() {
        result_.text = text();
        result_.size = size_of(text());
        result_.scrutiny = versions_.back().scrutiny;
        result_.obstacle = skeptic_.obstacle();
        result_.doubt = skeptic_.doubt();
        for (const Version& version : versions_) append(result_.edits, version.edits);
        return std::move(result_);
    }

    const ShortenOptions& options_;
    Observer& observer_;
    std::stop_token stop_;
    const Clock::time_point start_ = Clock::now();
    const MutationRules rules_;
    TimeAllowance allowance_;
    GolfBench bench_;
    GolfMoves moves_;
    Skeptic skeptic_;

    std::vector<Version> versions_;  ///< the original first, and each made of the one before it
    std::size_t moves_for_each_job_ = first_moves_for_each_job;
    Shortening result_;
};

}  // namespace

Shortening shorten(const Oracle& oracle, const Submission& solution, const SearchPlan& plan,
                   const ShortenOptions& options, Observer& observer, const std::stop_token& stop) {
    return Shortener(oracle, solution, plan, options, observer, stop).run();
}

}  // namespace judge
