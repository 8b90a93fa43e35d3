#pragma once

#include <string_view>

#include "base/result.h"
#include "rules/vocabulary.h"

namespace arcade {

/// Who plays the second seat of a two-player game.
enum class Opponent {
    hotseat,  ///< Nobody else: the rules apply every input to whoever is to move.
    invite,   ///< Whoever brings the invitation.
    bot,
    anyone,  ///< The next player who asks for the same game.
};

inline constexpr Seat host_seat = 1;
inline constexpr Seat guest_seat = 2;

/// Whether a game begins with its second seat empty.
constexpr bool is_awaited(Opponent opponent) {
    return opponent == Opponent::invite || opponent == Opponent::anyone;
}

std::string_view name_of(Opponent opponent);
Result<Opponent> parse_opponent(std::string_view text);

}  // namespace arcade
