#pragma once

#include <QAbstractEventDispatcher>
#include <QtCore/private/qtimerinfo_unix_p.h>

namespace carom::web {

/// The browser owns the event loop, and calls this when Qt has something to do.
class EventDispatcher : public QAbstractEventDispatcher {
public:
    EventDispatcher();

    bool processEvents(QEventLoop::ProcessEventsFlags flags) override;
    void wakeUp() override;
    void interrupt() override {}

    void registerTimer(int timer, qint64 interval, Qt::TimerType type, QObject* object) override;
    bool unregisterTimer(int timer) override { return timers_.unregisterTimer(timer); }
    bool unregisterTimers(QObject* object) override { return timers_.unregisterTimers(object); }
    QList<TimerInfo> registeredTimers(QObject* object) const override {
        return timers_.registeredTimers(object);
    }
    int remainingTime(int timer) override { return timers_.timerRemainingTime(timer); }

    // A page has no sockets.
    void registerSocketNotifier(QSocketNotifier*) override {}
    void unregisterSocketNotifier(QSocketNotifier*) override {}

private:
    QTimerInfoList timers_;
    bool isWoken_ = false;
};

} // namespace carom::web
