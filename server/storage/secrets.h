#pragma once

#include <string>

#include "storage/database.h"

namespace arcade {

/// The store's secret for daily deals, made at first use.
std::string daily_secret(Database& database);

}  // namespace arcade
