#include "rules/timekeeper.h"

#include <array>

namespace arcade {
namespace {

std::string_view phase_name(Timekeeper::Phase phase) {
    return std::array{"ready", "playing", "paused", "over"}[static_cast<size_t>(phase)];
}

}  // namespace

Timekeeper::Timekeeper(std::optional<Millis> time) : phase_{time ? Phase::ready : Phase::playing} {
    if (time) clock_.emplace(*time);
}

Result<> Timekeeper::start(Millis now) {
    TRY(require(Phase::ready, "start"));
    phase_ = Phase::playing;
    clock_->start(now);
    return {};
}

Result<> Timekeeper::pause(Millis now) {
    TRY(require(Phase::playing, "pause"));
    phase_ = Phase::paused;
    ++pauses_;
    if (clock_) clock_->stop(now);
    return {};
}

Result<> Timekeeper::resume(Millis now) {
    TRY(require(Phase::paused, "resume"));
    phase_ = Phase::playing;
    if (clock_) clock_->start(now);
    return {};
}

Result<> Timekeeper::require(Phase needed, std::string_view input) const {
    if (is(needed)) return {};
    return refuse(Code::wrong_phase, "{} needs a game that is {}, and this one is {}", input, phase_name(needed),
                  phase_name(phase_));
}

Result<> Timekeeper::require_still_board(Millis now) const {
    const Millis wait = clock_ ? clock_->busy_for(clock_->reading(now)) : Millis{0};
    if (wait == Millis{0}) return {};
    return refuse(Code::busy, "the last move plays for another {} ms", wait.count());
}

void Timekeeper::occupy(Millis now, Millis duration) {
    if (clock_) clock_->occupy(now, duration);
}

std::optional<Millis> Timekeeper::reading(const View& view) const {
    if (!clock()) return std::nullopt;
    return view.time_left.value_or(clock_->stopped_reading());
}

void Timekeeper::write_fields(JsonWriter& out, const View& view) const {
    const std::optional<Millis> shown = reading(view);
    out.field("phase", phase_name(phase_)).field("busy_ms", shown ? clock_->busy_for(*shown) : Millis{0});
    out.field("pauses_left", clock_ ? std::optional{std::max(free_pauses - pauses_, 0)} : std::nullopt);
}

}  // namespace arcade
