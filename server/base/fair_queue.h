#pragma once

#include <deque>
#include <mutex>
#include <string>
#include <unordered_map>

#include "base/executor.h"

namespace arcade {

/// Lets clients take turns at some workers. Each has one task there at a time, so however much one of them asks for,
/// the others wait behind one task at most. Any thread may use it.
class FairQueue {
public:
    explicit FairQueue(Executor& workers) : workers_{workers} {}

    void post(const std::string& client, Task task);

private:
    void run_next(const std::string& client);

    Executor& workers_;
    std::mutex mutex_;
    /// A client's first task is the one at the workers.
    std::unordered_map<std::string, std::deque<Task>> queues_;
};

}  // namespace arcade
