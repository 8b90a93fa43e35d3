-- Times are milliseconds since 1970 in UTC. Days are days since 1970 in the configured time zone.
-- `key` is a row's own number, which is never reused and never shown; `id` is its public name.

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT, WITHOUT ROWID;

INSERT INTO settings VALUES ('tables_revision', 0), ('probes', 0);

CREATE TABLE players (
    key         INTEGER PRIMARY KEY AUTOINCREMENT,
    id          TEXT NOT NULL UNIQUE,
    name        TEXT NOT NULL,
    folded_name TEXT NOT NULL,              -- without case or accents, for searching
    named       INTEGER NOT NULL,           -- 0 while the name is a generated one
    bot         INTEGER NOT NULL,
    banned      INTEGER NOT NULL DEFAULT 0,
    played      INTEGER NOT NULL DEFAULT 0, -- has sent an input
    settings    TEXT NOT NULL DEFAULT '{}',
    created_at  INTEGER NOT NULL
) STRICT;
CREATE INDEX players_unplayed ON players (created_at) WHERE played = 0;

CREATE TABLE credentials (
    hash       TEXT PRIMARY KEY,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind       TEXT NOT NULL CHECK (kind IN ('token', 'link_code', 'recovery_key')),
    expires_at INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX credentials_of_player ON credentials (player);

CREATE TABLE challenges (
    id         TEXT PRIMARY KEY,
    maker      INTEGER NOT NULL REFERENCES players,
    mode       TEXT NOT NULL,
    title      TEXT NOT NULL,
    tuning     TEXT NOT NULL,
    seed       TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    closed_at  INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX challenges_of_maker ON challenges (maker, created_at);

CREATE TABLE games (
    key           INTEGER PRIMARY KEY AUTOINCREMENT,
    id            TEXT NOT NULL UNIQUE,
    mode          TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    tuning        TEXT NOT NULL,
    seed          TEXT NOT NULL,
    setup         TEXT,
    season        INTEGER,                    -- null in custom games and challenges
    scope         TEXT,                       -- the tables that it counts for: its mode, 'challenge/ID', or none
    challenge     TEXT REFERENCES challenges ON DELETE SET NULL,
    day           INTEGER,                    -- of a daily game
    day_ends_at   INTEGER,
    status        TEXT NOT NULL DEFAULT 'playing' CHECK (status IN ('playing', 'finished', 'abandoned')),
    played        INTEGER NOT NULL DEFAULT 0, -- a player has sent an input
    score         INTEGER NOT NULL,
    created_at    INTEGER NOT NULL,
    ended_at      INTEGER,
    last_result   INTEGER                     -- the newest result when it ended: its place in the order of endings
) STRICT;
CREATE INDEX games_by_start ON games (mode, created_at) WHERE season IS NOT NULL;
CREATE INDEX games_unplayed ON games (created_at) WHERE played = 0;
CREATE INDEX games_of_challenge ON games (challenge) WHERE challenge IS NOT NULL;

CREATE TABLE seats (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat    INTEGER NOT NULL,
    player  INTEGER REFERENCES players ON DELETE SET NULL,
    score   INTEGER NOT NULL,
    open    INTEGER NOT NULL DEFAULT 1, -- the game can be continued
    cleared INTEGER NOT NULL DEFAULT 0, -- the player reset their records
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_of_player ON seats (player, open);

-- A game's first `version` inputs, a line each. When the game ends they are packed with zlib and get their digest.
CREATE TABLE logs (
    game    INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    version INTEGER NOT NULL DEFAULT 0,
    entries TEXT NOT NULL DEFAULT '',
    digest  TEXT,
    packed  BLOB
) STRICT;

-- Inputs as they are committed, in one append-only table with no index, which is the cheapest thing to write. A row
-- is live until it is folded into `logs`, that is, while its version is above the log's.
CREATE TABLE journal (
    key     INTEGER PRIMARY KEY,
    game    INTEGER NOT NULL,
    version INTEGER NOT NULL, -- after these entries
    entries TEXT NOT NULL
) STRICT;

-- A player's first game at a daily deal ('MODE/YYYY-MM-DD') or a challenge ('challenge/ID').
CREATE TABLE attempts (
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    occasion TEXT NOT NULL,
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (player, occasion)
) STRICT, WITHOUT ROWID;
CREATE INDEX attempts_of_game ON attempts (game);

CREATE TABLE awards (
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    achievement TEXT NOT NULL,
    game        INTEGER NOT NULL,
    earned_at   INTEGER NOT NULL,
    PRIMARY KEY (player, achievement)
) STRICT, WITHOUT ROWID;

CREATE TABLE seasons (
    mode        TEXT NOT NULL,
    number      INTEGER NOT NULL,
    fingerprint TEXT NOT NULL, -- the rules version, and the tuning that affects scores
    started_at  INTEGER NOT NULL,
    PRIMARY KEY (mode, number)
) STRICT, WITHOUT ROWID;

-- Every score that may stand on a table. Keys rise in the order that games end, which breaks ties.
CREATE TABLE results (
    key      INTEGER PRIMARY KEY AUTOINCREMENT,
    game     INTEGER NOT NULL REFERENCES games,
    player   INTEGER NOT NULL REFERENCES players,
    scope    TEXT NOT NULL,
    season   INTEGER NOT NULL,
    score    INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    day      INTEGER NOT NULL,
    removed  INTEGER NOT NULL DEFAULT 0, -- by the admin, or by a challenge's maker
    cleared  INTEGER NOT NULL DEFAULT 0  -- by the player
) STRICT;
CREATE INDEX results_of_game ON results (game);
CREATE INDEX results_of_player ON results (player, scope, season);
CREATE INDEX results_of_scope ON results (scope);

CREATE TABLE boards (
    key       INTEGER PRIMARY KEY,
    scope     TEXT NOT NULL,
    season    INTEGER NOT NULL,
    bots      INTEGER NOT NULL,
    period    TEXT NOT NULL,
    first_day INTEGER NOT NULL,
    UNIQUE (scope, season, bots, period, first_day)
) STRICT;

-- Each player's best result on a board. The score is negated so that the primary key is rank order.
CREATE TABLE standings (
    board       INTEGER NOT NULL,
    minus_score INTEGER NOT NULL,
    result      INTEGER NOT NULL,
    player      INTEGER NOT NULL,
    -- Copies of what a row shows, so that a page is one read however large the other tables grow.
    player_id   TEXT NOT NULL,
    player_name TEXT NOT NULL,
    game_id     TEXT NOT NULL,
    achieved_at INTEGER NOT NULL,
    PRIMARY KEY (board, minus_score, result)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX standings_of_player ON standings (player, board);

-- How many standings lie between this block's start and the next on its level: see server/storage/rank_index.h.
CREATE TABLE rank_blocks (
    board       INTEGER NOT NULL,
    level       INTEGER NOT NULL,
    minus_score INTEGER NOT NULL,
    result      INTEGER NOT NULL,
    size        INTEGER NOT NULL,
    PRIMARY KEY (board, level, minus_score, result)
) STRICT, WITHOUT ROWID;

CREATE TABLE audit (
    key     INTEGER PRIMARY KEY,
    at      INTEGER NOT NULL,
    action  TEXT NOT NULL,
    subject TEXT NOT NULL,
    detail  TEXT NOT NULL
) STRICT;
