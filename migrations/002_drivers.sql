-- What plays a game's seat beside its player, as JSON such as {"kind":"bot"}; null if nothing does.
ALTER TABLE games ADD COLUMN driver TEXT;
