#include "app/web/plugin/event_dispatcher.h"

#include "ui/platform/web/page.h"

#include <QCoreApplication>
#include <QtCore/private/qthread_p.h>
#include <qpa/qwindowsysteminterface.h>

namespace carom::web {

EventDispatcher::EventDispatcher() {
    page::on("wake", [this](const QJsonObject&) {
        isWoken_ = false;
        processEvents(QEventLoop::AllEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (timespec wait{}; !isWoken_ && timers_.timerWait(wait)) {
            page::call("wakeIn",
                       {1e3 * static_cast<double>(wait.tv_sec) + 1e-6 * static_cast<double>(wait.tv_nsec)});
        }
    });
}

bool EventDispatcher::processEvents(QEventLoop::ProcessEventsFlags flags) {
    if (flags.testFlag(QEventLoop::EventLoopExec)) {
        // A loop of Qt's own, as for a scroll bar's menu, would never hear of an event.
        QThreadData::current()->eventLoops.top()->exit();
        return false;
    }
    timers_.activateTimers();
    QWindowSystemInterface::sendWindowSystemEvents(flags);
    QCoreApplication::sendPostedEvents();
    return false;
}

void EventDispatcher::wakeUp() {
    if (!std::exchange(isWoken_, true)) {
        page::call("wakeIn", {0});
    }
}

void EventDispatcher::registerTimer(int timer, qint64 interval, Qt::TimerType type, QObject* object) {
    timers_.registerTimer(timer, interval, type, object);
    wakeUp();
}

} // namespace carom::web
