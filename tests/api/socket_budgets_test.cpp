// Messages that play nothing are charged too.
#include "socket_session.h"

namespace arcade {
namespace {

/// One microsecond or one byte, so that any two messages overdraw it.
constexpr Rate tiny_rate{.count = 1, .period = std::chrono::minutes{1}, .burst = 1};

BudgetRates tiny_budget_for(Resource resource) {
    BudgetRates rates{};
    rates.at(static_cast<size_t>(resource)) = tiny_rate;
    return rates;
}

class OverspentSocket : public SocketSessionTest,
                        public testing::WithParamInterface<std::tuple<Resource, const char*>> {
protected:
    OverspentSocket() : SocketSessionTest{tiny_budget_for(std::get<Resource>(GetParam()))} {}
};

TEST_P(OverspentSocket, IsAnsweredAndThenLeftUnread) {
    run_and_wait(loop, [&] {
        for (int sent = 0; sent < 3; ++sent) session->on_text(std::get<const char*>(GetParam()));
        EXPECT_THAT(socket.events, testing::SizeIs(3));
        EXPECT_FALSE(socket.reading);
    });
}

INSTANTIATE_TEST_SUITE_P(, OverspentSocket,
                         testing::Combine(testing::Values(Resource::cpu, Resource::sent),
                                          testing::Values(R"({"type":"ping"})", "[0,0,", R"({"type":"none"})",
                                                          R"({"type":"preview","id":1,"inputs":[]})")));

TEST_F(SocketSessionTest, WithinItsBudgetsIsReadAfterAPingOrARefusal) {
    run_and_wait(loop, [&] {
        for (const char* message : {R"({"type":"ping"})", "[0,0,"}) session->on_text(message);
        EXPECT_THAT(socket.events, testing::ElementsAre("pong", "error"));
        EXPECT_TRUE(socket.reading);
    });
}

std::string long_ping() {
    return R"({"type":"ping"})" + std::string(2000, ' ');
}

TEST_F(SocketSessionTest, LongMessagesFromOneAddressTakeTurnsWithThoseOfOthers) {
    MessageTypeSocket crowd;
    std::vector<std::shared_ptr<GameSocketSession>> crowd_sessions;
    std::promise<void> checked;
    const std::future<void> has_checked = checked.get_future();
    run_and_wait(loop, [&] {
        for (int count = 0; count < 5; ++count) {
            crowd_sessions.push_back(std::make_shared<GameSocketSession>(socket_services, crowd, "crowded"));
            crowd_sessions.back()->on_text(long_ping());
        }
        session->on_text(long_ping());
        EXPECT_FALSE(socket.reading);
        // So that a deadline waits for it.
        EXPECT_TRUE(session->has_unread());
        loop.post([&] {
            EXPECT_THAT(crowd.events, testing::ElementsAre("pong"));
            EXPECT_THAT(socket.events, testing::ElementsAre("pong"));
            crowd_sessions.clear();
            checked.set_value();
        });
    });
    has_checked.wait();
    // The crowd has left, and its messages with it.
    EXPECT_THAT(run_and_wait(loop, [&] { return crowd.events; }), testing::SizeIs(1));
    EXPECT_TRUE(run_and_wait(loop, [&] { return socket.reading; }));
}

TEST_F(SocketSessionTest, ALongMessageDuringAJoinIsAnsweredAfterIt) {
    run_and_wait(loop, [&] {
        session->on_text(R"({"type":"join","game":"none"})");
        session->on_text(long_ping());
    });
    next_worker_task()();
    run_and_wait(loop, [] {});
    EXPECT_THAT(run_and_wait(loop, [&] { return socket.events; }), testing::ElementsAre("error", "pong"));
}

class FailedJoin : public SocketSessionTest {
protected:
    FailedJoin() : SocketSessionTest{tiny_budget_for(Resource::cpu)} {}

    Millis debt() {
        const std::optional<Overspent> overspent = move_budgets.requester("").overspent({Resource::cpu});
        return overspent ? overspent->wait : Millis{0};
    }
};

TEST_F(FailedJoin, IsChargedForItsWorkerToo) {
    run_and_wait(loop, [&] { session->on_text(R"({"type":"join","game":"none"})"); });
    const Millis for_the_loop = debt();
    next_worker_task()();
    EXPECT_GT(debt(), for_the_loop);
    EXPECT_THAT(run_and_wait(loop, [&] { return socket.events; }), testing::ElementsAre("error"));
}

}  // namespace
}  // namespace arcade
