#include "tests/bench/canvas_rig.h"

#include "ui/window/panel_set.h"

#include <QApplication>
#include <QMouseEvent>
#include <QTemporaryDir>

namespace carom::bench {

void startApplication() {
    static const QTemporaryDir home;
    static std::string name = "carom-bench";
    static char* argv = name.data();
    static int argc = 1;
    if (QApplication::instance() != nullptr) {
        return;
    }
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toUtf8());
    }
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    new QApplication(argc, &argv); // Lives until the program ends.
}

EditorRig::EditorRig(Scene scene) {
    window.panels().bringForward("graph");
    canvas.setFixedSize(1200, 800);
    window.resize(1700, 1100);
    window.show();
    scene.notes.clear();
    workspace.open(std::move(scene));
    millisecondsUntilShown([] {});
}

void EditorRig::mouse(QEvent::Type type, Vec2 point, Qt::KeyboardModifiers modifiers) const {
    const QPointF pixel = canvas.mapping().toView(point);
    QMouseEvent event(type, pixel, canvas.mapToGlobal(pixel),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, modifiers);
    QApplication::sendEvent(canvas.viewport(), &event);
}

void spinUntil(const std::function<bool()>& done) {
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        if (done()) {
            loop.quit();
        }
    });
    poll.start(1);
    loop.exec();
}

double millisecondsUntilShown(const std::function<void()>& action) {
    QElapsedTimer clock;
    clock.start();
    action();
    for (int turn = 0; turn < 3; ++turn) {
        for (const QWidget* window : QApplication::topLevelWidgets()) {
            std::ranges::for_each(window->findChildren<Pacer*>(), &Pacer::catchUp);
        }
        QApplication::processEvents();
    }
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double longestStallMs(const std::function<void()>& action) {
    QElapsedTimer sinceTurn;
    double longest = 0;
    const auto turn = [&] {
        longest = std::max(longest, static_cast<double>(sinceTurn.nsecsElapsed()) / 1e6);
        sinceTurn.start();
    };
    QTimer heartbeat;
    heartbeat.setTimerType(Qt::PreciseTimer);
    QObject::connect(&heartbeat, &QTimer::timeout, turn);
    heartbeat.start(1);
    sinceTurn.start();
    action();
    turn();
    return longest;
}

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(std::lround(share * static_cast<double>(values.size() - 1))));
}

} // namespace carom::bench
