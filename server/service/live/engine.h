#pragma once

#include "base/executor.h"
#include "catalog/catalog.h"
#include "service/live/drivers.h"
#include "service/metrics.h"
#include "storage/store.h"

namespace arcade {

/// A stored game, rebuilt from its log.
struct LoadedGame {
    StoredGame stored;
    Replay replay;
    Match match;
};

/// What live matches run on. Tests give them a fake clock and a faulty store through this.
struct Engine {
    Loop& loop;
    Executor& workers;
    Store& store;
    const Catalog& catalog;
    Metrics& metrics;
    const Drivers* drivers = nullptr;

    /// Blocks. A log that will not replay is set aside, reported and answered `not_found`.
    Result<LoadedGame> load(GameKey game) const;
};

}  // namespace arcade
