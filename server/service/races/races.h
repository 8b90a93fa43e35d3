#pragma once

#include <mutex>
#include <optional>
#include <string_view>
#include <vector>

#include "service/accounts/caller.h"
#include "service/accounts/names.h"
#include "service/games/game_factory.h"
#include "storage/race_store.h"

namespace arcade {

/// Lobbies, and the rounds that are dealt to them. Once a round is dealt its games are ordinary ones, with a
/// fixed `GameClock`.
class Races {
public:
    /// Make it before any room is opened, since it moves the clocks of the rounds that a stop interrupted.
    Races(Database& database, const LiveContext& live, RoomRegistry& rooms, const ModeSettings& modes,
          const Reloadable<NameRules>& names, const GameFactory& game_factory);

    Result<Race> create(const Player& host, const ConfiguredMode& configured, std::optional<std::string_view> title,
                        const Json& tuning, const Language& language);
    Result<Race> find(std::string_view id_or_code);
    Result<RaceStandings> standings(std::string_view id);
    std::vector<Race> of_player(const Player& player) { return store_.of_player(player.key, loop_.wall_time(), 10); }

    Result<> join(const Race& race, const Player& player);
    /// A player may remove themselves, and the host anyone. Their unfinished game is resigned.
    Result<> remove(const Caller& caller, const Race& race, const Player& player);

    /// These are for the host and the admin.
    Result<> change(const Caller& caller, const Race& race, std::optional<bool> locked,
                    std::optional<bool> board_hidden);
    /// Returns how many games it dealt. They count against `network`, the caller's, until they end.
    Result<int64_t> start(const Caller& caller, const Race& race, const std::string& network);
    Result<> stop(const Caller& caller, const Race& race);

    /// Keeps the clocks of running rounds going, for players who are not connected too, and ends any that has lasted
    /// too long. Call it every second.
    void keep_time();

private:
    struct StartedRound {
        std::string challenge;
        std::string network;
        Timestamp time;
    };

    int64_t unfinished_games_started_from(const std::string& network);
    void resign(std::vector<GameKey> games);

    RaceStore store_;
    Loop& loop_;
    RoomRegistry& rooms_;
    const ModeSettings& modes_;
    const Reloadable<NameRules>& names_;
    const GameFactory& game_factory_;
    std::mutex started_mutex_;
    /// Those that may still be running.
    std::vector<StartedRound> started_;
};

}  // namespace arcade
