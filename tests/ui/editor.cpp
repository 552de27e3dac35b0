#include "tests/ui/editor.h"

#include "ui/panels/graph/graph_panel.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/table_view.h"
#include "ui/window/menus.h"
#include "ui/window/transport_bar.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QScrollArea>

namespace carom::test {

TestClock::TestClock() {
    Stopwatch::now = [this] { return time_ += std::chrono::microseconds(20); };
}

void TestClock::pass(double seconds, Playback& playback) {
    QEventLoop turn;
    QObject::connect(&playback, &Playback::frameChanged, &turn, &QEventLoop::quit);
    QObject::connect(&playback, &Playback::stateChanged, &turn, &QEventLoop::quit);
    const auto end = time_ + std::chrono::duration<double>(seconds);
    while (time_ < end && (playback.isPlaying() || playback.isSeeking())) {
        time_ += std::chrono::milliseconds(20);
        turn.exec();
    }
}

Editor::Editor(Scene scene) {
    static const QtMessageHandler next =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith("This plugin does not support")) {
                next(type, context, text);
            }
        });
    window.resize(1280, 880);
    window.show();
    activate();
    workspace.open(std::move(scene));
    settle();
}

void Editor::settle() {
    do {
        QTest::qWait(0);
        for (Pacer* pacer : window.findChildren<Pacer*>()) {
            if (waitsForPanels && pacer->parent() != &canvas) {
                pacer->catchUp();
            }
        }
        QTest::qWait(0);
    } while (QApplication::activeModalWidget() != nullptr || playback.isSeeking() ||
             (!playback.isPlaying() && playback.timeline() != nullptr && playback.timeline()->hasWork()));
}

bool Editor::open(const QString& path) {
    bool isOpen = false;
    window.files().openPath(path, {}, [&isOpen] { isOpen = true; });
    settle();
    return isOpen;
}

bool Editor::close() {
    window.close();
    settle();
    return window.isHidden();
}

void Editor::activate() {
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) {
        qFatal("The window did not become active");
    }
}

QPoint Editor::pixelOf(Vec2 point) const {
    return canvas.viewport()->mapTo(&window, canvas.mapping().toView(point).toPoint());
}

void Editor::press(Vec2 point, Qt::KeyboardModifiers modifiers) {
    moveTo(point, modifiers);
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, modifiers, pixelOf(point));
}

void Editor::moveTo(Vec2 point, Qt::KeyboardModifiers modifiers) {
    QTest::mouseEvent(QTest::MouseMove, window.windowHandle(), Qt::NoButton, modifiers, pixelOf(point));
}

void Editor::release(Vec2 point, Qt::KeyboardModifiers modifiers) {
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, modifiers, pixelOf(point));
    settle();
}

void Editor::click(Vec2 point, Qt::KeyboardModifiers modifiers) {
    press(point, modifiers);
    release(point, modifiers);
}

void Editor::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers) {
    const QPoint end = pixelOf(to); // Before the drag can shift the view.
    press(from, modifiers);
    moveTo(to, modifiers);
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, modifiers, end);
    settle();
}

Vec2 Editor::handleOf(BallIndex ball) const {
    return canvas.mapping().toWorld(canvas.picture().velocityHandleOf(ball));
}

void Editor::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    if (!window.isActiveWindow()) {
        activate();
    }
    QTest::keyClick(window.windowHandle(), key, modifiers);
    settle();
}

void Editor::type(const QString& text) {
    for (const QChar letter : text) {
        QTest::keyClick(window.windowHandle(), letter.toLatin1());
    }
    settle();
}

void Editor::clickOn(QWidget* widget, std::optional<QPoint> where, Qt::KeyboardModifiers modifiers) {
    if (find<QWidget>("sceneForm")->isAncestorOf(widget) && !workspace.selectedObjects().empty()) {
        workspace.document().select({});
        settle();
    }
    for (Fold* fold : window.findChildren<Fold*>()) {
        if (!fold->isChecked() && fold->isVisible() && fold->content()->isAncestorOf(widget)) {
            clickOn(fold);
        }
    }
    for (QScrollArea* area : window.findChildren<QScrollArea*>()) {
        if (area->isAncestorOf(widget) && !where) {
            area->ensureWidgetVisible(widget);
        }
    }
    const QPoint place = where.value_or(QPoint(std::min(10, widget->width() / 2), widget->height() / 2));
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, modifiers, widget->mapTo(&window, place));
    settle();
}

void Editor::clickCell(const QString& table, int row, int column, Qt::KeyboardModifiers modifiers) {
    auto* view = find<QAbstractItemView>(table);
    clickOn(view->viewport(), view->visualRect(view->model()->index(row, column)).center(), modifiers);
}

void Editor::fill(const QString& field, const QString& text) {
    activate();
    clickOn(find<QLineEdit>(field));
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_Delete);
    type(text);
    key(Qt::Key_Return);
    key(Qt::Key_Escape);
}

std::vector<Curve> Editor::plot(const QString& quantity) {
    window.panels().bringForward("graph");
    window.panels().transport().graph().choose(quantity);
    settle();
    settle(); // The selection's totals come from a replay that the first refresh asks for.
    return find<Chart>("graph")->curves();
}

void Editor::choose(const QString& action) {
    find<QAction>(action)->trigger();
    settle();
}

QString Editor::cellText(const QString& table, int row, int column) const {
    return find<QAbstractItemView>(table)->model()->index(row, column).data().toString();
}

double Editor::cellNumber(const QString& table, int row, int column) const {
    const QVariant number = find<QAbstractItemView>(table)->model()->index(row, column).data(numberRole);
    return number.isValid() ? number.toDouble() : std::nan("");
}

Dialogs::Dialogs(std::initializer_list<Answer> answers) : answers_(answers) {
    QObject::connect(&poll_, &QTimer::timeout, [this] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog == nullptr || dialog->property("answered").toBool() ||
            (dialog->objectName() == "progress" && !meetsProgress)) {
            return;
        }
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        said += box != nullptr ? box->text() + '\n' : QString();
        if (allCame()) {
            qFatal("An unexpected dialog: %s %s", dialog->metaObject()->className(), qPrintable(said));
        }
        dialog->setProperty("answered", true);
        // Not from this timer, which could not fire again for a dialog that the answer opens.
        QTimer::singleShot(0, dialog, [dialog, answer = answers_[next_++]] { answer(*dialog); });
    });
    poll_.start(5);
}

Dialogs::Answer button(QMessageBox::StandardButton which) {
    return [which](QWidget& box) {
        QTest::mouseClick(dynamic_cast<QMessageBox&>(box).button(which), Qt::LeftButton);
    };
}

Dialogs::Answer entering(const std::string& text) {
    return [text](QWidget& dialog) {
        auto& field = dynamic_cast<QLineEdit&>(*dialog.focusWidget());
        field.setText(QString::fromStdString(text));
        QTest::keyClick(&field, Qt::Key_Return);
    };
}

ScratchHome::ScratchHome() {
    const QByteArray home = qEnvironmentVariable("CAROM_TEST_HOME", QString::fromStdString(path())).toUtf8();
    for (const char* variable : {"CAROM_TEST_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home);
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QCoreApplication::setOrganizationName("carom");
    QCoreApplication::setApplicationName("carom");
    QLocale::setDefault(QLocale::c());
}

Scene headOn(double restitution) {
    return sceneOf({{{2, 5}, {1, 0}}, {{5, 5}, {}}}, {}, {restitution, 1});
}

} // namespace carom::test
