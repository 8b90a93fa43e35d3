#include <gmock/gmock.h>

#include "logs.h"
#include "storage/postgres/client/dialect.h"
#include "storage/secrets.h"

namespace arcade {
namespace {

TEST(PostgresDialect, NumbersParametersAndDropsPlannerHints) {
    EXPECT_EQ(postgres::translated("SELECT ?, '?', ?5, ?, ?1 FROM a INDEXED BY b CROSS JOIN c ON 'CROSS JOIN'"),
              "SELECT $1, '?', $5, $6, $1 FROM a  JOIN c ON 'CROSS JOIN'");
}

TEST(PostgresUrl, ShowsNoPasswordWhereverItStands) {
    for (const char* text : {"postgres://me:s%40cret@host/db", " PostgreSQL://host/db?password=s%40cret\n",
                             "postgres://me@host/db?sslpassword=s%40cret"})
        EXPECT_EQ(value_of(DatabaseUrl::parse(text)).redacted("no s@cret here\n\tdetail"), "no *** here") << text;
}

TEST(PostgresUrl, OneThatLibpqWouldMisreadIsRefusedUnquoted) {
    for (const char* text : {"postgres://me:a@cret@host/db", "postgres://me:a/cret@host/db", "postgres://me:cret/db",
                             "postgres://host?password=a@cret", "postgres://me:%cret@host", "host=a password=cret",
                             "postgres://host?password=a&cret=b", "mysql://me:cret@host", ""})
        EXPECT_THAT(verdict_of(DatabaseUrl::parse(text)),
                    testing::AllOf(testing::HasSubstr("must be a URL"), testing::Not(testing::HasSubstr("cret"))));
}

/// Every column, index and reference but those that each database has for its own journal.
std::vector<std::string> schema_of(StoreKind kind) {
    const char* const in_sqlite = R"(
        SELECT t.name || '.' || c.name || ' ' || replace(c.type, 'ANY', 'TEXT') || iif(c."notnull" OR c.pk, ' NOT NULL', '')
               || iif(c.dflt_value IS NULL, '', ' DEFAULT')
        FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'
        UNION SELECT tbl_name || '.index ' || name FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL
        UNION SELECT t.name || '.reference to ' || r."table" || ' ' || lower(r.on_delete)
        FROM sqlite_schema AS t, pragma_foreign_key_list(t.name) AS r WHERE t.type = 'table')";
    const char* const in_postgres = R"(
        SELECT table_name || '.' || column_name || ' '
               || CASE data_type WHEN 'bigint' THEN 'INTEGER' WHEN 'bytea' THEN 'BLOB' WHEN 'text' THEN 'TEXT' ELSE 'other' END
               || CASE is_nullable WHEN 'NO' THEN ' NOT NULL' ELSE '' END
               || CASE WHEN column_default IS NULL THEN '' ELSE ' DEFAULT' END
        FROM information_schema.columns WHERE table_schema = 'public'
        UNION SELECT tablename || '.index ' || indexname FROM pg_indexes
        WHERE schemaname = 'public' AND indexname NOT IN (SELECT conname FROM pg_constraint)
        UNION SELECT conrelid::regclass || '.reference to ' || confrelid::regclass || ' '
               || CASE confdeltype WHEN 'c' THEN 'cascade' WHEN 'n' THEN 'set null' ELSE 'no action' END
        FROM pg_constraint WHERE contype = 'f')";
    ScratchStore store{kind};
    auto lines = store.database.read(
        [&](SqlConnection& db) { return db.column<std::string>(kind == StoreKind::sqlite ? in_sqlite : in_postgres); });
    std::erase_if(lines, [](std::string_view line) {
        return std::ranges::any_of(std::array{"journal.", "heads.", "blockshift_format.", "sqlite_"},
                                   [&](const char* own) { return line.starts_with(own); });
    });
    return lines;
}

TEST(PostgresSchema, IsLevelWithSqlites) {
    const std::vector<std::string> expected = schema_of(StoreKind::sqlite);
    ASSERT_THAT(expected, testing::Contains("games.seed TEXT NOT NULL"));
    EXPECT_THAT(schema_of(StoreKind::postgres), testing::UnorderedElementsAreArray(expected));
}

TEST(PostgresSchema, IsMadeOnceByServersThatStartTogether) {
    const DatabaseUrl url = new_postgres_database();
    std::array<std::future<std::string>, 4> secrets;
    for (auto& secret : secrets)
        secret = std::async(std::launch::async, [&] { return daily_secret(*value_of(open_database(url))); });
    const std::string first = secrets.front().get();
    for (auto& secret : std::span{secrets}.subspan(1)) EXPECT_EQ(secret.get(), first);
}

TEST(PostgresSchema, ANewerFormatIsRefused) {
    ScratchStore store{StoreKind::postgres};
    run_sql(store, "UPDATE blockshift_format SET version = version + 1");
    EXPECT_THAT(verdict_of(open_database(store.url.value())), testing::HasSubstr("newer version"));
}

TEST(PostgresJournal, AnEndingPlannedWhileItWasEmptyDoesNoWorkForOtherGamesMoves) {
    ScratchStore store{StoreKind::postgres};
    const Player player = store.add_player();
    const auto play_long_game = [&] {
        const GameInfo game = store.add_game(player);
        for (Version version = 0; version < 200; ++version)
            EXPECT_EQ(append_and_wait(store.logs, moves(game, version)), AppendResult::committed);
    };
    play_long_game();
    run_sql(store, "DELETE FROM journal");
    run_sql(store, R"(
        ANALYZE;
        CREATE TABLE lookups (count bigint);
        CREATE FUNCTION count_lookups() RETURNS trigger LANGUAGE plpgsql AS $$BEGIN
            INSERT INTO lookups
            VALUES (pg_stat_get_xact_numscans('logs_pkey'::regclass) * CASE TG_WHEN WHEN 'AFTER' THEN 1 ELSE -1 END);
            RETURN NULL;
        END$$;
        CREATE TRIGGER at_start BEFORE DELETE ON journal EXECUTE FUNCTION count_lookups();
        CREATE TRIGGER at_end AFTER DELETE ON journal EXECUTE FUNCTION count_lookups())");
    const auto lookups_of_an_ending = [&] {
        run_sql(store, "DELETE FROM lookups");
        store.add_score(player, 1, {});
        return store.database.read(
            [](SqlConnection& db) { return db.value<int64_t>("SELECT sum(count)::bigint FROM lookups").value(); });
    };
    // PostgreSQL keeps a prepared statement's plan from its sixth run on.
    for (int run = 0; run < 10; ++run) lookups_of_an_ending();

    play_long_game();
    EXPECT_THAT(lookups_of_an_ending(), testing::AllOf(testing::Gt(0), testing::Lt(10)));
}

}  // namespace
}  // namespace arcade
