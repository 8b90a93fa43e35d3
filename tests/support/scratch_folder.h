#pragma once

#include "base/crypto.h"
#include "base/files.h"

namespace arcade {

class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directory(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const Path& path() const { return path_; }

private:
    Path path_ = std::filesystem::temp_directory_path() / ("blockshift-test-" + unpredictable_text(10));
};

}  // namespace arcade
