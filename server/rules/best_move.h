#pragma once

#include "base/json_writer.h"
#include "rules/vocabulary.h"

namespace arcade {

/// For a game's review: the first of the steps that scored most.
class BestMove {
public:
    void note(size_t version, Points points) {
        if (points <= points_) return;
        points_ = points;
        version_ = version;
    }

    /// Null if nothing scored.
    void write(JsonWriter& out) const {
        if (points_ == 0)
            out.value(nullptr);
        else
            out.object([&] { out.field("points", points_).field("version", version_); });
    }

private:
    Points points_ = 0;
    size_t version_ = 0;
};

}  // namespace arcade
