#include "storage/database.h"

#include <future>

#include "base/log.h"
#include "storage/sqlite/connection.h"

namespace arcade {
namespace {

using Verdict = std::optional<StoreError>;

std::future<Verdict> submit_for_verdict(Database& database, std::function<void(Connection&)> run) {
    const auto verdict = std::make_shared<std::promise<Verdict>>();
    auto future = verdict->get_future();
    database.submit({std::move(run), [verdict](const Verdict& failure) { verdict->set_value(failure); }});
    return future;
}

void write_probe(Connection& db) {
    db.execute("UPDATE settings SET value = value + 1 WHERE name = 'probes'");
}

/// If only the flush failed, the transaction lies whole in the write-ahead log, and a crash would bring back inputs
/// that were refused. The next transaction overwrites it, even one that fails in the same way.
void commit_or_overwrite(Connection& db) {
    try {
        db.execute("COMMIT");
    } catch (const StoreError&) {
        db.roll_back();
        write_probe(db);
        throw;
    }
}

}  // namespace

Database::Database(Path file, Sync sync)
    : file_{std::move(file)}, writer_{std::make_unique<Connection>(file_, Connection::Access::read_write)} {
    writer_->run_script(fmt::format(R"(
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = {};
        PRAGMA foreign_keys = ON;
        PRAGMA secure_delete = ON;
        PRAGMA temp_store = MEMORY;
        PRAGMA cache_size = -16384;
        PRAGMA journal_size_limit = 16777216;)",
                                    sync == Sync::full ? "FULL" : "NORMAL"));
    writer_thread_ = std::thread{[this] { run_writer(); }};
}

Database::~Database() {
    {
        const std::scoped_lock lock{queue_mutex_};
        closing_ = true;
    }
    queue_changed_.notify_one();
    writer_thread_.join();
    // The last connection to close folds the write-ahead log into the file, and only the writer is allowed to.
    idle_readers_.clear();
}

void Database::submit(Job job) {
    {
        const std::scoped_lock lock{queue_mutex_};
        queue_.push_back(std::move(job));
    }
    queue_changed_.notify_one();
}

bool Database::can_commit(std::chrono::milliseconds patience) {
    // Callers share the probe that is under way, so that neither a flood of them nor a stalled disk ties up threads.
    std::unique_lock lock{probe_mutex_};
    if (!probe_.valid() || probe_.wait_for(Millis{0}) == std::future_status::ready) {
        probe_ = submit_for_verdict(*this, write_probe);
        probe_sent_ = std::chrono::steady_clock::now();
    }
    const std::shared_future<Verdict> verdict = probe_;
    const Instant deadline = probe_sent_ + patience;
    lock.unlock();
    return verdict.wait_until(deadline) == std::future_status::ready && !verdict.get();
}

void Database::write_and_wait(const Use& use) {
    if (const Verdict failure = submit_for_verdict(*this, use).get()) throw StoreError{*failure};
}

void Database::read_snapshot(const Use& use) {
    // If this throws, the connection is closed rather than returned, which also ends its transaction.
    std::unique_ptr<Connection> reader = borrow_reader();
    reader->execute("BEGIN");
    use(*reader);
    reader->execute("COMMIT");
    const std::scoped_lock lock{readers_mutex_};
    idle_readers_.push_back(std::move(reader));
}

std::unique_ptr<Connection> Database::borrow_reader() {
    std::unique_lock lock{readers_mutex_};
    if (!idle_readers_.empty()) {
        std::unique_ptr<Connection> reader = std::move(idle_readers_.back());
        idle_readers_.pop_back();
        return reader;
    }
    lock.unlock();
    auto reader = std::make_unique<Connection>(file_, Connection::Access::read_only);
    reader->run_script("PRAGMA temp_store = MEMORY");
    return reader;
}

void Database::run_writer() {
    std::optional<Instant> last_complaint;
    for (std::vector<Job> batch;; batch.clear()) {
        {
            std::unique_lock lock{queue_mutex_};
            queue_changed_.wait(lock, [&] { return closing_ || !queue_.empty(); });
            if (queue_.empty()) return;
            batch.swap(queue_);
        }
        const Verdict failure = commit(batch);
        const Instant now = std::chrono::steady_clock::now();
        if (failure && (!last_complaint || now - *last_complaint > std::chrono::seconds{10})) {
            logs::error("cannot commit; inputs are refused until the fault clears", {{"cause", failure->what()}});
            last_complaint = now;
        }
        for (const Job& job : batch)
            if (job.done) job.done(failure);
    }
}

Verdict Database::commit(const std::vector<Job>& batch) {
    try {
        writer_->execute("BEGIN IMMEDIATE");
        for (const Job& job : batch) job.run(*writer_);
        commit_or_overwrite(*writer_);
        return std::nullopt;
    } catch (const std::exception& error) {
        writer_->roll_back();
        return StoreError{error.what()};
    }
}

}  // namespace arcade
