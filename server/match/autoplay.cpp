#include "match/autoplay.h"

namespace arcade {
namespace {

/// Game time for each of the bot's inputs: a quick human.
constexpr Millis bot_pace{100};

class Autoplayer {
public:
    Autoplayer(Match match, const std::function<void(const Advance&)>& observe)
        : match_{std::move(match)}, observe_{observe} {}

    const Match& match() const { return match_; }

    Result<> follow(const Plan<std::string>& plan) {
        if (plan.inputs.empty()) return take(match_.expire());
        for (const std::string& text : plan.inputs) {
            if (match_.status() != Status::playing) break;
            const JsonDocument input = TRY(JsonDocument::parse(text));
            TRY(take(match_.submit(plan.seat, match_.next_seq(plan.seat), input.root(), match_.time() + bot_pace)));
        }
        return {};
    }

private:
    Result<> take(Result<Advance> next) {
        if (!next) return refuse(Code::bad_input, "the bot's input was refused: {}", next.error().message);
        if (const auto broken = next->match.position()->violation(*match_.position()))
            return refuse(Code::bad_input, "{} after {}", *broken, next->entry.input);
        if (observe_) observe_(*next);
        match_ = std::move(next->match);
        return {};
    }

    Match match_;
    const std::function<void(const Advance&)>& observe_;
};

}  // namespace

Autoplayed autoplay(Match match, Bot bot, Random random, const std::function<void(const Advance&)>& observe) {
    Autoplayer player{std::move(match), observe};
    Result<> sound;
    while (sound && player.match().status() == Status::playing)
        sound = player.follow(player.match().position()->plan(bot, random));

    Autoplayed played{.inputs = player.match().version(), .score = player.match().score()};
    if (!sound) played.violation = sound.error().message;
    return played;
}

}  // namespace arcade
