#include "storage/race_store.h"

#include "base/crypto.h"
#include "storage/sql/challenge_rows.h"
#include "storage/sql/connection.h"
#include "storage/sql/game_rows.h"
#include "storage/sql/player_rows.h"

namespace arcade {
namespace {

constexpr int max_races_of_host = 20;
/// With those who have left or been removed.
constexpr int max_racer_rows = 2 * max_racers;

std::optional<Race> read_race(SqlConnection& db, const std::optional<std::string_view>& id) {
    Race race;
    std::optional<PlayerKey> host;
    bool is_running = false;
    int64_t downtime = 0;
    Query row = db.query(R"(
        SELECT races.id, code, host, races.mode, races.title, races.tuning, races.round, challenge, starts_at,
               coalesce(downtime, 0), challenges.id IS NOT NULL AND closed_at IS NULL, locked, board_hidden, expires_at
        FROM races LEFT JOIN challenges ON challenges.id = challenge WHERE races.id = ?)",
                         id);
    if (!row.next(race.id, race.code, host, race.mode, race.title, race.tuning, race.round, race.challenge,
                  race.starts_at, downtime, is_running, race.locked, race.board_hidden, race.expires_at))
        return std::nullopt;
    race.downtime = Millis{downtime};
    if (race.round > 0) race.status = is_running ? RaceStatus::running : RaceStatus::over;
    race.host = read_player(db, host);
    return race;
}

Result<Race> read_unexpired_race(SqlConnection& db, std::string_view id, Timestamp now) {
    std::optional<Race> race = read_race(db, id);
    if (!race || race->expires_at <= now)
        return refuse(Code::conflict, Reason{"race_expired"}, "this race has expired; ask its host for a new one");
    return *std::move(race);
}

std::optional<std::string> race_with_code(SqlConnection& db, std::string_view code, Timestamp now) {
    return db.value<std::string>("SELECT id FROM races WHERE code = ? AND expires_at > ?", code, now);
}

Result<> make_room_for_a_race(SqlConnection& db, PlayerKey host, Timestamp now) {
    const auto ids = db.column<std::string>(
        "SELECT id FROM races WHERE host = ? AND expires_at > ? ORDER BY expires_at, id", host, now);
    if (std::ssize(ids) < max_races_of_host) return {};
    for (const std::string& id : ids) {
        if (read_race(db, id)->status == RaceStatus::running) continue;
        db.send("UPDATE races SET expires_at = ? WHERE id = ?", now, id);
        return {};
    }
    return refuse(Code::conflict, Reason{"too_many_races", {{"max", max_races_of_host}}},
                  "you have {} races running; end one first", max_races_of_host);
}

void carry_scores_over(SqlConnection& db, std::string_view id) {
    db.send(R"(
        UPDATE racers SET earlier = earlier + coalesce((SELECT score FROM games WHERE key = racers.game), 0), game = NULL
        WHERE race = ? AND game IS NOT NULL)",
            id);
    db.send("UPDATE racers SET earlier = ?1 WHERE race = ?2 AND earlier > ?1", max_score, id);
}

}  // namespace

Result<> require_no_running_round(const Race& race) {
    if (race.status != RaceStatus::running) return {};
    return refuse(Code::conflict, Reason{"round_running", {{"round", race.round}}}, "round {} is still running",
                  race.round);
}

Result<Race> RaceStore::create(const Race& race, const std::function<std::string()>& new_code, Timestamp now) {
    return database_.write([&](SqlConnection& db) -> Result<Race> {
        const PlayerKey host = race.host->key;
        if (!read_player(db, host)) return refuse(Code::unauthorized, "this player has been erased");
        constexpr int max_tries = 20;
        Race stored = race;
        stored.code = new_code();
        for (int tries = 1; race_with_code(db, stored.code, now); ++tries) {
            if (tries == max_tries)
                return refuse(Code::unavailable, "nearly every race code is in use; try again later");
            stored.code = new_code();
        }
        TRY(make_room_for_a_race(db, host, now));
        db.send("INSERT INTO races (id, code, host, mode, title, tuning, expires_at) VALUES (?, ?, ?, ?, ?, ?, ?)",
                race.id, stored.code, host, race.mode, race.title, race.tuning, race.expires_at);
        return stored;
    });
}

std::optional<Race> RaceStore::find(std::string_view id) {
    return database_.read([&](SqlConnection& db) { return read_race(db, id); });
}

std::optional<Race> RaceStore::find_by_code(std::string_view code, Timestamp now) {
    return database_.read([&](SqlConnection& db) { return read_race(db, race_with_code(db, code, now)); });
}

std::optional<RaceStandings> RaceStore::standings(std::string_view id) {
    return database_.read([&](SqlConnection& db) -> std::optional<RaceStandings> {
        std::optional<Race> race = read_race(db, id);
        if (!race) return std::nullopt;
        RaceStandings found{*std::move(race)};
        Query rows = db.query(R"(
            SELECT players.id, name, games.id, coalesce(score, 0), earlier + coalesce(score, 0) AS total,
                   coalesce(percent_played, 0), ended_at IS NOT NULL
            FROM racers CROSS JOIN players ON players.key = player LEFT JOIN games ON games.key = game
            WHERE race = ? AND racers.status = 'in' AND banned = 0
            ORDER BY total DESC, games.id IS NULL, coalesce(games.status = 'abandoned', FALSE), ended_at IS NULL,
                     ended_at, number)",
                              id);
        for (Racer one;
             rows.next(one.player_id, one.name, one.game_id, one.score, one.total, one.percent_played, one.finished);) {
            if (one.game_id && !one.finished) ++found.playing;
            found.racers.push_back(std::exchange(one, {}));
        }
        found.removed = db.column<std::string>(
            "SELECT id FROM racers CROSS JOIN players ON key = player WHERE race = ? AND status = 'removed'", id);
        return found;
    });
}

std::vector<Race> RaceStore::of_player(PlayerKey player, Timestamp now, int limit) {
    return database_.read([&](SqlConnection& db) {
        std::vector<Race> found;
        for (const std::string& id : db.column<std::string>(R"(
                SELECT id FROM (
                    SELECT id, expires_at FROM races WHERE host = ?1 AND expires_at > ?2
                    UNION
                    SELECT id, expires_at
                    FROM (SELECT race, status FROM racers WHERE player = ?1 ORDER BY joined_at DESC LIMIT 100) AS joined
                    CROSS JOIN races ON id = race WHERE status = 'in' AND expires_at > ?2) AS own
                ORDER BY expires_at DESC, id LIMIT ?3)",
                                                            player, now, limit))
            found.push_back(read_race(db, id).value());
        return found;
    });
}

void RaceStore::change(std::string_view id, std::optional<bool> locked, std::optional<bool> board_hidden) {
    database_.write([&](SqlConnection& db) {
        db.send("UPDATE races SET locked = coalesce(?, locked), board_hidden = coalesce(?, board_hidden) WHERE id = ?",
                locked, board_hidden, id);
    });
}

Result<> RaceStore::join(std::string_view id, PlayerKey player, Timestamp now) {
    return database_.write([&](SqlConnection& db) -> Result<> {
        const auto status =
            db.value<std::string>("SELECT status FROM racers WHERE race = ? AND player = ?", id, player);
        if (status == "in") return {};
        if (status == "removed")
            return refuse(Code::forbidden, Reason{"removed_from_race"}, "the host has removed you from this race");
        const Race race = TRY(read_unexpired_race(db, id, now));
        if (race.locked && (!race.host || race.host->key != player))
            return refuse(Code::forbidden, Reason{"race_locked"}, "the host has locked this race");

        int present = 0;
        int rows = 0;
        int64_t last_number = 0;
        db.query(
              "SELECT count(*) FILTER (WHERE status = 'in'), count(*), coalesce(max(number), 0) FROM racers WHERE race "
              "= ?",
              id)
            .next(present, rows, last_number);
        if (present >= max_racers || (!status && rows >= max_racer_rows))
            return refuse(Code::conflict, Reason{"race_full", {{"max", max_racers}}},
                          "this race is full: it takes {} players", max_racers);
        db.send(R"(
            INSERT INTO racers (race, player, number, joined_at) SELECT ?, key, ?, ? FROM players WHERE key = ? AND erased = 0
            ON CONFLICT (race, player) DO UPDATE SET status = 'in')",
                id, last_number + 1, now, player);
        return {};
    });
}

Result<std::optional<GameKey>> RaceStore::remove(std::string_view id, PlayerKey player, bool by_host) {
    return database_.write([&](SqlConnection& db) -> Result<std::optional<GameKey>> {
        std::optional<GameKey> game;
        if (!db.query("SELECT game FROM racers WHERE race = ? AND player = ?", id, player).next(game))
            return refuse(Code::not_found, "that player has not joined this race");
        db.send("UPDATE racers SET status = ? WHERE race = ? AND player = ? AND status <> 'removed'",
                std::string_view{by_host ? "removed" : "left"}, id, player);
        return game;
    });
}

Result<int64_t> RaceStore::start_round(std::string_view id, const RoundDeal& deal) {
    return database_.write([&](SqlConnection& db) -> Result<int64_t> {
        const Race race = TRY(read_unexpired_race(db, id, deal.challenge.created_at));
        TRY(require_no_running_round(race));
        const auto players = db.column<PlayerKey>(R"(
            SELECT player FROM racers CROSS JOIN players ON key = player
            WHERE race = ? AND status = 'in' AND banned = 0 ORDER BY number)",
                                                  id);
        if (players.empty()) return refuse(Code::conflict, Reason{"race_empty"}, "nobody has joined this race yet");

        Challenge round = deal.challenge;
        round.round = race.round + 1;
        round.starts_at = deal.start_time(std::ssize(players));
        if (!insert_challenge(db, round)) return refuse(Code::conflict, "this race's host has been erased");
        db.send("UPDATE challenges SET running_at = created_at WHERE id = ?", round.id);
        db.send("UPDATE races SET round = ?, challenge = ?, expires_at = ? WHERE id = ?", round.round, round.id,
                deal.race_expires_at, id);
        carry_scores_over(db, id);

        GameInfo game = deal.game;
        for (const PlayerKey player : players) {
            game.id = new_id();
            const GameKey key = insert_game(db, game, player);
            db.send("INSERT INTO attempts VALUES (?, ?, ?)", player, game.scope, key);
            db.send("UPDATE racers SET game = ? WHERE race = ? AND player = ?", key, id, player);
        }
        return std::ssize(players);
    });
}

std::vector<GameKey> RaceStore::unfinished_games(std::string_view challenge) {
    return database_.read([&](SqlConnection& db) { return unfinished_games_of_challenge(db, challenge, max_racers); });
}

std::vector<GameKey> RaceStore::unfinished_games_from_before(Timestamp start) {
    static const std::string sql = fmt::format("{} AND starts_at + downtime <= ?1", running_race_games_sql);
    return database_.read([&](SqlConnection& db) { return db.column<GameKey>(sql, start); });
}

void RaceStore::note_running(Timestamp now) {
    if (!has_running_round()) return;
    database_.write([&](SqlConnection& db) {
        db.send(
            "UPDATE challenges SET running_at = ?1 WHERE closed_at IS NULL AND race IS NOT NULL AND running_at < ?1",
            now);
        for (const std::string& round : db.column<std::string>(R"(
                SELECT id FROM challenges INDEXED BY running_rounds
                WHERE closed_at IS NULL AND race IS NOT NULL AND NOT EXISTS (
                    SELECT 1 FROM games INDEXED BY unfinished_of_challenge CROSS JOIN seats ON game = key
                    WHERE challenge = challenges.id AND status = 'playing' AND open = 1))"))
            close_challenge(db, round, now);
    });
}

void RaceStore::note_downtime(Timestamp now, Millis longer_than) {
    if (!has_running_round()) return;
    database_.write([&](SqlConnection& db) {
        // A round that was still counting down starts that much later instead.
        db.send(R"(
            UPDATE challenges SET running_at = ?1,
                starts_at = starts_at + CASE WHEN running_at < starts_at THEN ?1 - running_at ELSE 0 END,
                downtime = downtime + CASE WHEN running_at < starts_at THEN 0 ELSE ?1 - running_at END
            WHERE closed_at IS NULL AND race IS NOT NULL AND running_at < ?2)",
                now, now - longer_than);
    });
}

bool RaceStore::has_running_round() {
    return database_.read([](SqlConnection& db) {
        return db
            .value<int>(
                "SELECT 1 FROM challenges INDEXED BY running_rounds WHERE closed_at IS NULL AND race IS NOT NULL LIMIT "
                "1")
            .has_value();
    });
}

}  // namespace arcade
