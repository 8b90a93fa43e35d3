-- With the mode, tuning, seed and setup, these are what a game starts from.
ALTER TABLE games ADD COLUMN opponent TEXT; -- hotseat, invite, bot or anyone; null in a one-player game
ALTER TABLE games ADD COLUMN level INTEGER;
ALTER TABLE games ADD COLUMN carried TEXT;  -- what a rematch kept from the game before, as JSON

ALTER TABLE games ADD COLUMN invite TEXT;
ALTER TABLE games ADD COLUMN winner INTEGER; -- a seat
ALTER TABLE games ADD COLUMN rematch_of INTEGER REFERENCES games ON DELETE SET NULL;
CREATE INDEX games_by_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;

-- Games that wait for anyone. A row goes when its second seat is taken, or the game ends.
CREATE TABLE waiting (
    game          INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    terms         TEXT NOT NULL,             -- equal for games with the same settings
    here_until    INTEGER NOT NULL,          -- renewed while its player is connected, so a crash lets it lapse
    claimed_until INTEGER NOT NULL DEFAULT 0 -- while another player is being seated
) STRICT;
CREATE INDEX waiting_by_terms ON waiting (terms, here_until);
