#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include <pthread.h>

namespace arcade {

/// A thread that takes whatever has queued up, all at once, so that one commit serves many.
template <class Item>
class Batcher {
public:
    explicit Batcher(std::function<void(std::vector<Item>&)> handle) : handle_{std::move(handle)} {}

    /// Handles what is still queued.
    ~Batcher() {
        {
            const std::scoped_lock lock{mutex_};
            closing_ = true;
        }
        changed_.notify_one();
        thread_.join();
    }

    void push(Item item) {
        {
            const std::scoped_lock lock{mutex_};
            queue_.push_back(std::move(item));
        }
        changed_.notify_one();
    }

private:
    void run() {
        pthread_setname_np(pthread_self(), "writer");
        for (std::vector<Item> batch;; batch.clear()) {
            {
                std::unique_lock lock{mutex_};
                changed_.wait(lock, [&] { return closing_ || !queue_.empty(); });
                if (queue_.empty()) return;
                batch.swap(queue_);
            }
            handle_(batch);
        }
    }

    std::function<void(std::vector<Item>&)> handle_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Item> queue_;
    bool closing_ = false;
    std::thread thread_{[this] { run(); }};
};

}  // namespace arcade
