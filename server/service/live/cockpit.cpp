#include "service/live/cockpit.h"

#include <utility>

#include "service/live/bot_driver.h"

namespace arcade {

void Cockpit::attend(bool game_is_open) {
    const bool plays_the_bot = game_.origin.opponent == Opponent::bot;
    if (!(game_.driver || plays_the_bot) || !kinds_ || !game_is_open || audience_.empty()) {
        driver_.reset();
        return;
    }
    if (!driver_) {
        driver_ = kinds_->start(plays_the_bot ? bot_opponent : *game_.driver, room_);
        if (!driver_) return;
        has_news_ = true;
    }
    if (std::exchange(has_news_, false)) driver_->on_settled();
    audience_.each([&](Member& member) {
        if (std::exchange(member.greeted, true)) return;
        if (const Notice greeting = driver_->greeting()) member.listener->on_notice(greeting);
    });
}

}  // namespace arcade
