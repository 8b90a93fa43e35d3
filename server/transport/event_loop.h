#pragma once

#include <memory>
#include <thread>
#include <vector>

#include "base/executor.h"

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming): Asio's name.
}

namespace arcade {

/// Threads that take tasks from one queue, from construction until `stop`.
class ThreadPool final : public Executor {
public:
    explicit ThreadPool(int threads);
    ~ThreadPool() override;

    void post(Task task) override;
    /// Waits for the tasks that are running. The rest never run.
    void stop();

    boost::asio::io_context& context() { return *context_; }

private:
    std::unique_ptr<boost::asio::io_context> context_;
    std::vector<std::thread> threads_;
};

/// The one thread that does network I/O and owns the live matches.
class EventLoop final : public Loop {
public:
    void post(Task task) override { thread_.post(std::move(task)); }
    Instant now() const override;
    Timestamp wall_time() const override;
    std::unique_ptr<Timer> make_timer() override;

    void stop() { thread_.stop(); }
    boost::asio::io_context& context() { return thread_.context(); }

private:
    ThreadPool thread_{1};
};

}  // namespace arcade
