#include "rules/opponent.h"

#include "base/text.h"

namespace arcade {

std::string_view name_of(Opponent opponent) {
    switch (opponent) {
        case Opponent::hotseat: return "hotseat";
        case Opponent::invite: return "invite";
        case Opponent::bot: return "bot";
        case Opponent::anyone: break;
    }
    return "anyone";
}

Result<Opponent> parse_opponent(std::string_view text) {
    for (const Opponent opponent : {Opponent::hotseat, Opponent::invite, Opponent::bot, Opponent::anyone})
        if (equal_ignoring_case(trimmed(text), name_of(opponent))) return opponent;
    return refuse(Code::bad_input, "opponent must be hotseat, invite, bot or anyone, not {}", quoted(text));
}

}  // namespace arcade
