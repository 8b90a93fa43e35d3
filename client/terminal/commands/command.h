#pragma once

#include <memory>
#include <string>
#include <vector>

#include "games/biquadris/inputs.h"

namespace arcade::biquadris::terminal {

enum class Verb { play, force, restart, resign, sequence, norandom, random, rename, define, call, help, quit };

/// What a word means, and then what was typed with it.
struct Command {
    Verb verb;
    Input input = Hold{};  ///< For `play` and `force`.
    /// An input that has its own `times` runs once.
    int repeats = 1;
    std::vector<std::string> arguments{};
    /// A macro's commands, as they were when it was defined. So renaming cannot break it, nor can it reach itself.
    std::shared_ptr<const std::vector<Command>> body{};
    /// How many commands one run of it comes to, files aside.
    int size = 1;
};

}  // namespace arcade::biquadris::terminal
