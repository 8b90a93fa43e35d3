#pragma once

#include <span>

#include "api/api.h"
#include "api/ws/game_socket_session.h"
#include "support/scratch_store.h"
#include "transport/event_loop.h"

namespace arcade {

/// The whole server but its sockets, with no limits but the fixed ones. It trusts 10.0.0.0/8 as its proxies.
class FuzzedServer {
public:
    static FuzzedServer& shared();
    ~FuzzedServer();

    /// Replaces each of these words with something that is made only if the text names it:
    /// - TOKEN and PLAYER: a new player's token and id. STRANGER: another player's token.
    /// - GAME and ENDED: a new and an ended game of theirs, in `mode`, or in Block Shift if there is no such mode.
    /// - CHALLENGE, RACE and GROUP: ones that they made. INVITE: that group's invitation.
    std::string with_real_names(std::string_view input, std::string_view mode);

    /// Sends the messages on a new connection, each once the one before is answered.
    void converse(std::span<const std::string> messages);
    Response answer(const Request& request);
    std::optional<BodyPart> next_part(const Response& response);

private:
    FuzzedServer();

    std::string ended_game(const SignedIn& owner, const ConfiguredMode& mode);

    ScratchFolder folder_;
    EventLoop loop_;
    // Apart, since a request may wait for its game to be loaded.
    ThreadPool request_workers_{1};
    ThreadPool game_workers_{1};
    SqliteDatabase database_{new_database(folder_), DiskSync::normal};
    Services services_;
    Budgets no_budgets_{loop_};
    GameSocketServices socket_services_;
    Api api_;
};

}  // namespace arcade
