#pragma once

#include <memory>
#include <mutex>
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
    /// The name is what `top -H` and profilers show.
    explicit ThreadPool(int threads, const char* name = "worker");
    ~ThreadPool() override;

    void post(Task task) override;
    /// Waits for the tasks that are running. The rest never run.
    void stop();

    boost::asio::io_context& context() { return *context_; }

private:
    std::unique_ptr<boost::asio::io_context> context_;
    std::vector<std::thread> threads_;
};

/// One thread that does network I/O. The server's main one also owns the live matches.
class EventLoop final : public Loop {
public:
    explicit EventLoop(const char* name = "loop") : thread_{1, name} {}

    /// Tasks that are posted while others wait join them, so a commit's hundred answers wake the loop once.
    void post(Task task) override;
    Instant now() const override;
    Timestamp wall_time() const override;
    std::unique_ptr<Timer> make_timer() override;

    void stop() { thread_.stop(); }
    boost::asio::io_context& context() { return thread_.context(); }

private:
    void run(std::vector<Task>& batch);

    std::mutex mutex_;
    /// The batch that has not begun to run, if any.
    std::weak_ptr<std::vector<Task>> waiting_;
    ThreadPool thread_;
};

}  // namespace arcade
