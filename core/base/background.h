#pragma once

#include <future>
#include <thread>

namespace carom {

/// The one way to take work off the GUI thread. Dropping the future never waits, so `task` must own all that
/// it reads, or its caller must wait for it.
template <typename Task>
auto inBackground(Task task) {
    std::packaged_task<std::invoke_result_t<Task&>()> packaged(std::move(task));
    auto result = packaged.get_future();
    std::thread(std::move(packaged)).detach();
    return result;
}

/// Whether a task is still at work after a wait of at most `milliseconds`. False when there is none.
template <typename Result>
bool isAtWork(const std::future<Result>& result, int milliseconds = 0) {
    return result.valid() &&
           result.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::timeout;
}

} // namespace carom
