#include <gmock/gmock.h>

#include "storage/sql/connection.h"
#include "storage/verification.h"
#include "support/scratch_store.h"

namespace arcade {
namespace {

Append moves(const GameInfo& game, Version after, int count = 1) {
    Append append{.game = game.key, .expected_version = after};
    for (Seq seq = after + 1; seq <= after + count; ++seq)
        append.entries.push_back({Millis{seq}, 1, seq, R"({"dir":"cw","kind":"move","pusher":1})"});
    return append;
}

std::vector<Entry> stored_log(Store& store, const GameInfo& game) {
    return value_of(store.load(game.key).value().replay()).log;
}

int64_t rows_in(ScratchStore& store, const std::string& table) {
    return store.database.write(
        [&](Connection& db) { return db.value<int64_t>("SELECT count(*) FROM " + table).value(); });
}

void run_sql(ScratchStore& store, const std::string& sql) {
    store.database.write([&](Connection& db) { db.run_script(sql); });
}

TEST(LogStore, AnAppendNeedsTheExpectedVersion) {
    ScratchStore store;
    const GameInfo game = store.add_game(store.add_player());
    EXPECT_EQ(append_and_wait(store.logs, moves(game, 0, 2)), Appended::committed);
    EXPECT_EQ(append_and_wait(store.logs, moves(game, 1)), Appended::conflict);
    EXPECT_EQ(append_and_wait(store.logs, moves(game, 3)), Appended::conflict);
    EXPECT_EQ(stored_log(store.logs, game), moves(game, 0, 2).entries);
}

TEST(LogStore, AnEndedGameTakesNoMore) {
    ScratchStore store;
    const GameInfo game = store.add_score(store.add_player(), 10, {});
    EXPECT_EQ(append_and_wait(store.logs, moves(game, 1)), Appended::conflict);
}

TEST(LogStore, TheLastInputAndItsResultGoInTogetherOrNotAtAll) {
    ScratchStore store;
    const GameInfo game = store.add_game(store.add_player());
    ASSERT_EQ(append_and_wait(store.logs, moves(game, 0)), Appended::committed);
    Append last = moves(game, 1);
    last.status = Status::finished;

    run_sql(store, "CREATE TRIGGER fault BEFORE INSERT ON standings BEGIN SELECT raise(ABORT, 'disk on fire'); END");
    EXPECT_EQ(append_and_wait(store.logs, last), Appended::failed);
    EXPECT_EQ(stored_log(store.logs, game), moves(game, 0).entries);
    EXPECT_EQ(rows_in(store, "results"), 0);

    run_sql(store, "DROP TRIGGER fault");
    EXPECT_EQ(append_and_wait(store.logs, last), Appended::committed);
    EXPECT_EQ(stored_log(store.logs, game), moves(game, 0, 2).entries);
    EXPECT_EQ(rows_in(store, "results"), 1);
}

TEST(LogStore, WhatACrashLeavesInTheJournalIsFoldedAtTheNextStart) {
    ScratchStore store;
    const GameInfo game = store.add_game(store.add_player());
    const GameInfo other = store.add_game(store.add_player());
    append_and_wait(store.logs, moves(other, 0));
    append_and_wait(store.logs, moves(game, 0, 2));
    store.logs.release(game.key);
    append_and_wait(store.logs, moves(game, 2));
    ASSERT_EQ(rows_in(store, "journal"), 3);

    const Path copy = store.folder.path() / "as-it-crashed.db";
    value_of(back_up(store.file, copy));
    SqliteDatabase database{copy, Sync::normal};
    JournalledLogs restarted{database, Calendar{}};
    EXPECT_EQ(stored_log(restarted, game), moves(game, 0, 3).entries);
    EXPECT_EQ(stored_log(restarted, other), moves(other, 0).entries);
}

TEST(LogStore, TheJournalStaysBoundedWhileGamesStayOpen) {
    ScratchStore store{Calendar{}, Journal{8}};
    const GameInfo dawdler = store.add_game(store.add_player());
    const std::array busy{store.add_game(store.add_player()), store.add_game(store.add_player())};
    append_and_wait(store.logs, moves(dawdler, 0));
    for (Version version = 0; version < 50; ++version) {
        for (const GameInfo& game : busy)
            ASSERT_EQ(append_and_wait(store.logs, moves(game, version)), Appended::committed);
        ASSERT_LE(rows_in(store, "journal"), 16);
    }
    EXPECT_EQ(stored_log(store.logs, dawdler), moves(dawdler, 0).entries);
    for (const GameInfo& game : busy) EXPECT_EQ(stored_log(store.logs, game), moves(game, 0, 50).entries);
}

TEST(LogStore, ErasingAPlayerLeavesNothingOfTheirs) {
    ScratchStore store;
    const Player player = store.add_player();
    store.add_score(player, 10, {});
    const GameInfo unfinished = store.add_game(player);
    append_and_wait(store.logs, moves(unfinished, 0));

    store.logs.erase_player(player.key);
    EXPECT_EQ(append_and_wait(store.logs, moves(unfinished, 1)), Appended::conflict);
    for (const char* table : {"players", "credentials", "games", "seats", "logs", "journal", "results", "standings"})
        EXPECT_EQ(rows_in(store, table), 0) << table;
}

TEST(LogStore, ASharedGameKeepsAnAnonymousSeat) {
    ScratchStore store;
    const Player leaver = store.add_player();
    const GameInfo game = store.add_game(leaver);
    run_sql(store, fmt::format("INSERT INTO seats (game, seat, player, score) VALUES ({}, 2, {}, 0)", game.key,
                               store.add_player().key));

    store.logs.erase_player(leaver.key);
    const auto seats = store.games.find(game.id).value().seats;
    EXPECT_EQ(seats.at(0).name, "Anonymous");
    EXPECT_EQ(seats.at(0).id, std::nullopt);
    EXPECT_EQ(seats.at(1).name, "Player");
}

TEST(Verification, FindsTablesThatDisagreeWithTheGames) {
    const auto faults_after = [](const std::string& tampering) {
        ScratchStore store;
        const GameInfo game = store.add_game(store.add_player());
        const Replay played = random_game(game.origin);
        Append all = ending(game.key, played.score, {});
        all.entries = played.log;
        append_and_wait(store.logs, all);
        run_sql(store, tampering);
        std::string faults;
        value_of(verify_database(store.file, standard_catalog(), [&](std::string_view fault) { faults += fault; }));
        return faults;
    };
    using testing::HasSubstr;
    EXPECT_EQ(faults_after(""), "");
    EXPECT_THAT(faults_after("UPDATE games SET score = score + 1"), HasSubstr("does not match its digest"));
    EXPECT_THAT(faults_after("UPDATE logs SET packed = x'00'"), HasSubstr("the log has 0 of its"));
    EXPECT_THAT(faults_after("UPDATE seats SET score = 1"), HasSubstr("seat 1 is recorded with 1"));
    EXPECT_THAT(faults_after("UPDATE results SET score = 1"), HasSubstr("its result is not the score"));
    EXPECT_THAT(faults_after("UPDATE standings SET minus_score = -1"), HasSubstr("no result behind it"));
    EXPECT_THAT(faults_after("DELETE FROM standings"), HasSubstr("counts do not match"));
}

}  // namespace
}  // namespace arcade
