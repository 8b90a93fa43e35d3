#include "service/races/races.h"

#include "base/crypto.h"
#include "base/text.h"
#include "service/challenges/challenges.h"
#include "service/races/race_codes.h"

namespace arcade {
namespace {

using namespace std::chrono_literals;

constexpr Millis race_life = 24h;
/// A round's games stay in memory until they end.
constexpr Millis longest_round = 2h;
/// A round's games need no connection to run, so the limit on connections does not bound them.
constexpr int max_games_of_network = max_racers;
/// The count of three, and time for the players to hear of it and connect.
constexpr Millis countdown = 3500ms;
constexpr Millis countdown_per_player = 3ms;
/// Every server notes each second that it is running, so a longer gap means that none was.
constexpr Millis longest_gap_in_a_cluster = 3s;

Result<> require_host(const Caller& caller, const Race& race) {
    if (caller.has_admin_token || (race.host && caller.key() == race.host->key)) return {};
    return refuse(Code::forbidden, "only the race's host may do that");
}

Result<Tuning> race_tuning(const ConfiguredMode& configured, const Json& overrides) {
    const std::optional<Racing>& racing = configured.mode->racing;
    if (!racing) return refuse(Code::bad_input, "{} cannot be raced", configured.mode->id);
    const JsonDocument standard = TRY(JsonDocument::parse(racing->standard));
    const Tuning usual = TRY(configured.tuning.with(standard.root()));
    Tuning tuning = TRY(usual.with(overrides));
    if (racing->check) TRY(racing->check(tuning));
    return tuning;
}

/// A timed game's progress is not stored, since it changes with no input.
int percent_of_time(const Race& race, Timestamp now) {
    const Result<JsonDocument> tuning = JsonDocument::parse(race.tuning);
    const int64_t length = tuning.value().root()["time_ms"].integer<int64_t>(1, max_score).value_or(0);
    if (length == 0 || !race.starts_at) return 0;
    return static_cast<int>(std::clamp<int64_t>(100 * (now - *race.starts_at - race.downtime).count() / length, 0, 99));
}

}  // namespace

Races::Races(Database& database, const LiveContext& live, RoomRegistry& rooms, const ModeSettings& modes,
             const Reloadable<NameRules>& names, const GameFactory& game_factory)
    : store_{database}, loop_{live.loop}, rooms_{rooms}, modes_{modes}, names_{names}, game_factory_{game_factory} {
    try {
        store_.note_downtime(loop_.wall_time(), live.store.cluster() != nullptr ? longest_gap_in_a_cluster : Millis{0});
    } catch (const StoreError&) {  // NOLINT(bugprone-empty-catch): a server must start on a full disk too.
    }
}

Result<Race> Races::create(const Player& host, const ConfiguredMode& configured, std::optional<std::string_view> title,
                           const Json& tuning, const Language& language) {
    const Timestamp now = loop_.wall_time();
    Race race{.id = new_id(), .host = host, .mode = std::string{configured.mode->id}, .expires_at = now + race_life};
    race.tuning = TRY(race_tuning(configured, tuning)).json();
    const std::string mode = language.translate(configured.mode->title);
    const std::string standard_title = language.translate("{mode} race", {{"mode", mode}});
    race.title = TRY(names_->accept_or("title", title, max_title_characters, standard_title));
    return store_.create(race, new_race_code, now);
}

Result<Race> Races::find(std::string_view id_or_code) {
    const std::optional<std::string> code = as_race_code(id_or_code);
    if (auto race = code ? store_.find_by_code(*code, loop_.wall_time()) : store_.find(id_or_code))
        return *std::move(race);
    return refuse(Code::not_found, Reason{"no_such_race"}, "there is no race {}", quoted(id_or_code));
}

Result<RaceStandings> Races::standings(std::string_view id) {
    std::optional<RaceStandings> found = store_.standings(id);
    if (!found) return refuse(Code::not_found, Reason{"no_such_race"}, "there is no race {}", quoted(id));
    const int timed = percent_of_time(found->race, loop_.wall_time());
    for (Racer& racer : found->racers)
        if (racer.game_id) racer.percent_played = racer.finished ? 100 : std::max(racer.percent_played, timed);
    return *std::move(found);
}

Result<> Races::join(const Race& race, const Player& player) {
    if (player.banned) return refuse(Code::forbidden, Reason{"banned"}, "a banned player cannot join a race");
    return store_.join(race.id, player.key, loop_.wall_time());
}

Result<> Races::remove(const Caller& caller, const Race& race, const Player& player) {
    const bool is_leaving = caller.key() == player.key;
    if (!is_leaving) TRY(require_host(caller, race));
    if (const auto game = TRY(store_.remove(race.id, player.key, !is_leaving))) resign({*game});
    return {};
}

Result<> Races::change(const Caller& caller, const Race& race, std::optional<bool> locked,
                       std::optional<bool> board_hidden) {
    TRY(require_host(caller, race));
    store_.change(race.id, locked, board_hidden);
    return {};
}

Result<int64_t> Races::start(const Caller& caller, const Race& race, const std::string& network) {
    TRY(require_host(caller, race));
    if (!race.host) return refuse(Code::conflict, "this race's host has been erased");
    TRY(require_no_running_round(race));
    if (unfinished_games_started_from(network) >= max_games_of_network)
        return refuse(Code::rate_limited, "the rounds started from this address have {} or more unfinished games",
                      max_games_of_network);
    const ConfiguredMode* configured = TRY(modes_.find(race.mode));
    const Timestamp now = loop_.wall_time();
    const Challenge round{.id = new_id(),
                          .maker = *race.host,
                          .mode = race.mode,
                          .title = race.title,
                          .tuning = race.tuning,
                          .seed = new_secret(),
                          .created_at = now,
                          .race = race.id};
    const GameSnapshot game = TRY(game_factory_.prepare(*configured, round));
    const auto start_time = [this](int64_t players) {
        return loop_.wall_time() + countdown + countdown_per_player * players;
    };
    const int64_t games = TRY(store_.start_round(race.id, {round, game.info, start_time, now + race_life}));
    const std::scoped_lock lock{started_mutex_};
    std::erase_if(started_, [&](const StartedRound& started) { return started.time < now - longest_round; });
    started_.push_back({round.id, network, now});
    return games;
}

int64_t Races::unfinished_games_started_from(const std::string& network) {
    std::vector<std::string> challenges;
    {
        const std::scoped_lock lock{started_mutex_};
        for (const StartedRound& round : started_)
            if (round.network == network) challenges.push_back(round.challenge);
    }
    int64_t total = 0;
    for (const std::string& challenge : challenges) {
        const int64_t games = std::ssize(store_.unfinished_games(challenge));
        total += games;
        if (games > 0) continue;
        // So that the store is not asked about it again.
        const std::scoped_lock lock{started_mutex_};
        std::erase_if(started_, [&](const StartedRound& round) { return round.challenge == challenge; });
    }
    return total;
}

Result<> Races::stop(const Caller& caller, const Race& race) {
    TRY(require_host(caller, race));
    resign(store_.unfinished_games(race.challenge.value_or("")));
    return {};
}

void Races::keep_time() {
    rooms_.load_race_games();
    store_.note_running(loop_.wall_time());
    resign(store_.unfinished_games_from_before(loop_.wall_time() - longest_round));
}

void Races::resign(std::vector<GameKey> games) {
    if (games.empty()) return;
    // If this is lost to a crash, the games still end when their clocks run out.
    loop_.post([&rooms = rooms_, games = std::move(games)] {
        for (const GameKey game : games) rooms.resign(game, host_seat);
    });
}

}  // namespace arcade
