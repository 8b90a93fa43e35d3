#include <gtest/gtest.h>

#include "duel.h"
#include "games/biquadris/bots.h"

namespace arcade::biquadris {
namespace {

/// Player 2 is blinded and to move. `under_the_blind` is in each of the ten rows that it covers.
Duel blinded(const std::string& under_the_blind, Opponent opponent = Opponent::bot) {
    Rows stack(10, ".." + under_the_blind + "..");
    stack.insert(stack.end(), 3, "L.LLLLLLLLL");
    Duel duel{{.opponent = opponent, .first_stack = two_rows_short_of_an_o, .second_stack = stack}};
    return duel.send(Drop{}).send(Special{Action::blind});
}

TEST(BiquadrisBlind, CoversTheMiddleForAllButTheOpponent) {
    const Duel duel = blinded("SSSSSSS");
    for (const auto viewer : {std::optional<Seat>{}, std::optional{2}}) {
        const json seat = duel.seen_by(viewer)["seats"][1];
        for (int y = 0; y < 18; ++y)
            EXPECT_EQ(seat["stack"][y].get<std::string>().find("???????"), y >= 5 && y <= 14 ? 2 : std::string::npos);
        EXPECT_EQ(seat["phantom"], json::array());
    }
    EXPECT_EQ(duel.seen_by(1)["seats"][1]["stack"][5], "..SSSSSSS..");
    EXPECT_EQ(blinded("SSSSSSS", Opponent::hotseat).seen_by(1)["seats"][1]["stack"][5], "..???????..");
}

TEST(BiquadrisBlind, NothingWrittenDependsOnTheHiddenCells) {
    Duel high = blinded("SSSSSSS");
    Duel low = blinded(".......");
    // At the blind's edge, where one of the two could go on down.
    for (const Move move : {Move{Way::right, 4}, Move{Way::down}, Move{Way::clockwise}}) {
        high.send(move);
        low.send(move);
        EXPECT_EQ(high.seen_by(2), low.seen_by(2));
        EXPECT_EQ(high.seen_by({}), low.seen_by({}));
        EXPECT_NE(high.seen_by(1), low.seen_by(1));
    }
}

TEST(BiquadrisBlind, ABlockUnderItCannotFeelItsWay) {
    Duel narrow = blinded("S.....S");
    Duel wide = blinded("S...S.S");
    for (const Move move : {Move{Way::right, 3}, Move{Way::down, 5}, Move{Way::right, 9}, Move{Way::right}})
        EXPECT_EQ(narrow.send(move).seen_by(2), wide.send(move).seen_by(2));
    EXPECT_NE(narrow.corner(), wide.corner());
}

TEST(BiquadrisBlind, LiftsJustBeforeTheDrop) {
    const json seen = blinded("SSSSSSS").send(Drop{}).seen_by(2);
    EXPECT_EQ(seen["events"][0]["stack"][5], "..SSSSSSS..");
    EXPECT_EQ(seen["events"][1]["kind"], "drop");
    EXPECT_EQ(seen["seats"][1]["blind"], false);
}

/// For each shape in turn.
std::string plans_for(State state) {
    std::string plans;
    for (const Shape shape : all_shapes) {
        Random random{"seed", "bot"};
        state.mover().current = Block{shape};
        plans += json_text([&](JsonWriter& out) { out.array(bot_inputs(state, Bot::greedy, random), write_input); });
    }
    return plans;
}

TEST(BiquadrisBot, PlansFromWhatItCanSee) {
    State one = blinded("SS..SSS").state();
    State other = blinded(".......").state();
    EXPECT_EQ(plans_for(one), plans_for(other));
    one.mover().blind = other.mover().blind = false;
    EXPECT_NE(plans_for(one), plans_for(other));
}

TEST(BiquadrisBot, BeatsARandomPlayerAndUsesEverySpecialAction) {
    int wins = 0;
    std::array<int, all_actions.size()> specials{};
    for (int game = 0; game < 100; ++game) {
        const std::string seed = std::to_string(game);
        Random random{seed, "bot"};
        State state = new_game({Tuning{knobs()}, Opponent::bot}, seed);
        while (state.under_way()) {
            for (const Input& input : bot_inputs(state, state.to_move == 2 ? Bot::greedy : Bot::random, random)) {
                const auto* special = std::get_if<Special>(&input);
                if (special && state.to_move == 2) ++specials[static_cast<size_t>(special->action)];
                state = value_of(play(state, state.to_move, input, {})).state;
            }
        }
        wins += state.winner == 2 ? 1 : 0;
    }
    RecordProperty("wins", wins);
    EXPECT_GE(wins, 99);
    for (const int used : specials) EXPECT_GT(used, 0);
}

}  // namespace
}  // namespace arcade::biquadris
