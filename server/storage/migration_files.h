#pragma once

#include "base/embedded.h"

namespace arcade {

/// Everything in migrations/, for both databases.
EmbeddedFiles migration_files();

}  // namespace arcade
