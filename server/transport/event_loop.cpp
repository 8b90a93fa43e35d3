#include "transport/event_loop.h"

#include <utility>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <pthread.h>

namespace arcade {
namespace {

class AsioTimer final : public Timer {
public:
    explicit AsioTimer(boost::asio::io_context& context) : timer_{context} {}

    void set(Instant when, Task task) override {
        task_ = std::make_shared<Task>(std::move(task));
        timer_.expires_at(when);
        // Asio cannot recall a wait that has already expired; the weak pointer can.
        timer_.async_wait([weak = std::weak_ptr{task_}](boost::system::error_code /*error*/) {
            if (const auto current = weak.lock()) (*current)();
        });
    }

    void cancel() override {
        task_.reset();
        timer_.cancel();
    }

private:
    boost::asio::steady_timer timer_;
    std::shared_ptr<Task> task_;
};

}  // namespace

ThreadPool::ThreadPool(int threads, const char* name) : context_{std::make_unique<boost::asio::io_context>(threads)} {
    for (int i = 0; i < threads; ++i) {
        threads_.emplace_back([this, name] {
            pthread_setname_np(pthread_self(), name);
            const auto keep_running = boost::asio::make_work_guard(*context_);
            context_->run();
        });
    }
}

ThreadPool::~ThreadPool() {
    stop();
}

void ThreadPool::post(Task task) {
    boost::asio::post(*context_, std::move(task));
}

void ThreadPool::stop() {
    context_->stop();
    for (std::thread& thread : threads_) thread.join();
    threads_.clear();
}

void EventLoop::post(Task task) {
    std::unique_lock lock{mutex_};
    if (const auto batch = waiting_.lock()) {
        batch->push_back(std::move(task));
        return;
    }
    auto batch = std::make_shared<std::vector<Task>>();
    batch->push_back(std::move(task));
    waiting_ = batch;
    lock.unlock();
    boost::asio::post(context(), [this, batch = std::move(batch)] { run(*batch); });
}

void EventLoop::run(std::vector<Task>& batch) {
    {
        const std::scoped_lock lock{mutex_};
        waiting_.reset();
    }
    for (Task& task : batch) std::exchange(task, {})();
}

Instant EventLoop::now() const {
    return std::chrono::steady_clock::now();
}

Timestamp EventLoop::wall_time() const {
    return std::chrono::floor<Millis>(std::chrono::system_clock::now());
}

std::unique_ptr<Timer> EventLoop::make_timer() {
    return std::make_unique<AsioTimer>(context());
}

}  // namespace arcade
