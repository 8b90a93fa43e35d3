#pragma once

#include <optional>
#include <vector>

#include "base/time.h"
#include "games/biquadris/block.h"
#include "rules/opponent.h"
#include "rules/tuning.h"

namespace arcade::biquadris {

enum class Skill { easy = 1, fair, best };

/// What stays the same throughout one game.
struct Settings {
    Settings(const Tuning& tuning, Opponent against);

    bool hotseat() const { return opponent == Opponent::hotseat; }
    int star_column() const { return width / 2; }
    /// On the smallest boards it has no cells.
    Area blind_area() const;

    Opponent opponent;
    int width;
    int height;
    Level start_level;
    bool hold;
    std::optional<Millis> turn_time;  ///< Only against anyone.
    std::optional<int> blocks_each;   ///< Only against the bot.
    Skill bot_skill;

    Millis move_time;
    Millis drop_time;
    Millis score_time;
    Millis fall_time;
    Millis star_time;
    Millis special_time;
};

std::vector<Knob> knobs();

}  // namespace arcade::biquadris
