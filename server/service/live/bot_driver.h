#pragma once

#include <memory>

#include "base/executor.h"
#include "service/live/driver.h"

namespace arcade {

/// `{"kind": "bot"}`: a mode's greedy bot, at a pace that a person can follow. It thinks on the workers.
std::unique_ptr<DriverKind> bot_driver_kind(Loop& loop, Executor& workers);

}  // namespace arcade
