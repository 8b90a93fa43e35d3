#pragma once

#include <algorithm>
#include <variant>
#include <vector>

#include "base/time.h"

// A game's events are a variant of structs. Those that take time to watch have a `duration`.
namespace arcade {

/// The events of one kind, in order.
template <class Kind, class Event>
std::vector<const Kind*> events_of(const std::vector<Event>& events) {
    std::vector<const Kind*> found;
    for (const Event& event : events)
        if (const auto* wanted = std::get_if<Kind>(&event)) found.push_back(wanted);
    return found;
}

template <class Kind, class Event>
bool any_event(const std::vector<Event>& events, auto&& test) {
    return std::ranges::any_of(events_of<Kind>(events), [&](const Kind* event) { return test(*event); });
}

/// How long the events take to play, one after another.
template <class Event>
Millis duration_of(const std::vector<Event>& events) {
    Millis total{0};
    const auto add = [&](const auto& kind) {
        if constexpr (requires { kind.duration; }) total += kind.duration;
    };
    for (const Event& event : events) std::visit(add, event);
    return total;
}

}  // namespace arcade
