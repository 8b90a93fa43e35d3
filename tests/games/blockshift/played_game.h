#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "games/blockshift/modes.h"
#include "support/results.h"

namespace arcade::blockshift {

using nlohmann::json;
using Rows = std::vector<std::string>;

inline JsonDocument document_of(const json& value) {
    return parsed(value.dump());
}

/// What a custom game is made from.
struct Custom {
    std::string mode = "blockshift";
    json tuning{};
    json setup{};
    std::string seed = "seed";
    std::optional<std::string> shared_seed{};
};

inline Mode mode_named(std::string_view id) {
    const std::vector<Mode> all = modes();
    return all.at(std::ranges::find(all, id, &Mode::id) - all.begin());
}

inline Result<PositionPtr> start_of(const Custom& custom) {
    const Mode mode = mode_named(custom.mode);
    const Tuning tuning = TRY(Tuning{mode.knobs}.with(document_of(custom.tuning).root().named("tuning")));
    return mode.start(
        {tuning, custom.shared_seed.value_or(custom.seed), custom.seed, document_of(custom.setup).root()});
}

/// A game played through its JSON, as the engine plays it. A refusal or a broken invariant throws.
class PlayedGame {
public:
    explicit PlayedGame(const Custom& custom = {}) : mode_{custom.mode}, history_{value_of(start_of(custom))} {}

    const Position& position() const { return *history_.back(); }
    const std::vector<PositionPtr>& history() const { return history_; }

    PlayedGame& send(const json& input, Millis now = {}) {
        if (input["kind"] == "wait") return wait();
        return step_to(value_of(position().apply(1, document_of(input).root(), now)).position);
    }

    PlayedGame& send_all(const json& inputs) {
        for (const json& input : inputs) send(input);
        return *this;
    }

    PlayedGame& move(int pusher, const char* dir) { return send({{"kind", "move"}, {"pusher", pusher}, {"dir", dir}}); }
    PlayedGame& place(int pusher, int slot) { return send({{"kind", "place"}, {"pusher", pusher}, {"slot", slot}}); }
    PlayedGame& action() { return send({{"kind", "action"}}); }
    PlayedGame& destroy(int x, int y) { return send({{"kind", "destroy"}, {"x", x}, {"y", y}}); }
    PlayedGame& destroy_pusher(int pusher) { return send({{"kind", "destroy_pusher"}, {"pusher", pusher}}); }
    PlayedGame& wait() { return step_to(position().expire()); }
    PlayedGame& resign() { return step_to(position().resign(1)); }
    /// A whole turn in which nothing is pushed.
    PlayedGame& pass() { return action().destroy_pusher(1).destroy_pusher(2).wait(); }

    PlayedGame& play_out(Bot bot, std::string_view seed = "bot") {
        Random random{seed, "bot"};
        while (!position().outcome().over) {
            const auto inputs = position().plan(bot, random).inputs;
            if (inputs.empty()) wait();
            for (const std::string& input : inputs) send(json::parse(input));
        }
        return *this;
    }

    /// "code: message", or "accepted".
    std::string answer_to(std::string_view input) const {
        const auto result = position().apply(1, value_of(JsonDocument::parse(input)).root(), {});
        return result ? "accepted" : fmt::format("{}: {}", name_of(result.error().code), result.error().message);
    }

    static json state_of(const Position& position, const View& view = {}) {
        return json::parse(json_text([&](JsonWriter& out) { position.write_state(out, view); }));
    }

    static json events_of(const Position& position) {
        return json::parse(json_text([&](JsonWriter& out) { position.write_events(out, {}); }));
    }

    json state() const { return state_of(position()); }
    Rows board() const { return state()["board"]; }
    int slot(int pusher) const { return state()["pushers"][pusher - 1]["slot"]; }
    Points score() const { return position().outcome().scores[0]; }
    json events() const { return events_of(position()); }

    /// One field of each of the last step's events, or of those of one kind.
    json fields(const std::string& field, const std::string& kind = "") const {
        json found = json::array();
        for (const json& event : events())
            if (kind.empty() || event["kind"] == kind) found.push_back(event[field]);
        return found;
    }

    json points() const { return fields("points", "score"); }

    json review() const {
        return json::parse(json_text([&](JsonWriter& out) { mode_named(mode_).write_review(out, history_); }));
    }

private:
    PlayedGame& step_to(PositionPtr next) {
        if (const auto broken = next->violation(position())) throw std::logic_error(*broken);
        history_.push_back(std::move(next));
        return *this;
    }

    std::string mode_;
    std::vector<PositionPtr> history_;
};

}  // namespace arcade::blockshift
