#include "app/web_client.h"

namespace arcade {

Result<WebFolder> WebFolder::read(const Path& folder) {
    constexpr size_t max_file_bytes = size_t{16} << 20;
    if (!std::filesystem::exists(folder / "index.html"))
        return refuse(Code::not_found, "{} has no index.html; build the client with `npm run build`", folder.string());
    WebFolder web;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder})
        if (entry.is_regular_file())
            web.contents_[entry.path().lexically_relative(folder)] = TRY(read_file(entry.path(), max_file_bytes));
    return web;
}

std::vector<EmbeddedFile> WebFolder::files() const {
    std::vector<EmbeddedFile> files;
    files.reserve(contents_.size());
    for (const auto& [path, content] : contents_) files.push_back({path, content});
    return files;
}

}  // namespace arcade
