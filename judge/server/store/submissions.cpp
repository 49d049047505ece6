#include "server/store/submissions.hpp"

#include <zstd.h>

#include <array>
#include <cmath>

#include "ranking/board.hpp"
#include "server/refusal.hpp"
#include "server/store/jobs.hpp"
#include "server/store/rounds.hpp"
#include "server/store/secrets.hpp"
#include "support/encoding.hpp"
#include "workspace/entries.hpp"

namespace judge::club {
namespace {

const std::string select_attempts =
    "SELECT s.*, m.name AS author FROM submissions AS s JOIN members AS m ON m.id = s.member ";

/// In the order of BoardOrder. By score alone, all are of one size.
constexpr std::array<std::string_view, 4> measure_columns = {"bytes", "time_ms", "chars",
                                                             "is_ranked"};

StoredSubmission attempt_in(const Row& row) {
    StoredSubmission attempt{row.integer("id"), row.integer("member"),
                             static_cast<std::uint64_t>(row.integer("seed")), row.flag("is_ranked"),
                             row.flag("is_stale")};
    Attempt& result = attempt.summary;
    result.id = attempt.id;
    result.problem = row.text("problem");
    result.solution = row.text("file");
    result.language = row.text("language");
    result.style = row.text("style");
    result.bytes = row.integer("bytes");
    result.chars = row.integer("chars");
    result.author = row.text("author");
    result.submitted = row.text("submitted");
    if (!row.has("verdict")) return attempt;

    attempt.verdict = static_cast<Verdict>(std::ranges::find(verdict_names, row.text("verdict")) -
                                           verdict_names.begin());
    result.time_ms = row.number("time_ms").value();
    result.score = row.number("score");
    result.max_score = row.number("max_score");
    if (row.flag("wants_fewest_points")) result.objective = Objective::fewest_points;
    return attempt;
}

/// The times from which and until which a submission counts.
std::pair<std::string, std::string> window_of(Database& database, const std::string& problem) {
    const auto round = settings_of(database, problem).round;
    return {round ? round->start : "", round ? round->deadline : "never"};
}

std::size_t zstd_checked(std::size_t result) {
    if (ZSTD_isError(result)) throw MachineError("a stored result: {}", ZSTD_getErrorName(result));
    return result;
}

std::string compressed(const std::string& text) {
    std::string packed(ZSTD_compressBound(text.size()), '\0');
    packed.resize(
        zstd_checked(ZSTD_compress(packed.data(), packed.size(), text.data(), text.size(), 1)));
    return packed;
}

std::string decompressed(const std::string& packed) {
    std::string text(zstd_checked(ZSTD_getFrameContentSize(packed.data(), packed.size())), '\0');
    zstd_checked(ZSTD_decompress(text.data(), text.size(), packed.data(), packed.size()));
    return text;
}

}  // namespace

Id add_submission(Database& database, Id member, const std::string& problem, const Upload& upload) {
    const Id id = database.insert(
        "INSERT INTO submissions (member, problem, submitted, seed, file, language, stated_style, "
        "bytes, chars) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        member, problem, submission_time_now(), new_seed(), upload.file, upload.language,
        upload.stated_style(), upload.source.size(), count_chars(upload.source));
    database.query("INSERT INTO sources VALUES (?, ?)", id, Blob{upload.source});
    queue_job(database, {member, problem, JobKind::submission, id});
    return id;
}

StoredSubmission attempt_with(Database& database, Id id) {
    if (const auto row = database.first(select_attempts + "WHERE s.id = ?", id))
        return attempt_in(*row);
    throw Refusal(Status::not_found, "there is no submission {}", id);
}

Upload upload_of(Database& database, Id submission) {
    return upload_in(database
                         .query("SELECT file, language, stated_style, sources.bytes AS source "
                                "FROM submissions JOIN sources ON submission = id WHERE id = ?",
                                submission)
                         .at(0));
}

std::vector<StoredSubmission> latest_attempts(Database& database, const AttemptFilter& filter,
                                              std::size_t most) {
    const std::string sql =
        fmt::format("{} WHERE {} AND {} AND s.id < ?3 ORDER BY s.id DESC LIMIT ?4", select_attempts,
                    filter.member ? "member = ?1" : "1", filter.problem ? "problem = ?2" : "1");
    return converted(database.query(sql, filter.member, filter.problem, filter.before, most),
                     attempt_in);
}

std::vector<StoredSubmission> best_attempts(Database& database, const std::string& problem,
                                            BoardOrder measure) {
    const auto index = static_cast<std::size_t>(measure);
    const std::string sql = fmt::format(
        R"({} WHERE NOT m.is_removed AND s.id IN (
               SELECT (SELECT id FROM submissions INDEXED BY best_by_{}
                       WHERE is_ranked AND submitted >= ?2 AND submitted < ?3
                         AND problem = e.problem AND member = e.member
                         AND language = e.language AND style = e.style
                       ORDER BY behind, {} LIMIT 1)
               FROM entrants AS e WHERE e.problem = ?1)
           ORDER BY s.id)",
        select_attempts, board_order_names.at(index),
        measure == BoardOrder::score ? "id" : fmt::format("{}, id", measure_columns.at(index)));
    const auto [start, deadline] = window_of(database, problem);
    return converted(database.query(sql, problem, start, deadline), attempt_in);
}

std::vector<StoredSubmission> record_attempts(Database& database, const std::string& problem,
                                              BoardOrder measure) {
    const std::string next_record = fmt::format(
        R"(SELECT id, behind, {0} + 0.0 AS size FROM submissions INDEXED BY ranked_in_order
           WHERE is_ranked AND problem = ? AND language = ? AND style = ?
             AND id > ? AND (behind, {0}) < (?, ?) AND submitted >= ? AND submitted < ?
             AND NOT (SELECT is_removed FROM members WHERE members.id = member)
           ORDER BY id LIMIT 1)",
        measure_columns.at(static_cast<std::size_t>(measure)));
    const auto [start, deadline] = window_of(database, problem);
    std::vector<StoredSubmission> records;
    for (const Row& contest : database.query(
             "SELECT DISTINCT language, style FROM entrants WHERE problem = ?", problem)) {
        Id id = 0;
        std::optional<double> behind = HUGE_VAL;
        std::optional<double> size = HUGE_VAL;
        while (const auto row =
                   database.first(next_record, problem, contest.text("language"),
                                  contest.text("style"), id, behind, size, start, deadline)) {
            id = row->integer("id");
            behind = row->number("behind");
            size = row->number("size");
            records.push_back(attempt_with(database, id));
        }
    }
    std::ranges::sort(records, {}, &StoredSubmission::id);
    return records;
}

void record_ruling(Database& database, Id submission, const Ruling& ruling) {
    const SubmissionResult& result = ruling.result;
    const Scorecard card = result.scorecard.value_or(Scorecard());
    database.query(
        "UPDATE submissions SET verdict = ?, style = ?, score = ?, max_score = ?, "
        "wants_fewest_points = ?, behind = ?, time_ms = ?, is_ranked = ?, "
        "is_stale = ? != (SELECT revision FROM problems WHERE name = problem) WHERE id = ?",
        name_of(result.verdict.value()), result.style, card.score, card.max_score,
        card.objective == Objective::fewest_points, attempt_of(result).points_behind(),
        ruling.time_ms, is_ranked(result), ruling.revision, submission);
    database.query("INSERT OR REPLACE INTO judgements VALUES (?, ?)", submission,
                   Blob{compressed(ruling.json)});
}

std::optional<std::string> ruling_json(Database& database, Id submission) {
    const auto row =
        database.first("SELECT packed FROM judgements WHERE submission = ?", submission);
    return row ? std::optional(decompressed(row->text("packed"))) : std::nullopt;
}

}  // namespace judge::club
