#include <gmock/gmock.h>

#include "storage/sqlite/connection.h"
#include "support/scratch_store.h"

namespace arcade {
namespace {

class Migration : public testing::Test {
protected:
    Migration() {
        SqliteConnection{file, SqliteConnection::Access::read_write}.execute(
            "INSERT INTO settings VALUES ('kept', 'yes')");
    }

    Result<> upgrade_with(std::initializer_list<std::string_view> later) const {
        std::vector<std::string_view> scripts{released_migrations().begin(), released_migrations().end()};
        scripts.insert(scripts.end(), later);
        return value_of(DataFolder::claim(folder.path())).prepare_database(scripts);
    }

    static std::string summary_of(const Path& database) {
        SqliteConnection db{database, SqliteConnection::Access::read_only};
        return fmt::format("format +{}, kept {}, {} new table",
                           db.value<size_t>("PRAGMA user_version").value() - released_migrations().size(),
                           db.value<std::string>("SELECT value FROM settings WHERE name = 'kept'").value_or("no"),
                           db.value<int>("SELECT count(*) FROM sqlite_schema WHERE name = 'later'").value());
    }

    ScratchFolder folder;
    Path file = new_database(folder);
};

TEST_F(Migration, RunsAfterABackup) {
    value_of(upgrade_with({"CREATE TABLE later (x)"}));
    EXPECT_EQ(summary_of(file), "format +1, kept yes, 1 new table");
    const Path backup = folder.path() / fmt::format("before-format-{}.db", released_migrations().size() + 1);
    EXPECT_EQ(summary_of(backup), "format +0, kept yes, 0 new table");
}

TEST_F(Migration, ThatFailsLeavesTheOldFormatWhole) {
    const auto upgraded = upgrade_with({"CREATE TABLE later (x); DELETE FROM settings", "DROP TABLE missing"});
    EXPECT_THAT(verdict_of(upgraded), testing::HasSubstr("no such table: missing"));
    EXPECT_EQ(summary_of(file), "format +0, kept yes, 0 new table");
}

TEST_F(Migration, CannotBeUndoneByAnOlderRelease) {
    value_of(upgrade_with({"CREATE TABLE later (x)"}));
    EXPECT_THAT(verdict_of(upgrade_with({})), testing::HasSubstr("newer version"));
}

TEST_F(Migration, IsNotTriedOnASchemaThatWasChanged) {
    SqliteConnection{file, SqliteConnection::Access::read_write}.execute("DROP INDEX results_of_game");
    EXPECT_THAT(verdict_of(upgrade_with({"CREATE TABLE later (x)"})), testing::HasSubstr("results_of_game is missing"));
}

}  // namespace
}  // namespace arcade
