#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "storage/challenge_store.h"

namespace arcade {

inline constexpr int max_racers = 1000;

enum class RaceStatus { lobby, running, over };

/// A lobby whose players are dealt the same game, round after round. Each round is a challenge.
struct Race {
    std::string id{};
    std::string code{};
    /// None once they are erased.
    std::optional<Player> host{};
    std::string mode{};
    std::string title{};
    std::string tuning{};
    RaceStatus status = RaceStatus::lobby;
    int round = 0;
    /// These three are of the newest round.
    std::optional<std::string> challenge{};
    std::optional<Timestamp> starts_at{};
    Millis downtime{0};
    bool locked = false;
    bool board_hidden = false;
    /// When its code is free for another race, and it takes no more players or rounds.
    Timestamp expires_at{};

    std::string_view shown_title() const { return host && host->banned ? hidden_title : title; }
};

Result<> require_no_running_round(const Race& race);

struct Racer {
    std::string player_id{};
    std::string name{};
    /// None unless they were dealt into the newest round.
    std::optional<std::string> game_id{};
    Points score = 0;
    Points total = 0;
    int percent_played = 0;
    bool finished = false;
};

struct RaceStandings {
    Race race;
    /// In rank order, without the banned.
    std::vector<Racer> racers{};
    /// How many of them have yet to finish the round.
    int playing = 0;
    /// The ids of the players whom the host has removed.
    std::vector<std::string> removed{};
};

/// What a round is made from.
struct RoundDeal {
    Challenge challenge;
    /// Each racer gets a copy, with an id of its own.
    GameInfo game;
    /// When a round of this many players starts.
    std::function<Timestamp(int64_t players)> start_time;
    Timestamp race_expires_at;
};

/// Races, and who is in them. What returns a Result decides in its transaction, and may refuse.
class RaceStore {
public:
    explicit RaceStore(Database& database) : database_{database} {}

    /// Gives it the first code from `new_code` that no other race has, and returns it as stored.
    Result<Race> create(const Race& race, const std::function<std::string()>& new_code, Timestamp now);
    std::optional<Race> find(std::string_view id);
    std::optional<Race> find_by_code(std::string_view code, Timestamp now);
    std::optional<RaceStandings> standings(std::string_view id);
    /// Those that the player hosts or is in, and that have not expired. The one that was last active comes first.
    std::vector<Race> of_player(PlayerKey player, Timestamp now, int limit);
    void change(std::string_view id, std::optional<bool> locked, std::optional<bool> board_hidden);

    Result<> join(std::string_view id, PlayerKey player, Timestamp now);
    /// Returns the player's game of the newest round, if they have one. Those whom the host removes cannot come back.
    Result<std::optional<GameKey>> remove(std::string_view id, PlayerKey player, bool by_host);

    /// Deals the next round. Returns how many play in it.
    Result<int64_t> start_round(std::string_view id, const RoundDeal& deal);
    std::vector<GameKey> unfinished_games(std::string_view challenge);
    /// Those of all the rounds that started by then. Downtime moves a round's start on.
    std::vector<GameKey> unfinished_games_from_before(Timestamp start);

    /// Records that a server is running. It also closes the rounds whose last games were deleted or set aside.
    void note_running(Timestamp now);
    /// For a server that is starting. If none has been running for `longer_than`, the rounds' clocks leave that time
    /// out.
    void note_downtime(Timestamp now, Millis longer_than);

private:
    bool has_running_round();

    Database& database_;
};

}  // namespace arcade
