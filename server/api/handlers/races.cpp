#include "api/handlers/handlers.h"
#include "api/http/csv.h"
#include "api/http/race_formats.h"
#include "service/races/race_codes.h"

namespace arcade::handlers {
namespace {

/// What the host is charged for each game that a round deals: its rows, and a log that the clock alone can fill.
constexpr int64_t bytes_per_game = 1000;

/// Answers with `use(race)`, for the race that the path names. A code is short enough to guess, so wrong ones are
/// limited.
Reply with_race(RequestContext& context, Races& races, AddressLimits& limits,
                const std::function<Reply(const Race&)>& use) {
    const bool is_code = as_race_code(context.id()).has_value();
    const std::string network = network_of(context.client);
    if (const auto wait = is_code ? limits.race_codes.spend(network, context.clock.now()) : std::nullopt)
        return problem({Code::rate_limited, "too many wrong codes have come from this address; use the race's link",
                        Reason{"too_many_race_codes"}},
                       *wait);
    const Race race = TRY(races.find(context.id()));
    if (is_code) limits.race_codes.refund(network);
    return use(race);
}

Reply race_reply(RequestContext& context, Races& races, const Race& race) {
    return json_response(200, race_json(TRY(races.standings(race.id)), {}, context.now()));
}

}  // namespace

Reply create_race(RequestContext& context, const ModeSettings& modes, const Reloadable<Site>& site, Races& races,
                  const Language& language) {
    const Json body = TRY(context.body({"mode", "title", "tuning"}));
    const std::string_view mode = TRY(body["mode"].string());
    const ConfiguredMode* configured = TRY(modes.choose(mode));
    TRY(site->require_enabled(*configured->mode));
    const auto title = TRY(optional_string(body["title"]));
    Race race = TRY(races.create(context.player(), *configured, title, body["tuning"], language));
    return json_response(201, race_json({std::move(race)}, {}, context.now()));
}

Reply list_my_races(RequestContext& context, Races& races) {
    return ok([&](JsonWriter& out) {
        out.key("races").objects(races.of_player(context.player()), [&](const Race& race) {
            out.field("id", race.id)
                .field("code", race.code)
                .field("mode", race.mode)
                .field("title", race.shown_title());
            out.field("status", name_of(race.status))
                .field("hosting", race.host && race.host->key == context.player().key);
        });
    });
}

Reply show_race(RequestContext& context, Races& races, AddressLimits& limits) {
    return with_race(context, races, limits, [&](const Race& race) -> Reply {
        const bool as_csv = TRY(wants_csv(context));
        const RaceStandings standings = TRY(races.standings(race.id));
        if (as_csv) return csv_response("race-" + race.code, race_csv(standings));
        return json_response(200,
                             race_json(standings, context.request.parameter("player").value_or(""), context.now()));
    });
}

Reply stream_race(RequestContext& context, Races& races, AddressLimits& limits, LiveStreams& streams) {
    return with_race(context, races, limits, [&](const Race& race) {
        const auto read = [&races, &clock = context.clock, id = race.id]() -> Result<StreamContent> {
            const auto standings = std::make_shared<const RaceStandings>(TRY(races.standings(id)));
            const int64_t stage =
                int64_t{2} * standings->race.round + (standings->race.status == RaceStatus::over ? 1 : 0);
            return StreamContent{[standings, &clock](std::string_view viewer) {
                                     return race_json(*standings, viewer, clock.wall_time());
                                 },
                                 stage};
        };
        return streams.open(context, {"race/" + race.id, read},
                            std::string{context.request.parameter("player").value_or("")});
    });
}

Reply change_race(RequestContext& context, Races& races, AddressLimits& limits) {
    return with_race(context, races, limits, [&](const Race& race) -> Reply {
        const Json body = TRY(context.body({"locked", "board_hidden"}));
        const auto locked = TRY(optional_boolean(body["locked"]));
        const auto board_hidden = TRY(optional_boolean(body["board_hidden"]));
        TRY(races.change(context.caller, race, locked, board_hidden));
        return race_reply(context, races, race);
    });
}

Reply join_race(RequestContext& context, Races& races, AddressLimits& limits) {
    return with_race(context, races, limits, [&](const Race& race) -> Reply {
        constexpr size_t most_listed = 100;
        TRY(context.body({}));
        TRY(races.join(race, context.player()));
        const RaceStandings standings = TRY(races.standings(race.id));
        const bool is_large = standings.racers.size() > most_listed;
        return json_response(200, race_json(standings, is_large ? context.player().id : "", context.now()));
    });
}

Reply remove_racer(RequestContext& context, Accounts& accounts, Races& races, AddressLimits& limits) {
    return with_race(context, races, limits, [&](const Race& race) -> Reply {
        return races.remove(context.caller, race, TRY(accounts.find(context.arguments.back()))).map(no_content);
    });
}

Reply start_race(RequestContext& context, Races& races, AddressLimits& limits) {
    return with_race(context, races, limits, [&](const Race& race) -> Reply {
        TRY(context.body({}));
        const std::string network = network_of(context.client);
        if (const auto wait = limits.race_rounds.spend(network, context.clock.now()))
            return problem({Code::rate_limited, "too many rounds have been started from this address"}, *wait);
        const Result<int64_t> games = races.start(context.caller, race, network);
        if (!games) limits.race_rounds.refund(network);
        context.requester.charge(Resource::stored, bytes_per_game * TRY(games));
        return race_reply(context, races, race);
    });
}

Reply stop_race(RequestContext& context, Races& races, AddressLimits& limits) {
    return with_race(context, races, limits,
                     [&](const Race& race) { return races.stop(context.caller, race).map(no_content); });
}

}  // namespace arcade::handlers
