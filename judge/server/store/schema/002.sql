-- Judgings are only added, jobs can be set aside, and a submission belongs to its round.

CREATE TABLE judgings (
    id INTEGER PRIMARY KEY,
    submission INTEGER NOT NULL REFERENCES submissions,
    judged TEXT,             -- null for one from the first version
    revision TEXT NOT NULL,  -- of its problem
    verdict TEXT NOT NULL,
    packed BLOB NOT NULL     -- JSON, compressed with Zstandard
);
CREATE INDEX judgings_by_submission ON judgings (submission);
CREATE TRIGGER judgings_stay BEFORE UPDATE ON judgings BEGIN
    SELECT raise(ABORT, 'a judging is never changed');
END;
INSERT INTO judgings (id, submission, revision, verdict, packed)
    SELECT id, id, 'unknown', verdict, packed FROM submissions JOIN judgements ON submission = id;
DROP TABLE judgements;

-- The judging that counts. The columns from `verdict` on are copied from it, for the boards' indexes.
ALTER TABLE submissions ADD COLUMN judging INTEGER REFERENCES judgings;
UPDATE submissions SET judging = id WHERE id IN (SELECT submission FROM judgings);
ALTER TABLE submissions DROP COLUMN seed;

CREATE TABLE round_problems (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    problem TEXT NOT NULL REFERENCES problems,
    PRIMARY KEY (problem, round)
);
INSERT INTO round_problems SELECT round, name FROM problems WHERE round IS NOT NULL;
ALTER TABLE problems DROP COLUMN round;
ALTER TABLE problems DROP COLUMN is_served;
-- A digest of what `derived_limit_s` follows from. If it is null, the next one is taken on trust.
ALTER TABLE problems ADD COLUMN basis_of_limit TEXT;

-- Null if it came outside every round of its problem.
ALTER TABLE submissions ADD COLUMN round INTEGER REFERENCES rounds ON DELETE SET NULL;
UPDATE submissions SET round = (
    SELECT id FROM round_problems AS entry JOIN rounds ON id = entry.round
    WHERE entry.problem = submissions.problem AND submitted >= start AND submitted < deadline);

DROP INDEX best_by_bytes;
DROP INDEX best_by_chars;
DROP INDEX best_by_time;
DROP INDEX best_by_score;
DROP INDEX ranked_in_order;
CREATE INDEX best_by_bytes ON submissions (problem, round, member, language, style, behind, bytes)
    WHERE is_ranked;
CREATE INDEX best_by_chars ON submissions (problem, round, member, language, style, behind, chars)
    WHERE is_ranked;
CREATE INDEX best_by_time ON submissions (problem, round, member, language, style, behind, time_ms)
    WHERE is_ranked;
CREATE INDEX best_by_score ON submissions (problem, round, member, language, style, behind)
    WHERE is_ranked;
CREATE INDEX ranked_in_order
    ON submissions (problem, round, language, style, id, behind, bytes, chars, time_ms)
    WHERE is_ranked;

-- server/store/jobs.hpp describes the life of a job.
ALTER TABLE jobs RENAME TO first_jobs;
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    member INTEGER REFERENCES members,  -- null if it judges a submission again
    problem TEXT NOT NULL REFERENCES problems,
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    set_aside TEXT,                     -- the reason; null while it waits or runs
    due TEXT NOT NULL DEFAULT '',       -- if it is set aside: when it is taken up again, or 'never'
    UNIQUE (kind, subject)
);
INSERT INTO jobs (id, member, problem, kind, subject) SELECT * FROM first_jobs;
DROP TABLE first_jobs;
INSERT OR IGNORE INTO jobs (problem, kind, subject)
    SELECT problem, 'submission', id FROM submissions WHERE is_stale
    ORDER BY is_ranked DESC, behind, bytes;
DROP INDEX stale_submissions;
ALTER TABLE submissions DROP COLUMN is_stale;
CREATE INDEX jobs_by_member ON jobs (member, due, id);
CREATE INDEX jobs_by_problem ON jobs (problem, due);

-- Chosen by the client, so that a submission which is sent twice is stored once.
ALTER TABLE submissions ADD COLUMN client_key TEXT;
CREATE UNIQUE INDEX submissions_by_key ON submissions (member, client_key)
    WHERE client_key IS NOT NULL;

-- What an upheld challenge proves wrong: its submission, and that author's copies of it. Those in
-- an earlier round are left, since that round keeps its result.
CREATE VIEW proved_wrong AS
    SELECT copy.id AS submission, c.id AS challenge
    FROM challenges AS c JOIN submissions AS target ON target.id = c.submission
        JOIN submissions AS copy ON copy.member = target.member AND copy.problem = c.problem
            AND copy.language = target.language AND copy.bytes = target.bytes
    WHERE c.outcome = 'upheld' AND (copy.round IS target.round OR copy.id > target.id)
        AND (SELECT bytes FROM sources WHERE submission = copy.id) =
            (SELECT bytes FROM sources WHERE submission = target.id);
-- Its rows, kept for the boards. None of these submissions is ranked, whatever its verdict.
CREATE TABLE disproofs (
    submission INTEGER REFERENCES submissions,
    challenge INTEGER REFERENCES challenges,
    PRIMARY KEY (submission, challenge)
) WITHOUT ROWID;
INSERT INTO disproofs SELECT * FROM proved_wrong;

-- A submission has lost its rank, and its author has not yet dismissed the news.
CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    submission INTEGER NOT NULL UNIQUE REFERENCES submissions
);
