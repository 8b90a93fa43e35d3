#include "storage/sql/standings.h"

#include <set>
#include <tuple>

#include "storage/sql/connection.h"

namespace arcade {
namespace {

struct Contender {
    RankKey key{};
    PlayerKey player = 0;
    bool bot = false;
    std::string scope{};
    int season = 0;
    Day day{};
};

/// The results that may stand on a board, among those that meet the condition, best first.
std::vector<Contender> contenders(Connection& db, const std::string& condition, int64_t argument) {
    Query rows = db.query(R"(
        SELECT -score, results.key, player, bot, scope, season, day FROM results JOIN players ON players.key = player
        WHERE removed = 0 AND cleared = 0 AND banned = 0 AND )" +
                              condition + " ORDER BY 1, 2",
                          argument);
    std::vector<Contender> found;
    for (Contender one;
         rows.next(one.key.minus_score, one.key.result, one.player, one.bot, one.scope, one.season, one.day);)
        found.push_back(one);
    return found;
}

/// A table's board, made if need be, and the player's place on it. One query, since other servers wait meanwhile.
std::pair<BoardKey, std::optional<RankKey>> board_and_standing(Connection& db, const TableId& table, PlayerKey player) {
    BoardKey board = 0;
    std::optional<Points> minus_score;
    ResultKey result = 0;
    if (db.query(R"(
            SELECT key, minus_score, result FROM boards LEFT JOIN standings ON player = ? AND board = key
            WHERE scope = ? AND season = ? AND bots = ? AND period = ? AND first_day = ?)",
                 player, table.scope, table.season, table.bots, name_of(table.period), table.first_day)
            .next(board, minus_score, result))
        return {board, minus_score ? std::optional{RankKey{*minus_score, result}} : std::nullopt};
    board = db.insert("INSERT INTO boards (scope, season, bots, period, first_day) VALUES (?, ?, ?, ?, ?)", table.scope,
                      table.season, table.bots, name_of(table.period), table.first_day);
    RankIndex{db, board}.create();
    return {board, std::nullopt};
}

void remove_standing(Connection& db, BoardKey board, RankKey key) {
    db.send("DELETE FROM standings WHERE board = ? AND minus_score = ? AND result = ?", board, key.minus_score,
            key.result);
    RankIndex{db, board}.note_removed(key);
}

void offer(Connection& db, const Contender& contender) {
    for (const Period period : {Period::all, Period::day, Period::week, Period::month}) {
        // A challenge has no seasons, and just one table.
        if (contender.season == 0 && period != Period::all) continue;
        const TableId table{contender.scope, contender.season, contender.bot, period,
                            span_of(period, contender.day).first};
        const auto [board, held] = board_and_standing(db, table, contender.player);
        if (held && *held < contender.key) continue;
        if (held) remove_standing(db, board, *held);
        db.send(R"(
            INSERT INTO standings
            SELECT ?, -results.score, results.key, player, players.id, name, games.id, results.ended_at
            FROM results JOIN players ON players.key = player JOIN games ON games.key = game WHERE results.key = ?)",
                board, contender.key.result);
        RankIndex{db, board}.note_added(contender.key);
    }
}

}  // namespace

std::optional<BoardKey> find_board(Connection& db, const TableId& table) {
    return db.value<BoardKey>(
        "SELECT key FROM boards WHERE scope = ? AND season = ? AND bots = ? AND period = ? AND first_day = ?",
        table.scope, table.season, table.bots, name_of(table.period), table.first_day);
}

std::optional<RankKey> find_standing(Connection& db, BoardKey board, PlayerKey player) {
    RankKey key;
    Query row = db.query("SELECT minus_score, result FROM standings WHERE player = ? AND board = ?", player, board);
    return row.next(key.minus_score, key.result) ? std::optional{key} : std::nullopt;
}

void add_results(Connection& db, const GameInfo& game, Day day) {
    db.send(R"(
        INSERT INTO results (game, player, scope, season, score, ended_at, day)
        SELECT game, player, ?, ?, score, ?, ? FROM seats WHERE game = ? AND player IS NOT NULL ORDER BY seat)",
            game.scope, game.season.value_or(0), game.ended_at, day, game.key);
    for (const Contender& contender : contenders(db, "game = ?", game.key)) offer(db, contender);
    note_tables_changed(db);
}

void refile_player(Connection& db, PlayerKey player) {
    unfile_player(db, player);
    // Only a day's best can be the best of any period.
    std::set<std::tuple<std::string, int, Day>> days_filed;
    for (const Contender& contender : contenders(db, "player = ?", player))
        if (days_filed.emplace(contender.scope, contender.season, contender.day).second) offer(db, contender);
}

void unfile_player(Connection& db, PlayerKey player) {
    for (const BoardKey board : db.column<BoardKey>("SELECT board FROM standings WHERE player = ?", player))
        remove_standing(db, board, find_standing(db, board, player).value());
    note_tables_changed(db);
}

void delete_scope(Connection& db, std::string_view scope) {
    db.send("DELETE FROM standings WHERE board IN (SELECT key FROM boards WHERE scope = ?)", scope);
    db.send("DELETE FROM rank_blocks WHERE board IN (SELECT key FROM boards WHERE scope = ?)", scope);
    db.send("DELETE FROM boards WHERE scope = ?", scope);
    db.send("DELETE FROM results WHERE scope = ?", scope);
}

void follow_time_zone(Connection& db, const Calendar& calendar) {
    if (db.value<std::string>("SELECT value FROM settings WHERE name = 'time_zone'") == calendar.zone_name()) return;
    db.execute("INSERT INTO settings VALUES ('time_zone', ?1) ON CONFLICT (name) DO UPDATE SET value = ?1",
               calendar.zone_name());

    std::set<PlayerKey> affected;
    for (const ResultKey result : db.column<ResultKey>("SELECT key FROM results")) {
        PlayerKey player = 0;
        Timestamp ended_at;
        db.query("SELECT player, ended_at FROM results WHERE key = ?", result).next(player, ended_at);
        if (db.execute("UPDATE results SET day = ?1 WHERE key = ?2 AND day <> ?1", calendar.day_of(ended_at), result) >
            0)
            affected.insert(player);
    }
    for (const PlayerKey player : affected) refile_player(db, player);
}

void note_tables_changed(Connection& db) {
    db.send("UPDATE settings SET value = CAST(value AS BIGINT) + 1 WHERE name = 'tables_revision'");
}

}  // namespace arcade
