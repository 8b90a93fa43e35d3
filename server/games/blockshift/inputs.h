#pragma once

#include <variant>

#include "games/blockshift/pushers.h"

namespace arcade::blockshift {

struct Move {
    PusherNumber pusher;
    Turning turning;
};

struct Place {
    PusherNumber pusher;
    Slot slot;
};

struct StartAction {};

struct Destroy {
    Cell cell;
};

struct DestroyPusher {
    PusherNumber pusher;
};

using Input = std::variant<Move, Place, StartAction, Destroy, DestroyPusher>;

}  // namespace arcade::blockshift
