#pragma once

#include <algorithm>
#include <optional>

#include "base/time.h"

namespace arcade {

/// A timed game's clock. A move's events are measured on it too, so neither a pause nor a new connection cuts them
/// short.
class Countdown {
public:
    explicit Countdown(Millis time) : length_{time}, left_{time} {}

    void start(Millis now) { deadline_ = now + left_; }

    void stop(Millis now) {
        left_ = reading(now);
        deadline_.reset();
    }

    void extend(Millis more) {
        length_ += more;
        left_ += more;
        if (deadline_) *deadline_ += more;
    }

    /// None while it stands.
    std::optional<Millis> deadline() const { return deadline_; }
    Millis reading(Millis now) const { return deadline_ ? *deadline_ - now : left_; }
    /// What it showed when it last stopped.
    Millis stopped_reading() const { return left_; }
    /// How long it has run, when it shows `reading`.
    Millis elapsed(Millis reading) const { return length_ - reading; }

    void occupy(Millis now, Millis duration) { busy_until_ = elapsed(reading(now)) + duration; }
    /// How much longer the last move's events play, when the clock shows `reading`.
    Millis busy_for(Millis reading) const { return std::max(busy_until_ - elapsed(reading), Millis{0}); }
    bool has_time_for_a_move() const { return busy_until_ < length_; }

private:
    Millis length_;
    Millis left_;
    Millis busy_until_{0};
    std::optional<Millis> deadline_;
};

}  // namespace arcade
