#include "games/blockshift/search.h"

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>
#include <utility>

#include "games/blockshift/forecast.h"

// A beam search. It starts from the pushers as they stand, and each round tries every single change to the best plays
// of the round before.

namespace arcade::blockshift {
namespace {

constexpr int search_rounds = 5;
constexpr int few_clicks = 3;
constexpr Millis time_for_a_click{200};

int clicks_allowed(const State& state) {
    const auto in_time = static_cast<int>(state.settings.action_time / time_for_a_click);
    return std::min({few_clicks, in_time, state.destroys_left().value_or(few_clicks)});
}

/// Calls `visit` with each play that puts one pusher elsewhere.
void for_each_slide(const State& state, Play play, PusherNumber number, auto&& visit) {
    const std::optional<Pusher> before = play.pushers[number];
    for (Slot slot = 0; slot < play.pushers.rim().slot_count(); ++slot) {
        play.pushers[number] = Pusher{slot, state.pushers[number]->color};
        if (play.pushers[number] != before && play.pushers.can_stand(number, slot)) visit(play);
    }
}

/// Calls `visit` with each play that destroys one more piece.
void for_each_click(const State& state, Play play, auto&& visit) {
    for (const PusherNumber number : both_pushers) {
        const std::optional<Pusher> pusher = std::exchange(play.pushers[number], std::nullopt);
        if (pusher) visit(play);
        play.pushers[number] = pusher;
    }
    for (const Cell cell : state.board.area()) {
        if (state.board[cell].side() == 0 || std::ranges::count(play.destroys, cell) > 0) continue;
        play.destroys.push_back(cell);
        visit(play);
        play.destroys.pop_back();
    }
}

class Search {
public:
    Search(const State& state, int positions) : state_{state}, positions_left_{positions}, best_{{state.pushers}} {}

    RatedPlay run() && {
        rate(Play{state_.pushers});
        for (int rounds_left = search_rounds; rounds_left > 0; --rounds_left) {
            const int kept_for_later = positions_left_ - positions_left_ / rounds_left;
            for (const auto& [rank, play] : std::exchange(beam_, {})) {
                if (positions_left_ <= kept_for_later) break;
                try_changes_to(play);
            }
        }
        return std::move(best_);
    }

private:
    /// Points, then fewest clicks, then pairs.
    using Rank = std::tuple<Points, int, int>;

    void try_changes_to(const Play& play) {
        const auto visit = [this](const Play& changed) { rate(changed); };
        for (const PusherNumber number : both_pushers) for_each_slide(state_, play, number, visit);
        if (play.clicks() < clicks_allowed(state_)) for_each_click(state_, play, visit);
    }

    void rate(const Play& play) {
        if (positions_left_ == 0) return;
        --positions_left_;
        const Forecast sure = forecast(state_, play);
        const Rank rank{sure.points, -play.clicks(), sure.pairs};
        beam_.try_emplace(rank, play);
        if (rank <= best_rank_) return;
        best_ = {play, sure.points};
        best_rank_ = rank;
    }

    const State& state_;
    int positions_left_;
    /// One play of each rank, so that changes which change nothing cannot crowd out other ideas.
    std::map<Rank, Play, std::greater<>> beam_;
    RatedPlay best_;
    Rank best_rank_{};
};

}  // namespace

RatedPlay search(const State& state, int positions) {
    return Search{state, positions}.run();
}

}  // namespace arcade::blockshift
