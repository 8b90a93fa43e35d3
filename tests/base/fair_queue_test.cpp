#include "base/fair_queue.h"

#include <gtest/gtest.h>

#include "support/fake_loop.h"

namespace arcade {
namespace {

TEST(FairQueue, ClientsTakeTurnsAndEachKeepsItsOrder) {
    FakeLoop workers;
    FairQueue queue{workers};
    std::string order;
    for (const std::string_view task : {"a1", "a2", "a3", "b1", "c1", "b2"})
        queue.post(std::string{task.substr(0, 1)}, [&order, task] { order += task; });
    workers.advance();
    queue.post("a", [&] { order += "a4"; });
    workers.advance();
    EXPECT_EQ(order, "a1b1c1a2b2a3a4");
}

}  // namespace
}  // namespace arcade
