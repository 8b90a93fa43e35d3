#pragma once

#include <optional>
#include <string>

#include "base/files.h"

namespace arcade {

/// BLOCKSHIFT_ADMIN_TOKEN or, without it, a file in the data folder.
class AdminToken {
public:
    explicit AdminToken(const Path& data_folder);

    /// Makes the file if it is needed and not there.
    Result<std::string> ensure() const;
    /// Empty if the file has gone, and then no token is the admin's.
    std::string current() const;
    Result<std::string> rotate() const;

private:
    Path file_;
    std::optional<std::string> from_environment_;
};

}  // namespace arcade
