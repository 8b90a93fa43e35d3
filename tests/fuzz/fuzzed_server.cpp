#include "fuzz/fuzzed_server.h"

#include <array>
#include <condition_variable>
#include <future>
#include <mutex>

#include "fuzz/targets.h"
#include "live/drivers/bot_driver.h"

namespace arcade {
namespace {

/// Checks and counts what a session sends.
class CountingSocket final : public WebSocket {
public:
    void send(SharedText message) override {
        const Result<JsonDocument> document = JsonDocument::parse(*message);
        require(document.has_value(), "every message is JSON");
        const Json json = document->root();
        const std::string_view type = json["type"].string().value_or("");
        if (type == "notice" || (type == "update" && !json["ack"])) return;
        const std::scoped_lock lock{mutex_};
        ++answers_;
        changed_.notify_one();
    }
    void set_reading(bool wanted) override {
        const std::scoped_lock lock{mutex_};
        reading_ = wanted;
        changed_.notify_one();
    }
    void close(uint16_t /*code*/, std::string_view /*reason*/) override {}
    void ping() override {}
    Millis round_trip() const override { return {}; }
    Millis since_last_received() override { return {}; }
    bool has_unread() const override { return false; }

    /// Returns how many there have been. One that never comes shows up as libFuzzer's timeout.
    size_t await_answers(size_t count) {
        std::unique_lock lock{mutex_};
        changed_.wait(lock, [&] { return answers_ >= count && reading_; });
        return answers_;
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    size_t answers_ = 0;
    bool reading_ = true;
};

/// One is written from right to left, and one is told from its neighbours by its script.
Languages some_languages() {
    static constexpr std::array files{
        EmbeddedFile{"server-messages.json",
                     R"({"ar":{"{mode} race":"سباق {mode}"},"de":{"{mode} race":"{mode}-Rennen"},"zh-Hans":{}})"}};
    return value_of(Languages::read(files));
}

/// Starts the work on the loop, and waits for what it passes to its callback.
template <class Value, class Start>
Value await_callback(Loop& loop, const Start& start) {
    const auto promise = std::make_shared<std::promise<Value>>();
    auto awaited = promise->get_future();
    run_and_wait(loop, [&] { start([promise](Value value) { promise->set_value(std::move(value)); }); });
    return awaited.get();
}

}  // namespace

FuzzedServer& FuzzedServer::shared() {
    static FuzzedServer server;
    return server;
}

FuzzedServer::FuzzedServer()
    : services_{database_,
                loop_,
                game_workers_,
                standard_catalog(),
                {.modes = ModeSettings{standard_catalog()}, .languages = some_languages()}},
      socket_services_{.live = services_.live,
                       .rooms = services_.rooms,
                       .game_queries = services_.game_queries,
                       .request_budgets = no_budgets_,
                       .move_budgets = no_budgets_,
                       .identify = [this](std::string_view token) { return services_.accounts.identify(token); }},
      api_{services_,
           {request_workers_, request_workers_, request_workers_, request_workers_},
           {.limits = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
            .trusted_proxies = {AddressRange::parse("10.0.0.0/8").value()},
            .admin_token = [] { return "ADMIN"; }}} {
    services_.drivers.add(bot_driver_kind(loop_, game_workers_));
}

FuzzedServer::~FuzzedServer() {
    request_workers_.stop();
    game_workers_.stop();
    loop_.stop();
}

std::string FuzzedServer::with_real_names(std::string_view input, std::string_view mode) {
    const ConfiguredMode& standard = *value_of(services_.config.modes.find("blockshift"));
    const ConfiguredMode& chosen = *services_.config.modes.find(mode).value_or(&standard);

    const auto new_player = [&] { return value_of(services_.accounts.create(std::nullopt, false)); };
    std::optional<SignedIn> made_owner;
    const auto owner = [&]() -> const SignedIn& { return made_owner ? *made_owner : made_owner.emplace(new_player()); };
    std::optional<Group> made_group;
    const auto group = [&]() -> const Group& {
        if (!made_group) made_group = value_of(services_.groups.create(owner().player, "Club", {}));
        return *made_group;
    };

    std::string text{input};
    const auto replace = [&](std::string_view name, const std::function<std::string()>& make) {
        size_t at = text.find(name);
        if (at == std::string::npos) return;
        for (const std::string value = make(); at != std::string::npos; at = text.find(name, at + value.size()))
            text.replace(at, name.size(), value);
    };
    replace("TOKEN", [&] { return owner().token; });
    replace("PLAYER", [&] { return owner().player.id; });
    replace("STRANGER", [&] { return new_player().token; });
    replace("ENDED", [&] { return ended_game(owner(), chosen); });
    replace("GAME",
            [&] { return value_of(services_.game_factory.create(owner().player, chosen, CustomOptions{})).info.id; });
    replace("CHALLENGE", [&] { return value_of(services_.challenges.create(owner().player, standard, {}, {})).id; });
    replace("RACE", [&] {
        const Race race = value_of(services_.races.create(owner().player, standard, std::nullopt, {}, {}));
        value_of(services_.races.join(race, owner().player));
        return race.id;
    });
    replace("GROUP", [&] { return group().id; });
    replace("INVITE", [&] { return group().invite; });
    return text;
}

std::string FuzzedServer::ended_game(const SignedIn& owner, const ConfiguredMode& mode) {
    const GameSnapshot game = value_of(services_.game_factory.create(owner.player, mode, CustomOptions{}));
    Random random{"seed", "bot"};
    std::vector<std::string> inputs = game.match.position()->plan(Bot::random, random).inputs;
    inputs.emplace_back(R"({"kind":"resign"})");

    std::vector messages{fmt::format(R"({{"type":"join","game":"{}","token":"{}"}})", game.info.id, owner.token)};
    for (const std::string& input : inputs)
        messages.push_back(fmt::format(R"({{"type":"input","seq":{},"input":{}}})", messages.size(), input));
    converse(messages);
    require(value_of(services_.game_queries.find_even_if_sealed(game.info.id)).status != Status::playing,
            "a resignation ends a game");
    return game.info.id;
}

void FuzzedServer::converse(std::span<const std::string> messages) {
    CountingSocket socket;
    auto session =
        run_and_wait(loop_, [&] { return std::make_shared<GameSocketSession>(socket_services_, socket, ""); });
    size_t sent = 0;
    for (const std::string& message : messages) {
        run_and_wait(loop_, [&] { session->on_text(message); });
        socket.await_answers(++sent);
    }
    run_and_wait(loop_, [&] { session.reset(); });
    require(socket.await_answers(sent) == sent, "each message gets exactly one answer");
}

Response FuzzedServer::answer(const Request& request) {
    return await_callback<Response>(loop_, [&](Respond respond) { api_.handle(request, std::move(respond)); });
}

std::optional<BodyPart> FuzzedServer::next_part(const Response& response) {
    return await_callback<std::optional<BodyPart>>(loop_, response.parts);
}

}  // namespace arcade
