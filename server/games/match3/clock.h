#pragma once

#include <algorithm>
#include <optional>

#include "base/time.h"

namespace arcade::match3 {

/// A timed game's clock. A move's events are measured on it too, so neither a pause nor a new connection cuts them
/// short.
class Countdown {
public:
    explicit Countdown(Millis time) : left_{time}, still_at_{time} {}

    void start(Millis now) { deadline_ = now + left_; }

    void stop(Millis now) {
        left_ = reading(now);
        deadline_.reset();
    }

    /// None while it stands.
    std::optional<Millis> deadline() const { return deadline_; }
    Millis reading(Millis now) const { return deadline_ ? *deadline_ - now : left_; }
    /// What it showed when it last stopped.
    Millis stopped_reading() const { return left_; }

    void occupy(Millis now, Millis duration) { still_at_ = reading(now) - duration; }
    /// How much longer the last move's events play, when the clock shows `reading`.
    Millis busy_for(Millis reading) const { return std::max(reading - still_at_, Millis{0}); }
    bool has_time_for_a_swap() const { return still_at_ > Millis{0}; }

private:
    Millis left_;
    Millis still_at_;
    std::optional<Millis> deadline_;
};

}  // namespace arcade::match3
