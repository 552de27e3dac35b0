#include "app/web/plugin/input.h"
#include "ui/platform/web/page.h"

#include <QGuiApplication>
#include <QPointer>
#include <QWindow>
#include <qpa/qwindowsysteminterface.h>

namespace carom::web {
namespace {

using Events = QWindowSystemInterface;

class Mouse {
public:
    void move(QPointF place, Qt::MouseButtons buttons, Qt::KeyboardModifiers modifiers) {
        if (buttons_ == Qt::NoButton || !window_ || !window_->isVisible()) {
            enter(QGuiApplication::topLevelAt(place.toPoint()), place);
        }
        const Qt::MouseButtons changed = buttons ^ std::exchange(buttons_, buttons);
        if (!window_) {
            return;
        }
        const bool isPress = (changed & buttons) != 0;
        if (isPress && QGuiApplication::modalWindow() == nullptr) {
            window_->raise();
            window_->requestActivate();
        }
        Events::handleMouseEvent<Events::SynchronousDelivery>(
            window_, window_->mapFromGlobal(place), place, buttons,
            static_cast<Qt::MouseButton>(changed.toInt() & -changed.toInt()),
            isPress        ? QEvent::MouseButtonPress
            : changed != 0 ? QEvent::MouseButtonRelease
                           : QEvent::MouseMove,
            modifiers);
    }

    void enter(QWindow* window, QPointF place) {
        if (window != window_) {
            if (window_) {
                Events::handleLeaveEvent<Events::SynchronousDelivery>(window_);
            }
            if (window != nullptr) {
                Events::handleEnterEvent<Events::SynchronousDelivery>(window, window->mapFromGlobal(place),
                                                                      place);
            }
            window_ = window;
        }
    }

private:
    QPointer<QWindow> window_; ///< Under the pointer, or where the drag began.
    Qt::MouseButtons buttons_;
};

Mouse theMouse;

void turnWheel(const QJsonObject& event) {
    const QPointF place(event["x"].toDouble(), event["y"].toDouble());
    const QPoint pixels(event["right"].toInt(), event["down"].toInt());
    const int notches = event["notches"].toInt();
    if (QWindow* window = QGuiApplication::topLevelAt(place.toPoint())) {
        constexpr int eighthsPerNotch = 120;
        Events::handleWheelEvent(window, window->mapFromGlobal(place), place,
                                 notches != 0 ? QPoint() : -pixels,
                                 notches != 0 ? QPoint(0, -notches * eighthsPerNotch) : -2 * pixels,
                                 modifiersOf(event), notches != 0 ? Qt::NoScrollPhase : Qt::ScrollUpdate);
    }
}

} // namespace

void moveMouse(QPointF place, Qt::MouseButtons buttons, Qt::KeyboardModifiers modifiers) {
    theMouse.move(place, buttons, modifiers);
}

void leaveWithMouse() {
    theMouse.enter(nullptr, {});
}

void followMouse() {
    page::on("mouse", [](const QJsonObject& event) {
        // The page numbers the buttons as Qt does.
        moveMouse({event["x"].toDouble(), event["y"].toDouble()},
                  Qt::MouseButtons::fromInt(event["buttons"].toInt()), modifiersOf(event));
    });
    page::on("leave", [](const QJsonObject&) { leaveWithMouse(); });
    page::on("wheel", turnWheel);
}

} // namespace carom::web
