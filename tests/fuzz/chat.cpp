#include "base/unicode.h"
#include "fuzz/targets.h"
#include "support/matches.h"
#include "twitch/irc_message.h"

namespace arcade {
namespace {

std::optional<std::string> vote_in(std::string_view text, const Match& match) {
    return match.mode().read_chat(*match.position(), words_of(folded(text)));
}

/// Its board is fixed, so that the seeds can name legal swaps.
Match match_for_votes() {
    GameDefinition definition = definition_of(catalog_mode("match3"), "seed", R"({"width":4,"height":4})");
    definition.setup = R"({"board":["KBKG","BKGR","YWBR","RGYW"]})";
    Match match = start_match(definition);
    require(vote_in("b1 b2", match).has_value(), "a legal swap is a vote");
    return match;
}

}  // namespace

void fuzz_chat(std::string_view input) {
    static const Match match = match_for_votes();
    const IrcMessage message = IrcMessage::parse(input);
    const std::string_view voter = message.tag("user-id");
    require(voter.empty() || input.substr(0, input.find(' ')).find(voter) != std::string_view::npos,
            "only the tags can name the voter");
    if (const std::optional<std::string> vote = vote_in(message.text, match))
        require(match.submit(1, match.next_seq(1), parsed(*vote).root(), match.time()).has_value(),
                "every vote is a legal move");
}

}  // namespace arcade
