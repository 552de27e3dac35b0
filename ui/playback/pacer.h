#pragma once

#include <QDeadlineTimer>
#include <QTimer>

#include <algorithm>
#include <functional>

namespace carom {

/// Gathers requests for a refresh. One after a quiet spell is served on the next turn of the event loop; a
/// burst, from a held key or a fast mouse, gets a rest between refreshes.
class Pacer : public QObject {
    Q_OBJECT

public:
    Pacer(QObject* parent, int restMs, std::function<void()> refresh)
        : QObject(parent), restMs_(restMs), refresh_(std::move(refresh)) {
        timer_.setSingleShot(true);
        timer_.setTimerType(Qt::PreciseTimer);
        connect(&timer_, &QTimer::timeout, this, &Pacer::serve);
    }

    void request() { requestAfter(0); }
    void requestAfter(int delayMs) {
        if (!timer_.isActive()) {
            timer_.start(std::max(delayMs, static_cast<int>(rested_.remainingTime())));
        }
    }

    /// Serves a waiting request at once.
    void catchUp() {
        if (timer_.isActive()) {
            timer_.stop();
            serve();
        }
    }

    /// For a refresh whose work is done later than its call.
    void restFromNow() { rested_.setRemainingTime(restMs_); }

private:
    void serve() {
        refresh_();
        restFromNow();
    }

    int restMs_;
    std::function<void()> refresh_;
    QTimer timer_;
    QDeadlineTimer rested_{0};
};

} // namespace carom
