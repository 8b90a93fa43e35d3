#pragma once

#include <map>
#include <memory>

#include "base/executor.h"

namespace arcade {

/// A loop whose time passes only when the test says so.
class FakeLoop final : public Loop {
public:
    void post(Task task) override { post_after(Millis{0}, std::move(task)); }
    void post_after(Millis delay, Task task) { tasks_.emplace(now_ + delay, std::move(task)); }

    Instant now() const override { return now_; }
    Timestamp wall_time() const override { return Timestamp{std::chrono::floor<Millis>(now_.time_since_epoch())}; }
    std::unique_ptr<Timer> make_timer() override { return std::make_unique<FakeTimer>(*this); }

    /// Runs everything that falls due, in order.
    void advance(Millis time = Millis{0}) {
        const Instant end = now_ + time;
        while (!tasks_.empty() && tasks_.begin()->first <= end) {
            const auto next = tasks_.extract(tasks_.begin());
            now_ = std::max(now_, next.key());
            next.mapped()();
        }
        now_ = end;
    }

    /// Time passes while the loop is too busy to run anything.
    void stall(Millis time) { now_ += time; }

    /// What a crash does to work in progress.
    void forget_tasks() { tasks_.clear(); }

private:
    class FakeTimer final : public Timer {
    public:
        explicit FakeTimer(FakeLoop& loop) : loop_{loop} {}

        void set(Instant when, Task task) override {
            task_ = std::make_shared<Task>(std::move(task));
            loop_.tasks_.emplace(when, [weak = std::weak_ptr{task_}] {
                if (const auto current = weak.lock()) (*current)();
            });
        }
        void cancel() override { task_.reset(); }

    private:
        FakeLoop& loop_;
        std::shared_ptr<Task> task_;
    };

    Instant now_{std::chrono::hours{1}};
    std::multimap<Instant, Task> tasks_;
};

}  // namespace arcade
