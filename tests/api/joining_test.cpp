// A join checks its token on a worker, and enters its room only once the game has loaded.
#include <thread>

#include "socket_session.h"

namespace arcade {
namespace {

using testing::ElementsAre;

class Joining : public SocketSessionTest {
protected:
    Joining() {
        run_and_wait(loop, [&] {
            session->on_text(fmt::format(R"({{"type":"join","game":"{}","token":"{}"}})", game, guest.token));
        });
    }

    /// What the socket is sent when `interruption` comes after the token was checked, and before the room is entered.
    std::vector<std::string> join_around(const Task& interruption) {
        next_worker_task()();
        const Task load = next_worker_task();
        interruption();
        load();
        return run_and_wait(loop, [&] { return socket.events; });
    }

    SignedIn guest = value_of(services.accounts.create(std::nullopt, false));
    std::string game =
        value_of(services.game_factory.create(guest.player, services.config.modes.all().front(), CustomOptions{}))
            .info.id;
};

TEST_F(Joining, ATokenThatIsSignedOutMeanwhileGetsNoSeat) {
    EXPECT_THAT(join_around([&] { services.accounts.sign_out(services.accounts.identify(guest.token)); }),
                ElementsAre("4002"));
}

TEST_F(Joining, NorDoesOneWhosePlayerSignsOutEverywhere) {
    EXPECT_THAT(join_around([&] { services.accounts.sign_out_everywhere(guest.player); }), ElementsAre("4002"));
}

TEST_F(Joining, AnotherPlayersSignOutChangesNothing) {
    const SignedIn other = value_of(services.accounts.create(std::nullopt, false));
    EXPECT_THAT(join_around([&] { services.accounts.sign_out_everywhere(other.player); }), ElementsAre("snapshot"));
}

TEST_F(Joining, APreviewOfAMoveThatWasNotStoredIsRefused) {
    join_around([] {});
    database.write([](SqlConnection& db) {
        db.execute("CREATE TRIGGER refuse BEFORE INSERT ON journal BEGIN SELECT RAISE(ABORT, 'no room'); END");
    });
    run_and_wait(loop, [&] {
        session->on_text(R"({"type":"input","seq":1,"input":{"kind":"action"}})");
        session->on_text(R"({"type":"preview","id":1,"inputs":[]})");
    });
    const auto events = [&] { return run_and_wait(loop, [&] { return socket.events; }); };
    while (events().size() < 3) std::this_thread::yield();
    EXPECT_THAT(events(), ElementsAre("snapshot", "error", "error"));
}

TEST(SignOutLog, AReaderSeesOnlyLaterSignOutsHoweverManyThereAre) {
    const auto of = [](PlayerKey player) -> SignOut {
        return [player](const JoinIdentity& identity) { return identity.player == player; };
    };
    SignOutLog log;
    log.add(of(1));
    const SignOutLog::Reader reader = log.read_from_now();
    for (PlayerKey player = 2; player <= 200'000; ++player) log.add(of(player));
    EXPECT_FALSE(reader.has_signed_out({.player = PlayerKey{1}}));
    EXPECT_TRUE(reader.has_signed_out({.player = PlayerKey{2}}));
    EXPECT_TRUE(reader.has_signed_out({.player = PlayerKey{200'000}}));
}

}  // namespace
}  // namespace arcade
