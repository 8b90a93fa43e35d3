#pragma once

#include "games/blockshift/state.h"

namespace arcade::blockshift {

/// The Resolution phase: the pushes, the loot, and then scoring and falling until the board is still.
void resolve(Step& turn);

}  // namespace arcade::blockshift
