#include "ui/window/latin_keys.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>

#include <array>
#include <optional>

namespace carom {
namespace {

/// A row of a US keyboard. The codes are those of X11 and Wayland, and 8 more than those of Windows.
struct LatinKeyRow {
    int firstCode;
    QLatin1String plain;
    QLatin1String shifted;
};

constexpr std::array latinKeyRows{
    LatinKeyRow{24, QLatin1String("QWERTYUIOP[]"), QLatin1String("QWERTYUIOP{}")},
    LatinKeyRow{38, QLatin1String("ASDFGHJKL;'"), QLatin1String("ASDFGHJKL:\"")},
    LatinKeyRow{52, QLatin1String("ZXCVBNM,./"), QLatin1String("ZXCVBNM<>?")}};

std::optional<QKeyCombination> latinKeyOf(const QKeyEvent& event) {
    if (event.key() > 0xffff || QChar::script(static_cast<char32_t>(event.key())) <= QChar::Script_Latin) {
        return std::nullopt;
    }
    Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::GroupSwitchModifier;
    const qsizetype code = event.nativeScanCode() + (QApplication::platformName() == "windows" ? 8 : 0);
    for (const LatinKeyRow& row : latinKeyRows) {
        const qsizetype place = code - row.firstCode;
        if (place >= 0 && place < row.plain.size()) {
            const QChar key = (modifiers.testFlag(Qt::ShiftModifier) ? row.shifted : row.plain).at(place);
            if (!key.isLetter()) {
                modifiers.setFlag(Qt::ShiftModifier, false); // It is in the sign.
            }
            return QKeyCombination(modifiers, static_cast<Qt::Key>(key.unicode()));
        }
    }
    return std::nullopt;
}

/// Does what the keys do in the menus of the window that `focus` is in, if anything.
bool runMenuShortcut(const QWidget& focus, QKeyCombination keys, bool repeats) {
    const auto* window = qobject_cast<QMainWindow*>(focus.window());
    if (window == nullptr) {
        return false;
    }
    for (QAction* action : window->findChildren<QAction*>()) {
        if (action->isEnabled() && action->shortcuts().contains(QKeySequence(keys))) {
            if (!repeats || action->autoRepeat()) {
                action->trigger();
            }
            return true;
        }
    }
    for (QAction* title : window->menuBar()->actions()) {
        if (QKeySequence::mnemonic(title->text()) == QKeySequence(keys) && window->menuBar()->isVisible()) {
            window->menuBar()->setActiveAction(title);
            return true;
        }
    }
    return false;
}

class LatinKeyFilter : public QObject {
public:
    using QObject::QObject;

protected:
    /// A press that gets to a native window has matched no shortcut as it is.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::KeyPress || !watched->isWindowType()) {
            return false;
        }
        const auto& press = *static_cast<QKeyEvent*>(event);
        const std::optional<QKeyCombination> keys = latinKeyOf(press);
        QWidget* focus = QApplication::focusWidget();
        focus = focus != nullptr ? focus : QApplication::activeWindow();
        if (!keys || focus == nullptr || QApplication::activePopupWidget() != nullptr) {
            return false;
        }
        const bool isChord = press.modifiers().testFlag(Qt::ControlModifier);
        const auto send = [&](QEvent::Type type) {
            QKeyEvent latin(type, keys->key(), keys->keyboardModifiers(), isChord ? QString() : press.text(),
                            press.isAutoRepeat());
            latin.ignore();
            QApplication::sendEvent(focus, &latin);
            return latin.isAccepted();
        };
        if (!send(QEvent::ShortcutOverride) && runMenuShortcut(*focus, *keys, press.isAutoRepeat())) {
            return true;
        }
        return isChord && send(QEvent::KeyPress); // Such as Ctrl+C in a field.
    }
};

} // namespace

void useLatinShortcuts() {
    static auto* const filter = new LatinKeyFilter(qApp);
    qApp->installEventFilter(filter);
}

} // namespace carom
