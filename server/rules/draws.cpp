#include "rules/draws.h"

#include <utility>

namespace arcade {

Color random_color(Random& random, int colors) {
    return all_colors[random.below(colors)];
}

Draws::Draws(const Random& random, int colors, std::vector<Color> script) : random_{random}, colors_{colors} {
    if (!script.empty()) script_ = std::make_shared<const std::vector<Color>>(std::move(script));
}

Color Draws::next() {
    if (script_ && scripted_so_far_ < script_->size()) return (*script_)[scripted_so_far_++];
    return random_color(random_, colors_);
}

}  // namespace arcade
