#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/embedded.h"
#include "base/files.h"

namespace arcade {

/// The built browser client, embedded in the program.
EmbeddedFiles web_files();

/// A build of the client in a folder, read once, for working on it without relinking the server.
class WebFolder {
public:
    static Result<WebFolder> read(const Path& folder);

    /// They point into this object.
    std::vector<EmbeddedFile> files() const;

private:
    std::map<std::string, std::string> contents_;
};

}  // namespace arcade
