#include "app/web/plugin/input.h"
#include "ui/platform/web/page.h"

#include <QGuiApplication>
#include <QInputMethodEvent>
#include <QKeySequence>
#include <QTextCharFormat>
#include <QWindow>
#include <qpa/qwindowsysteminterface.h>

#include <map>

namespace carom::web {
namespace {

/// From a browser's name of a key, or the letter that it types.
int keyNamed(QString name) {
    static const std::map<QString, Qt::Key> ownNames{
        {"Enter", Qt::Key_Return},     {"Shift", Qt::Key_Shift},      {"Control", Qt::Key_Control},
        {"Alt", Qt::Key_Alt},          {"ContextMenu", Qt::Key_Menu}, {"PageUp", Qt::Key_PageUp},
        {"PageDown", Qt::Key_PageDown}};
    if (const QList<uint> letters = name.toUcs4(); letters.size() == 1) {
        return static_cast<int>(QChar::toUpper(letters.front()));
    }
    return ownNames.contains(name) ? ownNames.at(name) : QKeySequence(name.remove("Arrow"))[0].key();
}

/// X11's number for the key at this place, for the letter keys that `latin_keys.cpp` knows.
quint32 scanCodeOf(const QString& place) {
    static const std::map<quint32, QStringList> rows{
        {24, QString("Q W E R T Y U I O P BracketLeft BracketRight").split(' ')},
        {38, QString("A S D F G H J K L Semicolon Quote").split(' ')},
        {52, QString("Z X C V B N M Comma Period Slash").split(' ')}};
    for (const auto& [first, places] : rows) {
        if (const qsizetype along = places.indexOf(QString(place).remove("Key")); along >= 0) {
            return first + static_cast<quint32>(along);
        }
    }
    return 0;
}

/// Whether Qt took it.
QJsonValue pressKey(const QJsonObject& event) {
    const QString name = event["key"].toString();
    const Qt::KeyboardModifiers modifiers = modifiersOf(event);
    const bool types =
        name.toUcs4().size() == 1 && !modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    const int key = name == "Tab" && modifiers.testFlag(Qt::ShiftModifier) ? Qt::Key_Backtab : keyNamed(name);
    QWindowSystemInterface::flushWindowSystemEvents();
    QWindowSystemInterface::setSynchronousWindowSystemEvents(true);
    const bool isTaken = QWindowSystemInterface::handleExtendedKeyEvent(
        QGuiApplication::focusWindow(), event["isDown"].toBool() ? QEvent::KeyPress : QEvent::KeyRelease, key,
        modifiers, scanCodeOf(event["code"].toString()), 0, 0, types ? name : QString(),
        event["repeats"].toBool());
    QWindowSystemInterface::setSynchronousWindowSystemEvents(false);
    return isTaken;
}

} // namespace

void followKeys() {
    page::answer("key", pressKey);
}

InputContext::InputContext() {
    page::on("compose", [](const QJsonObject& event) {
        const QString draft = event["draft"].toString();
        const auto length = static_cast<int>(draft.size());
        QTextCharFormat underlined;
        underlined.setFontUnderline(true);
        QInputMethodEvent typed(draft, {{QInputMethodEvent::TextFormat, 0, length, underlined}});
        typed.setCommitString(event["text"].toString());
        if (QObject* focus = QGuiApplication::focusObject()) {
            QCoreApplication::sendEvent(focus, &typed);
        }
    });
}

void InputContext::update(Qt::InputMethodQueries /*queries*/) {
    const QWindow* window = QGuiApplication::focusWindow();
    const bool takesText = window != nullptr && inputMethodAccepted();
    const QPointF caret =
        takesText ? window->mapToGlobal(QGuiApplication::inputMethod()->cursorRectangle().topLeft())
                  : QPointF();
    page::call("placeCaret", {takesText, caret.x(), caret.y()});
}

void InputContext::showInputPanel() {
    page::call("showKeyboard");
}

} // namespace carom::web
