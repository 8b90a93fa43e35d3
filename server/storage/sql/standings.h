#pragma once

#include <optional>
#include <string_view>

#include "storage/sql/rank_index.h"

// Keeps the boards equal to what `results` and `players` say, inside the transaction that changes those.
namespace arcade {

std::optional<BoardKey> find_board(Connection& db, const TableId& table);
std::optional<RankKey> find_standing(Connection& db, BoardKey board, PlayerKey player);

/// Records each seat's score in a finished game, and puts it on every board where it is its player's best.
void add_results(Connection& db, const GameInfo& game, Day day);

/// Works out a player's standings afresh, after a removal, a ban or the like.
void refile_player(Connection& db, PlayerKey player);
void unfile_player(Connection& db, PlayerKey player);

/// Deletes the scope's boards and results.
void delete_scope(Connection& db, std::string_view scope);

/// Refiles every result if the calendar's zone is not the one that they were filed under.
void follow_time_zone(Connection& db, const Calendar& calendar);

/// Tells live tables to look again.
void note_tables_changed(Connection& db);

}  // namespace arcade
