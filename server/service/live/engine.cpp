#include "service/live/engine.h"

#include "base/log.h"

namespace arcade {
namespace {

Result<LoadedGame> rebuild(const Catalog& catalog, const StoredGame& stored) {
    Replay replay = TRY(stored.replay());
    Match match = TRY(verify(catalog, replay));
    return LoadedGame{stored, std::move(replay), std::move(match)};
}

}  // namespace

Result<LoadedGame> Engine::load(GameKey game) const {
    std::optional<StoredGame> stored;
    try {
        stored = store.load(game);
    } catch (const StoreError& error) {
        return refuse(Code::unavailable, "the game cannot be read just now: {}", error.what());
    }
    if (!stored) return refuse(Code::not_found, "the game has been erased");

    Result<LoadedGame> loaded = rebuild(catalog, *stored);
    if (loaded) return loaded;
    logs::error("a game's log does not replay, and is set aside",
                {{"game", stored->info.id}, {"cause", loaded.error().message}});
    metrics.note_set_aside();
    store.set_aside(game);
    return refuse(Code::not_found, "the game's record is damaged, and has been set aside");
}

}  // namespace arcade
