#pragma once

#include "tests/support/scenes.h"
#include "tests/support/shell.h"
#include "ui/widgets/chart.h"
#include "ui/window/main_window.h"
#include "ui/window/panel_set.h"
#include "ui/window/stage.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMessageBox>
#include <QTest>

namespace carom::test {

/// While it lives, playing and seeking go by its time, whatever the machine's speed. Each reading takes 20
/// µs, so a budget of time is a fixed amount of work.
class TestClock {
public:
    TestClock();
    TestClock(const TestClock&) = delete;
    TestClock& operator=(const TestClock&) = delete;
    ~TestClock() { Stopwatch::now = real_; }

    /// Lets this much time pass, a screen's refresh at a time, while `playback` plays or seeks.
    void pass(double seconds, Playback& playback);

private:
    Stopwatch::Duration time_ = Stopwatch::now();
    std::function<Stopwatch::Duration()> real_ = Stopwatch::now;
};

/// A real main window, driven through its native window so that events take the route that a user's take.
class Editor {
public:
    explicit Editor(Scene scene = {});

    MainWindow window;
    Workspace& workspace = window.workspace();
    Playback& playback = workspace.playback();
    CanvasView& canvas = window.stage().canvas();

    const Scene& scene() const { return workspace.scene(); }
    const Ball& ball(std::size_t index) const { return scene().balls.at(index); }
    const QUndoStack& undoStack() const { return workspace.document().undoStack(); }

    /// Lets dialogs be answered, seeks finish and the panels refresh.
    void settle();
    bool waitsForPanels = true; ///< Else they refresh at their own pace, as the canvas always does.
    void activate();

    /// Both tell whether it was done, once every dialog has been answered.
    bool open(const QString& path);
    bool close();

    // Points are in metres.
    QPoint pixelOf(Vec2 point) const;
    void press(Vec2 point, Qt::KeyboardModifiers modifiers = {});
    void moveTo(Vec2 point, Qt::KeyboardModifiers modifiers = {});
    void release(Vec2 point, Qt::KeyboardModifiers modifiers = {});
    void click(Vec2 point, Qt::KeyboardModifiers modifiers = {});
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {});
    Vec2 handleOf(BallIndex ball) const;

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);

    /// In Properties it first opens the fold, or goes back to the scene.
    void clickOn(QWidget* widget, std::optional<QPoint> where = {}, Qt::KeyboardModifiers modifiers = {});
    void clickCell(const QString& table, int row, int column = 0, Qt::KeyboardModifiers modifiers = {});

    /// Clicks a field, replaces its text and presses Enter.
    void fill(const QString& field, const QString& text);

    /// Chooses what the graph shows, by a GraphQuantity's key.
    std::vector<Curve> plot(const QString& quantity);

    /// As if chosen from its menu.
    void choose(const QString& action);

    template <typename Widget>
    Widget* find(const QString& name) const {
        auto* widget = window.findChild<Widget*>(name);
        if (widget == nullptr) {
            qFatal("There is no %s", qPrintable(name));
        }
        return widget;
    }

    int rowCount(const QString& table) const { return find<QAbstractItemView>(table)->model()->rowCount(); }
    QString cellText(const QString& table, int row, int column) const;
    double cellNumber(const QString& table, int row, int column) const;
};

/// Answers the modal dialogs that come, one function each, in order.
class Dialogs {
public:
    using Answer = std::function<void(QWidget&)>;

    Dialogs(std::initializer_list<Answer> answers);
    bool allCame() const { return next_ == answers_.size(); }

    /// The texts of the message boxes so far.
    QString said;
    bool meetsProgress =
        false; ///< Else progress dialogs, which come or not with the machine's speed, are passed over.

private:
    std::vector<Answer> answers_;
    std::size_t next_ = 0;
    QTimer poll_;
};

Dialogs::Answer button(QMessageBox::StandardButton which);

/// Replaces the text in the focused field and presses Enter: for file and input dialogs.
Dialogs::Answer entering(const std::string& text);

/// Keeps settings and recovery files in a scratch folder, unless a parent test has chosen one.
class ScratchHome : public Folder {
public:
    ScratchHome();
};

/// A 1 kg ball at 1 m/s meets another at rest, at (4, 5) after 2 s.
Scene headOn(double restitution = 1);

} // namespace carom::test

#define CAROM_EDITOR_TEST_MAIN(TestClass)                                                                    \
    int main(int argc, char** argv) {                                                                        \
        const carom::test::ScratchHome home;                                                                 \
        const QApplication application(argc, argv);                                                          \
        TestClass test;                                                                                      \
        return QTest::qExec(&test, argc, argv);                                                              \
    }
