#include "storage/sqlite/game_rows.h"

#include "storage/sqlite/connection.h"
#include "storage/sqlite/packing.h"

namespace arcade {

std::optional<GameInfo> read_game_info(Connection& db, GameKey game) {
    GameInfo info{.key = game};
    Origin& origin = info.origin;
    Query row = db.query(R"(
        SELECT id, mode, rules_version, tuning, seed, setup, season, scope, challenge,
               (SELECT maker FROM challenges WHERE id = challenge AND closed_at IS NULL),
               day, day_ends_at, driver, status, score, created_at, ended_at
        FROM games WHERE key = ?)",
                         game);
    if (!row.next(info.id, origin.mode, origin.rules_version, origin.tuning, origin.seed, origin.setup, info.season,
                  info.scope, info.challenge, info.challenge_maker, info.day, info.day_ends_at, info.driver,
                  info.status, info.score, info.created_at, info.ended_at))
        return std::nullopt;

    Query seats = db.query(R"(
        SELECT seat, player, id, coalesce(name, 'Anonymous') FROM seats LEFT JOIN players ON key = player
        WHERE game = ? ORDER BY seat)",
                           game);
    for (SeatHolder holder; seats.next(holder.seat, holder.player, holder.id, holder.name);)
        info.seats.push_back(holder);
    return info;
}

std::optional<StoredGame> read_game(Connection& db, GameKey game) {
    std::optional<GameInfo> info = read_game_info(db, game);
    if (!info) return std::nullopt;
    StoredGame stored{.info = *std::move(info)};

    std::optional<Blob> packed;
    db.query("SELECT version, entries, digest, packed FROM logs WHERE game = ?", game)
        .next(stored.version, stored.log, stored.digest, packed);
    // A log that will not unpack reads as empty, which its version then gives away.
    if (packed) stored.log = unpack(packed->bytes).value_or("");

    Query awards =
        db.query("SELECT player, achievement FROM seats JOIN awards USING (player) WHERE seats.game = ?", game);
    for (Award award; awards.next(award.player, award.achievement);) stored.awards.push_back(award);
    return stored;
}

void delete_game(Connection& db, Journal& journal, GameKey game) {
    journal.fold(db, game);
    db.execute("DELETE FROM results WHERE game = ?", game);
    db.execute("DELETE FROM games WHERE key = ?", game);
}

}  // namespace arcade
