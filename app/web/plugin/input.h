#pragma once

#include <QJsonObject>
#include <qpa/qplatforminputcontext.h>

namespace carom::web {

/// Shift, Ctrl and Alt in one of the page's events.
inline Qt::KeyboardModifiers modifiersOf(const QJsonObject& event) {
    return Qt::KeyboardModifiers()
        .setFlag(Qt::ShiftModifier, event["shift"].toBool())
        .setFlag(Qt::ControlModifier, event["control"].toBool())
        .setFlag(Qt::AltModifier, event["alt"].toBool());
}

/// Tells Qt where the mouse is, and which buttons are down.
void moveMouse(QPointF place, Qt::MouseButtons buttons, Qt::KeyboardModifiers modifiers = {});
void leaveWithMouse();

/// Each passes the page's events on to Qt from now on.
void followMouse();
void followTouch();
void followKeys();

/// Input methods and screen keyboards, which type into a hidden field of the page.
class InputContext : public QPlatformInputContext {
public:
    InputContext();

    bool isValid() const override { return true; }
    void setFocusObject(QObject*) override { update(Qt::ImQueryAll); }
    void update(Qt::InputMethodQueries queries) override;
    void showInputPanel() override;
};

} // namespace carom::web
