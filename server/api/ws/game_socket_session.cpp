#include "api/ws/game_socket_session.h"

#include "base/overloaded.h"

namespace arcade {
namespace {

constexpr std::chrono::seconds join_timeout{10};
/// Past this, reading waits for the store, which bounds what one client can queue.
constexpr int max_unanswered = 256;
/// Hundreds of longer messages at once would keep the loop from everyone else, so they take turns.
constexpr size_t longest_short_message = 1024;
/// A flooding client is left unread for a while, so that even refusing it costs the others little.
constexpr int refusals_per_throttle = 100;
constexpr Millis throttle_time{50};
/// Short enough that a client which has left is soon noticed.
constexpr Millis longest_throttle{1000};

constexpr uint16_t policy_violation = 1008;
constexpr uint16_t try_again_later = 1013;

}  // namespace

GameSocketSession::GameSocketSession(const GameSocketServices& services, WebSocket& socket, const std::string& address,
                                     std::optional<Identity> proxy_user)
    : services_{services},
      socket_{socket},
      proxy_user_{std::move(proxy_user)},
      requester_{services.move_budgets.requester(address)},
      join_timer_{services.live.loop.make_timer()} {
    join_timer_->set(services_.live.loop.now() + join_timeout, [this] {
        join_overdue_ = true;
        close_if_overdue();
    });
}

GameSocketSession::~GameSocketSession() {
    closed_.request_stop();
    if (room_) room_->leave(member_);
}

void GameSocketSession::on_text(std::string_view text) {
    if (joining_) {
        hold([this, copy = std::string{text}] { on_text(copy); });
    } else if (text.size() > longest_short_message) {
        hold([this, copy = std::string{text}] { handle_and_charge(copy); });
        services_.long_messages.post(requester_.address, requester_.player, [weak = weak_from_this()] {
            if (const auto self = weak.lock()) self->release_held_message();
        });
    } else {
        handle_and_charge(text);
    }
}

void GameSocketSession::handle_and_charge(std::string_view text) {
    const Instant began = services_.live.loop.now();
    handle_or_refuse(text);
    charge_time_since(began);
}

void GameSocketSession::handle_or_refuse(std::string_view text) {
    const Result<JsonDocument> document = JsonDocument::parse(text);
    const Json json = document ? document->root() : Json{};
    const Result<> handled = spend_rate_limit().and_then([&]() -> Result<> {
        if (!document) return tl::unexpected(document.error());
        return handle(json, text.size());
    });
    if (handled) return;
    if (const std::optional<PreviewId> id = preview_id_of(json))
        answer_preview(*id, tl::unexpected(handled.error()));
    else
        decline(handled.error(), seq_of(json));
}

void GameSocketSession::on_binary() {
    if (joining_) {
        hold([this] { on_binary(); });
        return;
    }
    const Result<> allowed = spend_rate_limit();
    decline(allowed ? Error{Code::bad_message, "messages are JSON text, not binary"} : allowed.error(), std::nullopt);
}

void GameSocketSession::hold(Task message) {
    held_message_ = std::move(message);
    update_reading();
}

void GameSocketSession::release_held_message() {
    if (held_message_) std::exchange(held_message_, {})();
    update_reading();
}

Result<> GameSocketSession::spend_rate_limit() {
    if (!input_bucket_.spend(services_.input_rate, services_.live.loop.now())) return {};
    count_over_limit();
    return refuse(Code::rate_limited, "a connection may send {} messages a second", services_.input_rate.count);
}

void GameSocketSession::count_over_limit() {
    if (++over_limit_ % refusals_per_throttle == 0) throttle(throttle_time);
}

void GameSocketSession::throttle_if_overspent() {
    if (const auto overspent = requester_.overspent({Resource::cpu, Resource::sent}))
        throttle(std::min(overspent->wait, longest_throttle));
}

void GameSocketSession::throttle(Millis time) {
    Loop& loop = services_.live.loop;
    throttled_ = true;
    if (!throttle_timer_) throttle_timer_ = loop.make_timer();
    throttle_timer_->set(loop.now() + time, [this] {
        throttled_ = false;
        update_reading();
    });
    update_reading();
}

Result<> GameSocketSession::handle(const Json& json, size_t bytes) {
    const Overloaded dispatch{
        [this](const JoinMessage& message) { return join(message); },
        [&](const InputMessage& message) { return submit(message, bytes); },
        [this](const PreviewMessage& message) { return preview(message); },
        [this](PingMessage /*ping*/) {
            send(share(R"({"type":"pong"})"));
            throttle_if_overspent();
            return Result<>{};
        },
    };
    return std::visit(dispatch, TRY(read_message(json)));
}

Result<> GameSocketSession::submit(const InputMessage& message, size_t bytes) {
    if (!room_) return refuse(Code::bad_message, "join a game before sending inputs");
    TRY(check_budgets({Resource::cpu, Resource::sent, Resource::stored}));
    count_unanswered(+1);
    room_->submit(member_, message.seq, message.input);
    // An input's entry in the log is no longer than the message that carried it.
    if (member_->identity.seat) requester_.charge(Resource::stored, static_cast<int64_t>(bytes));
    return {};
}

Result<> GameSocketSession::preview(const PreviewMessage& message) {
    if (!room_) return refuse(Code::bad_message, "join a game before asking for a preview");
    if (!member_->identity.seat) return refuse(Code::forbidden, "only a game's player may ask for a preview");
    const Match& match = room_->queue().tentative();
    if (match.mode().preview == nullptr) return refuse(Code::bad_input, "{} has no preview", match.mode().id);
    TRY(check_budgets({Resource::cpu, Resource::sent}));

    std::optional<Result<Preview>> answer;
    // In the room, which sets the game aside if its rules throw.
    room_->modify([&](CommitQueue& /*queue*/, RoomMembers& /*members*/) {
        answer = match.mode().preview(*match.position(), message.inputs);
    });
    if (answer) answer_preview(message.id, *std::move(answer), match.position());
    return {};
}

void GameSocketSession::answer_preview(PreviewId id, Result<Preview> answer, PositionPtr from) {
    count_unanswered(+1);
    Task deliver = [weak = weak_from_this(), id, answer = std::move(answer), from = std::move(from)]() mutable {
        const auto self = weak.lock();
        if (!self) return;
        // A move that was undone must stay unseen, since it may have drawn new cubes.
        if (answer && self->room_->queue().committed().position() != from)
            answer = refuse(Code::unavailable, "the game is no longer as it was when this preview was asked for");
        if (!answer) self->note_refusal(answer.error());
        self->send(answer ? preview_message(id, self->room_->queue().committed().version(), *answer)
                          : error_message(answer.error(), std::nullopt, id));
        self->count_unanswered(-1);
    };
    if (!room_) {
        deliver();
        return;
    }
    room_->modify([&](CommitQueue& queue, RoomMembers& /*members*/) {
        queue.push(CommitQueue::AfterCommit{std::move(deliver)});
    });
}

Result<> GameSocketSession::check_budgets(std::initializer_list<Resource> resources) {
    auto overspent = requester_.overspent(resources);
    if (!overspent) return {};
    count_over_limit();
    return tl::unexpected(std::move(overspent->error));
}

Result<> GameSocketSession::join(JoinMessage message) {
    if (room_) return refuse(Code::bad_message, "this connection has already joined a game");
    socket_.ping();
    since_ = message.since;
    sign_outs_ = services_.rooms.sign_outs_from_now();
    // Reading goes on, so that a client that leaves is noticed, and its game is not loaded.
    joining_ = true;
    Task check = [&services = services_, weak = weak_from_this(), visitor = requester_, user = proxy_user_,
                  message = std::move(message)] {
        if (weak.expired()) return;
        const CpuMeter meter{visitor};
        services.live.loop.post([weak, admission = admit(services, visitor.address, user, message)] {
            if (const auto self = weak.lock()) self->on_admission(admission);
        });
    };
    services_.admissions.post(requester_.address, requester_.player, std::move(check));
    return {};
}

Result<GameSocketSession::Admission> GameSocketSession::admit(const GameSocketServices& services,
                                                              const std::string& address,
                                                              const std::optional<Identity>& proxy_user,
                                                              const JoinMessage& message) {
    try {
        Caller caller = services.identify(message.token);
        caller.drop_player_unless(proxy_user);
        if (!services.public_reads && !caller.player && !caller.has_admin_token)
            return refuse(Code::unauthorized, Reason{"sign_in_required"},
                          "this site is private, so joining a game needs a player's token");
        const GameInfo game = TRY(services.game_queries.find(caller, message.game));
        const auto seat = caller.player && !message.watch ? game.seat_of(caller.player->key) : std::nullopt;
        Requester requester = services.request_budgets.requester(address, caller.player ? caller.player->id : "");
        const bool is_uncounted = caller.player && (caller.player->bot || caller.player->banned);
        return Admission{game.key,
                         {seat, caller.key(), caller.token_hash, std::move(requester), is_uncounted},
                         game.sealed(services.live.loop.wall_time()),
                         game.seats};
    } catch (const StoreError& error) {
        return refuse(Code::unavailable, "the game cannot be read just now: {}", error.what());
    }
}

void GameSocketSession::on_admission(const Result<Admission>& admission) {
    if (!admission) {
        finish_joining(tl::unexpected(admission.error()));
        return;
    }
    sealed_ = admission->sealed;
    const Requester& joiner = admission->identity.requester;
    requester_ = services_.move_budgets.requester(joiner.address, joiner.player);
    if (const auto overspent = requester_.overspent({Resource::cpu, Resource::sent})) {
        finish_joining(tl::unexpected(overspent->error));
        return;
    }
    const auto on_opened = [weak = weak_from_this(), admitted = *admission](const auto& opened) {
        if (const auto self = weak.lock())
            self->finish_joining(opened.map([&](const std::shared_ptr<Room>& room) { self->enter(room, admitted); }));
    };
    services_.rooms.open(admission->game, on_opened, {joiner, closed_.get_token()});
}

void GameSocketSession::enter(const std::shared_ptr<Room>& room, const Admission& admission) {
    if (sign_outs_.has_signed_out(admission.identity)) {
        on_disconnect(DisconnectReason::signed_out);
        return;
    }
    room_ = room;
    member_ = room->join(admission.identity, *this, admission.holders);
    join_timer_.reset();
}

void GameSocketSession::finish_joining(const Result<>& joined) {
    joining_ = false;
    sign_outs_ = {};
    if (!joined) decline(joined.error(), std::nullopt);
    close_if_overdue();
    release_held_message();
}

void GameSocketSession::close_if_overdue() {
    // A join under way is let finish: the wait for a slow disk or a long log is not the client's fault.
    if (join_overdue_ && !joining_ && !room_) socket_.close(policy_violation, "no game was joined in time");
}

void GameSocketSession::send(SharedText message) {
    requester_.charge(Resource::sent, std::ssize(*message));
    socket_.send(std::move(message));
}

void GameSocketSession::charge_time_since(Instant began) {
    // The loop never blocks, so elapsed time is close to its CPU time, and takes no system call to read.
    requester_.charge(Resource::cpu, std::chrono::ceil<Micros>(services_.live.loop.now() - began).count());
}

void GameSocketSession::decline(Error error, std::optional<Seq> seq) {
    count_unanswered(+1);
    if (room_)
        room_->refuse(member_, std::move(error), seq);
    else
        on_refusal(error, seq);
}

void GameSocketSession::on_snapshot(const Snapshot& snapshot) {
    const Instant began = services_.live.loop.now();
    send(snapshot_message(snapshot, std::exchange(since_, std::nullopt), sealed_));
    charge_time_since(began);
}

void GameSocketSession::on_update(Update& update, std::optional<Seat> seat, std::optional<Seq> ack) {
    // A player who is over a budget has their inputs refused, but a spectator can only be sent away.
    if (!seat && requester_.overspent({Resource::sent})) {
        socket_.close(try_again_later, "the budget for downloads is used up");
        return;
    }
    const Instant began = services_.live.loop.now();
    send(update_message(update, seat, ack));
    if (seat) charge_time_since(began);
    if (ack) count_unanswered(-1);
}

void GameSocketSession::on_refusal(const Error& error, std::optional<Seq> seq) {
    note_refusal(error);
    send(error_message(error, seq));
    count_unanswered(-1);
}

void GameSocketSession::note_refusal(const Error& error) {
    services_.live.metrics.note_refusal(error.code);
    throttle_if_overspent();
}

void GameSocketSession::on_achievement(const Achievement& achievement) {
    send(achievement_message(achievement));
}

void GameSocketSession::on_disconnect(DisconnectReason why) {
    switch (why) {
        case DisconnectReason::taken_over: socket_.close(4001, "another connection took the seat"); break;
        case DisconnectReason::signed_out: socket_.close(4002, "signed out"); break;
        case DisconnectReason::erased: socket_.close(4004, "the game was erased"); break;
        case DisconnectReason::set_aside: socket_.close(4005, "the game was set aside after a fault"); break;
        case DisconnectReason::out_of_memory: socket_.close(try_again_later, "the server is out of memory"); break;
    }
}

void GameSocketSession::count_unanswered(int change) {
    unanswered_ += change;
    update_reading();
}

void GameSocketSession::update_reading() {
    socket_.set_reading(!held_message_ && !throttled_ && unanswered_ < max_unanswered);
}

}  // namespace arcade
