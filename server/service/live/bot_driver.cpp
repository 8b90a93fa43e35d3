#include "service/live/bot_driver.h"

#include "base/crypto.h"

namespace arcade {
namespace {

/// How long the board is left still before each input.
constexpr Millis watchable_pause{900};

class BotDriver final : public Driver, public std::enable_shared_from_this<BotDriver> {
public:
    BotDriver(Loop& loop, Executor& workers, DrivenRoom& room)
        : loop_{loop}, workers_{workers}, room_{room}, timer_{loop.make_timer()} {}

    void on_settled() override { act_after(room_.committed().position()->animation() + watchable_pause); }

private:
    void act_after(Millis delay) {
        timer_->set(loop_.now() + delay, [this] {
            if (plan_.inputs.empty() || planned_for_ != room_.committed().version())
                think();
            else
                play_next();
        });
    }

    void think() {
        workers_.post([&loop = loop_, weak = weak_from_this(), match = room_.committed()] {
            // Not the game's seed, which would tell it what is to come.
            Random random{unpredictable_text(16), "bot"};
            loop.post([weak, version = match.version(), plan = match.position()->plan(Bot::greedy, random)] {
                if (const auto self = weak.lock()) self->on_plan(version, plan);
            });
        });
    }

    void on_plan(Version version, const Plan<std::string>& plan) {
        // In either case the next change to the game makes it think again.
        if (version != room_.committed().version() || plan.inputs.empty()) return;
        plan_ = plan;
        planned_for_ = version;
        play_next();
    }

    void play_next() {
        if (room_.drive(plan_.seat, plan_.inputs.front())) {
            plan_.inputs.erase(plan_.inputs.begin());
            ++planned_for_;
        } else {
            plan_ = {};
            act_after(watchable_pause);
        }
    }

    Loop& loop_;
    Executor& workers_;
    DrivenRoom& room_;
    std::unique_ptr<Timer> timer_;
    /// What is left of it, which holds only at that version.
    Plan<std::string> plan_;
    Version planned_for_ = 0;
};

class BotKind final : public DriverKind {
public:
    BotKind(Loop& loop, Executor& workers) : loop_{loop}, workers_{workers} {}

    std::string_view name() const override { return "bot"; }
    Result<> check(const Mode& /*mode*/) const override { return {}; }

    Result<std::string> accept(const Json& request) override {
        TRY(request.only_keys({"kind"}));
        return request.canonical();
    }

    std::shared_ptr<Driver> start(const Json& /*stored*/, DrivenRoom& room) override {
        return std::make_shared<BotDriver>(loop_, workers_, room);
    }

private:
    Loop& loop_;
    Executor& workers_;
};

}  // namespace

std::unique_ptr<DriverKind> bot_driver_kind(Loop& loop, Executor& workers) {
    return std::make_unique<BotKind>(loop, workers);
}

}  // namespace arcade
