#pragma once

#include "core/platform/system.h"

#include <future>

namespace carom {

/// The one way to take work off the GUI thread. Dropping the future never waits, so `task` must own all that
/// it reads, or its caller must wait for it. A long task calls `platform::giveWay`.
template <typename Task>
auto inBackground(Task task) {
    auto packaged = std::make_shared<std::packaged_task<std::invoke_result_t<Task&>()>>(std::move(task));
    auto result = packaged->get_future();
    platform::startTask([packaged = std::move(packaged)] { (*packaged)(); });
    return result;
}

/// Whether a task is still at work after a wait of at most `milliseconds`. False when there is none.
template <typename Result>
bool isAtWork(const std::future<Result>& result, int milliseconds = 0) {
    const std::chrono::milliseconds patience(platform::hasThreads() ? milliseconds : 0);
    return result.valid() && result.wait_for(patience) == std::future_status::timeout;
}

/// So that no thread outlives the program. With one thread, waiting would keep the task from ending.
template <typename Result>
void joinIfThread(const std::future<Result>& result) {
    if (result.valid() && platform::hasThreads()) {
        result.wait();
    }
}

} // namespace carom
