#include "base/time.h"

#include <cctz/time_zone.h>

namespace arcade {

std::string rfc3339(Timestamp time) {
    return cctz::format("%Y-%m-%dT%H:%M:%E3SZ", time, cctz::utc_time_zone());
}

}  // namespace arcade
