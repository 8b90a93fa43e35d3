#pragma once

#include <stdexcept>

namespace arcade {

/// The database could not do what was asked, and nothing of it was kept, unless the message says that it may have
/// been. Refusals are values; this is for faults.
class StoreError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace arcade
