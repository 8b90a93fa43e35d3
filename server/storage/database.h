#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "base/files.h"
#include "storage/store_error.h"

namespace arcade {

class Connection;

/// What an acknowledged write survives: a power cut, or a crash of the process.
enum class Sync { full, normal };

/// An open database. One writer commits whatever has queued up as one transaction; readers never hold it up.
class Database {
public:
    /// Work for the writer. If any job of a transaction throws, none of them is kept, so a job that may refuse
    /// decides before it writes.
    struct Job {
        std::function<void(Connection&)> run;
        /// Called on the writer's thread, with why the transaction failed if it did.
        std::function<void(const std::optional<StoreError>&)> done;
    };

    /// The file must already have the current schema: see `DataFolder`.
    Database(Path file, Sync sync);
    /// Commits what is still queued.
    ~Database();

    void submit(Job job);

    /// Returns what `work(connection)` returned, once it is committed. Blocks; throws StoreError.
    template <class Work>
    auto write(Work work) {
        return collect(work, &Database::write_and_wait);
    }

    /// Returns what `work(connection)` returned from one consistent snapshot. Blocks; throws StoreError.
    template <class Work>
    auto read(Work work) {
        return collect(work, &Database::read_snapshot);
    }

    /// Whether a small write commits within the time.
    bool can_commit(std::chrono::milliseconds patience);

private:
    using Use = std::function<void(Connection&)>;

    template <class Work>
    auto collect(Work& work, void (Database::*run)(const Use&)) {
        using Value = std::invoke_result_t<Work&, Connection&>;
        if constexpr (std::is_void_v<Value>) {
            (this->*run)(std::ref(work));
        } else {
            std::optional<Value> value;
            (this->*run)([&](Connection& db) { value.emplace(work(db)); });
            return *std::move(value);
        }
    }

    void write_and_wait(const Use& use);
    void read_snapshot(const Use& use);
    std::unique_ptr<Connection> borrow_reader();

    void run_writer();
    std::optional<StoreError> commit(const std::vector<Job>& batch);

    Path file_;
    std::unique_ptr<Connection> writer_;

    std::mutex readers_mutex_;
    std::vector<std::unique_ptr<Connection>> idle_readers_;

    std::mutex probe_mutex_;
    std::shared_future<std::optional<StoreError>> probe_;
    std::chrono::steady_clock::time_point probe_sent_;

    std::mutex queue_mutex_;
    std::condition_variable queue_changed_;
    std::vector<Job> queue_;
    bool closing_ = false;
    std::thread writer_thread_;
};

}  // namespace arcade
