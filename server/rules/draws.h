#pragma once

#include <memory>
#include <vector>

#include "rules/color.h"
#include "rules/random.h"

namespace arcade {

/// One of the first `colors` colours, each equally likely.
Color random_color(Random& random, int colors);

/// The colours of new pieces: those that a custom game scripts, in order, and then random ones.
class Draws {
public:
    Draws(const Random& random, int colors, std::vector<Color> script = {});

    Color next();

private:
    Random random_;
    int colors_;
    /// Shared, so that copying a state never copies it. Null without a script.
    std::shared_ptr<const std::vector<Color>> script_;
    size_t scripted_so_far_ = 0;
};

}  // namespace arcade
