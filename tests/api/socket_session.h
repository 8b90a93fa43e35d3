#pragma once

#include <deque>

#include <gmock/gmock.h>

#include "api/ws/game_socket_session.h"
#include "service/services.h"
#include "support/scratch_store.h"
#include "transport/event_loop.h"

namespace arcade {

/// Notes the type of each message, and the code that it is closed with.
struct MessageTypeSocket final : WebSocket {
    void send(SharedText message) override {
        const JsonDocument document = parsed(*message);
        events.emplace_back(value_of(document.root()["type"].string()));
    }
    void close(uint16_t code, std::string_view /*reason*/) override { events.push_back(std::to_string(code)); }
    void set_reading(bool wanted) override { reading = wanted; }
    void ping() override {}
    Millis round_trip() const override { return {}; }
    Millis since_last_received() override { return {}; }
    bool has_unread() const override { return false; }

    std::vector<std::string> events;
    bool reading = true;
};

/// Workers that run one task at a time, when the test says so.
struct SteppedWorkers final : Executor {
    void post(Task task) override { tasks.push_back(std::move(task)); }
    std::deque<Task> tasks;
};

/// One visitor's session, on a real loop and a real store.
class SocketSessionTest : public testing::Test {
protected:
    explicit SocketSessionTest(const BudgetRates& move_rates = {}) : move_budgets{loop, move_rates, 1} {
        run_and_wait(loop, [&] { session = std::make_shared<GameSocketSession>(socket_services, socket, ""); });
    }
    ~SocketSessionTest() override {
        run_and_wait(loop, [&] { session.reset(); });
        loop.stop();
    }

    Task next_worker_task() {
        return run_and_wait(loop, [&] {
            Task task = std::move(workers.tasks.at(0));
            workers.tasks.pop_front();
            return task;
        });
    }

    ScratchFolder folder;
    EventLoop loop;
    SteppedWorkers workers;
    SqliteDatabase database{new_database(folder), DiskSync::normal};
    Services services{database, loop, workers, standard_catalog(), {ModeSettings{standard_catalog()}}};
    Budgets no_budgets{loop};
    Budgets move_budgets;
    GameSocketServices socket_services{services.live,
                                       services.rooms,
                                       services.game_queries,
                                       no_budgets,
                                       move_budgets,
                                       {},
                                       [this](std::string_view token) { return services.accounts.identify(token); }};
    MessageTypeSocket socket;
    std::shared_ptr<GameSocketSession> session;
};

}  // namespace arcade
