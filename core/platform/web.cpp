// A page has one thread. Its tasks take turns on it, each with a stack of its own.

#include "core/platform/system.h"

#include <chrono>
#include <memory>
#include <utility>

// In web.js.
extern "C" {
void caromStartTask(void (*run)(void*), void* task);
bool caromSuspendTask(double workedSeconds);
int caromDecode(const char* encoding, const char* bytes, std::size_t size, char16_t* text);
}

namespace carom::platform {
namespace {

using Clock = std::chrono::steady_clock;

struct Turn {
    Clock::time_point taskStart = Clock::now();
    Clock::time_point start = taskStart;
};

Turn* runningTurn = nullptr; ///< Null outside any task.

void runWebTask(void* handle) noexcept {
    const std::unique_ptr<std::function<void()>> task(static_cast<std::function<void()>*>(handle));
    Turn turn;
    runningTurn = &turn;
    (*task)();
    runningTurn = nullptr;
}

} // namespace

bool hasThreads() {
    return false;
}

void startTask(std::function<void()> task) {
    Turn* const starter = runningTurn;
    caromStartTask(runWebTask, new std::function(std::move(task)));
    runningTurn = starter;
}

bool giveWay() {
    if (runningTurn == nullptr || Clock::now() - runningTurn->start < std::chrono::milliseconds(12)) {
        return true;
    }
    Turn* const turn = std::exchange(runningTurn, nullptr);
    const bool goesOn =
        caromSuspendTask(std::chrono::duration<double>(Clock::now() - turn->taskStart).count());
    turn->start = Clock::now();
    runningTurn = turn;
    return goesOn;
}

// A page's memory has no pages to choose, and its files no disk.
void adviseHugePages(void* /*block*/, std::size_t /*bytes*/) {}
void startWriteBack(int /*descriptor*/, std::uint64_t /*offset*/) {}

std::optional<std::u16string> decode(const std::string& encoding, std::string_view bytes) {
    std::u16string text(bytes.size() + 1, u'\0');
    const int length = caromDecode(encoding.c_str(), bytes.data(), bytes.size(), text.data());
    return length < 0 ? std::nullopt : std::optional(text.substr(0, length));
}

} // namespace carom::platform
