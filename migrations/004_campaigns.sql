-- A player's best clear of each level of a campaign. A row is written in the commit that ends its game.
CREATE TABLE clears (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    mode   TEXT NOT NULL,
    level  INTEGER NOT NULL,
    stars  INTEGER NOT NULL,
    PRIMARY KEY (player, mode, level)
) STRICT, WITHOUT ROWID;
