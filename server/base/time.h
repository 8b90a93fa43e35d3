#pragma once

#include <chrono>
#include <string>

namespace arcade {

/// A length of time, and also game time: how far into a game something happened.
using Millis = std::chrono::milliseconds;

/// A point on the monotonic clock, for deadlines and latencies.
using Instant = std::chrono::steady_clock::time_point;

/// A point on the wall clock, for what is stored and shown.
using Timestamp = std::chrono::sys_time<Millis>;

/// Such as "2026-03-29T01:00:00.000Z".
std::string rfc3339(Timestamp time);

}  // namespace arcade
