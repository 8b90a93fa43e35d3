#pragma once

#include <memory>
#include <stop_token>

#include "api/ws/messages.h"
#include "base/budget.h"
#include "base/fair_queue.h"
#include "service/accounts/caller.h"
#include "service/games/game_queries.h"

namespace arcade {

/// What every session uses. It outlives them.
struct GameSocketServices {
    const LiveContext& live;
    RoomRegistry& rooms;
    GameQueries& game_queries;
    Budgets& request_budgets;
    Budgets& move_budgets;
    Rate input_rate{};
    /// Says whose a token is. It blocks.
    std::function<Caller(std::string_view token)> identify{};
    /// If false, a spectator needs a token too.
    bool public_reads = true;
    // A session has only one task at a time in each, and one that has closed leaves a task that does nothing.
    mutable FairQueue admissions{live.workers, {.running = 2}};
    mutable FairQueue long_messages{live.loop, {}};
};

/// One WebSocket's conversation: a join, then inputs. It belongs to the loop.
class GameSocketSession final : public SocketListener,
                                public RoomListener,
                                public std::enable_shared_from_this<GameSocketSession> {
public:
    GameSocketSession(const GameSocketServices& services, WebSocket& socket, const std::string& address,
                      std::optional<Identity> proxy_user = std::nullopt);
    ~GameSocketSession() override;

    void on_text(std::string_view text) override;
    void on_binary() override;

    void on_snapshot(const Snapshot& snapshot) override;
    void on_update(Update& update, std::optional<Seat> seat, std::optional<Seq> ack) override;
    void on_refusal(const Error& error, std::optional<Seq> seq) override;
    void on_achievement(const Achievement& achievement) override;
    void on_notice(const Notice& notice) override { send(notice); }
    void on_disconnect(DisconnectReason why) override;
    Millis round_trip() const override { return socket_.round_trip(); }
    Millis since_last_received() const override { return socket_.since_last_received(); }
    bool has_unread() const override { return held_message_ || socket_.has_unread(); }

private:
    struct Admission {
        GameKey game;
        JoinIdentity identity;
        bool sealed;
        std::vector<SeatHolder> holders;
    };

    void hold(Task message);
    void release_held_message();
    void handle_and_charge(std::string_view text);
    void handle_or_refuse(std::string_view text);
    Result<> spend_rate_limit();
    void count_over_limit();
    /// No budget can refuse a ping, or a message that is refused anyway, so the next message waits instead.
    void throttle_if_overspent();
    void throttle(Millis time);
    Result<> handle(const Json& json, size_t bytes);
    Result<> submit(const InputMessage& message, size_t bytes);

    Result<> preview(const PreviewMessage& message);
    /// Sends a preview's answer after those of the inputs before it. It is refused unless they have led to `from`.
    void answer_preview(PreviewId id, Result<Preview> answer, PositionPtr from = {});
    Result<> check_budgets(std::initializer_list<Resource> resources);
    Result<> join(JoinMessage message);
    static Result<Admission> admit(const GameSocketServices& services, const std::string& address,
                                   const std::optional<Identity>& proxy_user, const JoinMessage& message);
    void on_admission(const Result<Admission>& admission);
    void enter(const std::shared_ptr<Room>& room, const Admission& admission);
    void finish_joining(const Result<>& joined);
    void close_if_overdue();

    void send(SharedText message);
    void charge_time_since(Instant began);
    void decline(Error error, std::optional<Seq> seq);
    void note_refusal(const Error& error);
    void count_unanswered(int change);
    void update_reading();

    const GameSocketServices& services_;
    WebSocket& socket_;
    std::optional<Identity> proxy_user_;
    /// For the move budgets. It is a visitor until it has joined with a token.
    Requester requester_;
    std::stop_source closed_;
    RateBucket input_bucket_;
    std::unique_ptr<Timer> join_timer_;
    std::unique_ptr<Timer> throttle_timer_;

    std::shared_ptr<Room> room_;
    MemberPtr member_;
    std::optional<Version> since_;
    /// As the store had it at the join. A room that is already open does not learn that its challenge has closed.
    bool sealed_ = false;
    /// Since the join in progress began.
    SignOutLog::Reader sign_outs_;
    /// A message that came during the join, or a long one that waits its turn. Reading stops until it is handled.
    Task held_message_;
    int unanswered_ = 0;
    int over_limit_ = 0;
    bool joining_ = false;
    bool join_overdue_ = false;
    bool throttled_ = false;
};

}  // namespace arcade
