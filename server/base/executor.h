#pragma once

#include <functional>
#include <future>
#include <memory>

#include "base/time.h"

namespace arcade {

using Task = std::function<void()>;

/// Runs tasks later, somewhere. Any thread may post.
class Executor {
public:
    virtual ~Executor() = default;
    virtual void post(Task task) = 0;
};

/// Any thread may read it.
class Clock {
public:
    virtual ~Clock() = default;
    virtual Instant now() const = 0;
    virtual Timestamp wall_time() const = 0;
};

/// Belongs to its loop. Once it is set again, cancelled or destroyed, its earlier task will not run.
class Timer {
public:
    virtual ~Timer() = default;
    virtual void set(Instant when, Task task) = 0;
    virtual void cancel() = 0;
};

/// A strand: its tasks run one at a time, in order, and none may block. What a loop owns needs no lock.
class Loop : public Executor, public Clock {
public:
    virtual std::unique_ptr<Timer> make_timer() = 0;
};

/// Runs `work` on the executor and waits for its result. Never for use on a loop.
template <class Work>
auto run_and_wait(Executor& executor, Work work) {
    const auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
    auto result = task->get_future();
    executor.post([task] { (*task)(); });
    return result.get();
}

}  // namespace arcade
