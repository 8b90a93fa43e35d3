#pragma once

#include <memory>

#include "terminal/options.h"
#include "terminal/table.h"

namespace arcade::biquadris::terminal {

/// A hot-seat game, played in this process.
Result<std::unique_ptr<Table>> open_local_table(const Options& options);

}  // namespace arcade::biquadris::terminal
