#include "base/fair_queue.h"

#include <utility>

namespace arcade {

void FairQueue::post(const std::string& client, Task task) {
    const std::scoped_lock lock{mutex_};
    std::deque<Task>& queue = queues_[client];
    queue.push_back(std::move(task));
    if (queue.size() == 1) workers_.post([this, client] { run_next(client); });
}

void FairQueue::run_next(const std::string& client) {
    std::unique_lock lock{mutex_};
    std::deque<Task>& queue = queues_.at(client);
    const Task task = std::exchange(queue.front(), {});
    lock.unlock();
    task();
    lock.lock();
    queue.pop_front();
    if (queue.empty())
        queues_.erase(client);
    else
        workers_.post([this, client] { run_next(client); });
}

}  // namespace arcade
