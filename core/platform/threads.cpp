#include "core/platform/system.h"

#include <thread>

namespace carom::platform {

bool hasThreads() {
    return true;
}

void startTask(std::function<void()> task) {
    std::thread(std::move(task)).detach();
}

bool giveWay() {
    return true;
}

} // namespace carom::platform
