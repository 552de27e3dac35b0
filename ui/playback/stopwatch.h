#pragma once

#include <chrono>
#include <functional>
#include <optional>

namespace carom {

/// Measures real time for playing and seeking.
class Stopwatch {
public:
    using Duration = std::chrono::nanoseconds;

    /// What every stopwatch reads. Tests put in a clock that they control.
    static inline std::function<Duration()> now = [] {
        return std::chrono::steady_clock::now().time_since_epoch();
    };

    void start() { started_ = now(); }
    void stop() { started_.reset(); }
    bool isRunning() const { return started_.has_value(); }

    /// Zero unless it is running.
    Duration elapsed() const { return started_ ? now() - *started_ : Duration(); }
    double seconds() const { return std::chrono::duration<double>(elapsed()).count(); }

private:
    std::optional<Duration> started_;
};

} // namespace carom
